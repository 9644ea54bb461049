import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const RULES_SERVICE_TYPE: Constraint = {
  id: "tenancy/rules-service-type",
  description: "The rules of every tenant let a Service's type pass",
  help: "Choose a Service type that the Tenant's rules allow, or change them.",
  noun: "Service type",

  form: { is: "rules", part: ["services", "types"], items: ["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"] },
  tenantFields: [["spec", "rules"]],

  subjects: [{ kinds: [SERVICE], fields: [{ path: ["spec", "type"], otherwise: "ClusterIP" }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "Service type {name} is not allowed for tenant {tenant}; {allowed}",
};
