import type { Constraint } from "../constraint.ts";

export const RULES_SCHEDULER: Constraint = {
  id: "tenancy/rules-scheduler",
  description: "The rules of every tenant let a pod's scheduler pass",
  help: "Choose a scheduler that the Tenant's rules allow, or change them.",
  noun: "scheduler",

  form: { is: "rules", part: ["workloads", "schedulers"], items: "matchers" },
  tenantFields: [["spec", "rules"]],

  subjects: [{ kinds: "workloads", fields: [{ path: ["schedulerName"], otherwise: "default-scheduler" }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "scheduler {name} is not allowed for tenant {tenant}; {allowed}",
};
