import type { Constraint } from "../constraint.ts";
import { CONTAINER_IMAGES, PULL_POLICIES } from "../pods.ts";

export const PULL_POLICY: Constraint = {
  id: "tenancy/pull-policy",
  description: "Every tenant of a namespace allows each container's image pull policy",
  help: "Set an allowed imagePullPolicy. Left out, it is Always for the tag latest or no tag, and otherwise IfNotPresent.",
  noun: "pull policy",

  form: { is: "choice", among: PULL_POLICIES },
  tenantFields: [["spec", "imagePullPolicies"]],

  subjects: [{ kinds: "workloads", subresources: ["ephemeralcontainers"], fields: CONTAINER_IMAGES }],
  name: "pull-policy",
  whenUnnamed: "allow",
  message: "pull policy {name} is not allowed for tenant {tenant}; {allowed}",
};
