import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const SERVICE_TYPE: Constraint = {
  id: "tenancy/service-type",
  description: "Every tenant of a namespace allows the type of its Services",
  help: "Use an allowed type, or turn this one on under the Tenant's serviceOptions.allowedServices.",
  noun: "Service type",

  form: {
    is: "switches",
    values: { nodePort: "NodePort", loadBalancer: "LoadBalancer", externalName: "ExternalName" },
    always: ["ClusterIP"],
  },
  tenantFields: [["spec", "serviceOptions", "allowedServices"]],

  subjects: [{ kinds: [SERVICE], fields: [{ path: ["spec", "type"], otherwise: "ClusterIP" }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "Service type {name} is not allowed for tenant {tenant}; {allowed}",
};
