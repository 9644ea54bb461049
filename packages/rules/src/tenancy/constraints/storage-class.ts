import type { Constraint } from "../constraint.ts";

// Controllers honour the older annotation too, so each of the two that is set is judged.
const fields = [
  { path: ["spec", "storageClassName"], isOptional: true },
  { path: ["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"], isOptional: true },
];

export const STORAGE: Constraint = {
  id: "tenancy/storage-class",
  description: "Every tenant of a namespace allows the storage class that its objects name, or gives them its default",
  help: "Name an allowed storage class, or add this one to the Tenant.",
  noun: "storage class",

  form: { is: "allowlist" },
  tenantFields: [["spec", "storageClasses"]],
  classes: {
    kind: { apiVersion: "storage.k8s.io/v1", kind: "StorageClass" },
    defaultFlags: [
      { path: ["metadata", "annotations", "storageclass.kubernetes.io/is-default-class"], value: "true" },
      { path: ["metadata", "annotations", "storageclass.beta.kubernetes.io/is-default-class"], value: "true" },
    ],
  },

  subjects: [
    { kinds: [{ apiVersion: "v1", kind: "PersistentVolumeClaim" }], subresources: ["status"], fields },
    {
      kinds: [{ apiVersion: "apps/v1", kind: "StatefulSet" }],
      templatesAt: ["spec", "volumeClaimTemplates", "*"],
      fields,
    },
    { kinds: "workloads", templatesAt: ["volumes", "*", "ephemeral", "volumeClaimTemplate"], fields },
  ],
  name: "value",
  whenUnnamed: "deny",
  message: "storage class {name} is not allowed for tenant {tenant}; {allowed}",

  defaulting: { kind: "PersistentVolumeClaim", operations: ["CREATE"] },
};
