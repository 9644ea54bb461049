import type { Constraint } from "../constraint.ts";

export const REGISTRY: Constraint = {
  id: "tenancy/container-registry",
  description: "Every tenant of a namespace allows the registry that its objects name",
  help: "Name an allowed registry, or add this one to the Tenant.",
  noun: "registry",

  tenantFields: [["spec", "containerRegistries"]],

  subjects: [
    {
      kinds: "workloads",
      subresources: ["ephemeralcontainers"],
      fields: [
        { path: ["initContainers", "*", "image"] },
        { path: ["containers", "*", "image"] },
        { path: ["ephemeralContainers", "*", "image"] },
        { path: ["volumes", "*", "image", "reference"], isOptional: true },
      ],
    },
  ],
  name: "registry",
  whenUnnamed: "deny",
  message: "registry {name} is not allowed for tenant {tenant}; {allowed}",
};
