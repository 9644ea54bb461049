import type { Constraint } from "../constraint.ts";

export const INGRESS: Constraint = {
  id: "tenancy/ingress-class",
  description: "Every tenant of a namespace allows the ingress class that its objects name, or gives them its default",
  help: "Name an allowed ingress class, or add this one to the Tenant.",
  noun: "ingress class",

  form: { is: "allowlist" },
  tenantFields: [
    ["spec", "ingressOptions", "allowedClasses"],
    ["spec", "ingressClasses"],
  ],
  classes: {
    kind: { apiVersion: "networking.k8s.io/v1", kind: "IngressClass" },
    defaultFlags: [{ path: ["metadata", "annotations", "ingressclass.kubernetes.io/is-default-class"], value: "true" }],
  },

  subjects: [
    {
      kinds: [{ apiVersion: "networking.k8s.io/v1", kind: "Ingress" }],
      subresources: ["status"],
      // Controllers honour the older annotation too, so each of the two that is set is judged.
      fields: [
        { path: ["spec", "ingressClassName"], isOptional: true },
        { path: ["metadata", "annotations", "kubernetes.io/ingress.class"], isOptional: true },
      ],
    },
  ],
  name: "value",
  whenUnnamed: "deny",
  message: "ingress class {name} is not allowed for tenant {tenant}; {allowed}",

  defaulting: { kind: "Ingress", operations: ["CREATE", "UPDATE"] },
};
