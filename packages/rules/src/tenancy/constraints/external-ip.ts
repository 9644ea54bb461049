import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const EXTERNAL_IP: Constraint = {
  id: "tenancy/external-ip",
  description: "Each external IP of a Service lies in a range of every tenant",
  help: "Use an address from an allowed range, or add this one to the Tenant.",
  noun: "external IP",

  form: { is: "ranges" },
  tenantFields: [
    ["spec", "serviceOptions", "externalIPs"],
    ["spec", "externalServiceIPs"],
  ],

  subjects: [{ kinds: [SERVICE], fields: [{ path: ["spec", "externalIPs", "*"] }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "external IP {name} is not allowed for tenant {tenant}; {allowed}",
};
