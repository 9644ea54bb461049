import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const SERVICE_ANNOTATION: Constraint = {
  id: "tenancy/service-annotation",
  description: "No tenant of a namespace forbids an annotation of its Services",
  help: "Remove the annotation, or take it off the Tenant's serviceOptions.forbiddenAnnotations.",
  noun: "Service annotation",

  form: { is: "denylist", except: ["spec", "serviceOptions", "additionalMetadata", "annotations"] },
  tenantFields: [["spec", "serviceOptions", "forbiddenAnnotations"]],

  subjects: [{ kinds: [SERVICE], subresources: ["status"], fields: [{ path: ["metadata", "annotations"] }] }],
  name: "keys",
  whenUnnamed: "allow",
  message: "Service annotation {name} is not allowed for tenant {tenant}; {allowed}",
};
