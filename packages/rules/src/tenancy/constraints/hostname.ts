import type { Constraint } from "../constraint.ts";
import { INGRESS_KIND } from "../kinds.ts";

export const HOSTNAME: Constraint = {
  id: "tenancy/hostname",
  description: "Every tenant of a namespace allows the host of each rule of its Ingresses",
  help: "Name an allowed host, or add this one to the Tenant.",
  noun: "hostname",

  form: { is: "allowlist" },
  tenantFields: [
    ["spec", "ingressOptions", "allowedHostnames"],
    ["spec", "ingressHostnames"],
  ],

  subjects: [{ kinds: [INGRESS_KIND], fields: [{ path: ["spec", "rules", "*", "host"] }] }],
  name: "value",
  whenUnnamed: "deny",
  message: "hostname {name} is not allowed for tenant {tenant}; {allowed}",
};
