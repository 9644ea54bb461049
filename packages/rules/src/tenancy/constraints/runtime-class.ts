import type { Constraint } from "../constraint.ts";

export const RUNTIME: Constraint = {
  id: "tenancy/runtime-class",
  description: "Every tenant of a namespace allows the runtime class that its objects name, or gives them its default",
  help: "Name an allowed runtime class, or add this one to the Tenant.",
  noun: "runtime class",

  form: { is: "allowlist" },
  tenantFields: [["spec", "runtimeClasses"]],
  classes: { kind: { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass" }, defaultFlags: [] },

  subjects: [{ kinds: "workloads", fields: [{ path: ["runtimeClassName"] }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "runtime class {name} is not allowed for tenant {tenant}; {allowed}",

  defaulting: { kind: "Pod", operations: ["CREATE"] },
};
