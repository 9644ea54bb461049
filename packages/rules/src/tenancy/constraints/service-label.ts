import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const SERVICE_LABEL: Constraint = {
  id: "tenancy/service-label",
  description: "No tenant of a namespace forbids a label of its Services",
  help: "Remove the label, or take it off the Tenant's serviceOptions.forbiddenLabels.",
  noun: "Service label",

  form: { is: "denylist", except: ["spec", "serviceOptions", "additionalMetadata", "labels"] },
  tenantFields: [["spec", "serviceOptions", "forbiddenLabels"]],

  subjects: [{ kinds: [SERVICE], subresources: ["status"], fields: [{ path: ["metadata", "labels"] }] }],
  name: "keys",
  whenUnnamed: "allow",
  message: "Service label {name} is not allowed for tenant {tenant}; {allowed}",
};
