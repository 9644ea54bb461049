import type { Classes, Constraint } from "../constraint.ts";

export const PRIORITY_CLASSES: Classes = {
  kind: { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" },
  defaultFlags: [{ path: ["globalDefault"], value: true }],
  defaultMeansNone: true,
};

export const PRIORITY: Constraint = {
  id: "tenancy/priority-class",
  description: "Every tenant of a namespace allows the priority class that its objects name, or gives them its default",
  help: "Name an allowed priority class, or add this one to the Tenant.",
  noun: "priority class",

  form: { is: "allowlist" },
  tenantFields: [["spec", "priorityClasses"]],
  tenantAnnotations: {
    allowed: "priorityclass.capsule.clastix.io/allowed",
    allowedRegex: "priorityclass.capsule.clastix.io/allowed-regex",
  },
  classes: PRIORITY_CLASSES,

  subjects: [{ kinds: "workloads", fields: [{ path: ["priorityClassName"] }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "priority class {name} is not allowed for tenant {tenant}; {allowed}",

  defaulting: {
    kind: "Pod",
    operations: ["CREATE"],
    // The API server has already set all three, and refuses a pod in which they disagree.
    alongWith: [
      { field: "priority", from: "value", otherwise: 0 },
      { field: "preemptionPolicy", from: "preemptionPolicy", otherwise: "PreemptLowerPriority" },
    ],
  },
};
