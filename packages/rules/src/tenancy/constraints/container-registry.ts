import type { Constraint } from "../constraint.ts";
import { IMAGES } from "../pods.ts";

export const REGISTRY: Constraint = {
  id: "tenancy/container-registry",
  description: "Every tenant of a namespace allows the registry that its objects name",
  help: "Name an allowed registry, or add this one to the Tenant.",
  noun: "registry",

  form: { is: "allowlist" },
  tenantFields: [["spec", "containerRegistries"]],

  subjects: [{ kinds: "workloads", subresources: ["ephemeralcontainers"], fields: IMAGES }],
  name: "registry",
  whenUnnamed: "deny",
  message: "registry {name} is not allowed for tenant {tenant}; {allowed}",
};
