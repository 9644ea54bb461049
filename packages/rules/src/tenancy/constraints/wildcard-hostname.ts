import type { Constraint } from "../constraint.ts";
import { INGRESS_KIND } from "../kinds.ts";
import { HOSTNAME } from "./hostname.ts";

export const WILDCARD_HOSTNAME: Constraint = {
  id: "tenancy/wildcard-hostname",
  description: "An Ingress has a wildcard host only if every tenant lets it",
  help: "Name each host, or set the Tenant's ingressOptions.allowWildcardHostnames.",
  noun: "wildcard hostname",

  form: {
    is: "switch",
    pattern: "^\\*",
    offBeside: HOSTNAME.tenantFields,
    denyingAnnotation: "capsule.clastix.io/deny-wildcard",
  },
  tenantFields: [["spec", "ingressOptions", "allowWildcardHostnames"]],

  subjects: [{ kinds: [INGRESS_KIND], fields: [{ path: ["spec", "rules", "*", "host"] }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "wildcard hostname {name} is not allowed for tenant {tenant}; {allowed}",
};
