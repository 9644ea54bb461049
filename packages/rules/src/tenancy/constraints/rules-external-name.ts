import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const RULES_EXTERNAL_NAME: Constraint = {
  id: "tenancy/rules-external-name",
  description: "The rules of every tenant let the name that an ExternalName Service points to pass",
  help: "Choose an external name that the Tenant's rules allow, or change them.",
  noun: "external name",

  form: { is: "rules", part: ["services", "externalNames", "hostnames"], items: "matchers" },
  tenantFields: [["spec", "rules"]],

  subjects: [
    {
      kinds: [SERVICE],
      when: [{ path: ["spec", "type"], oneOf: ["ExternalName"] }],
      fields: [{ path: ["spec", "externalName"] }],
    },
  ],
  name: "value",
  whenUnnamed: "allow",
  message: "external name {name} is not allowed for tenant {tenant}; {allowed}",
};
