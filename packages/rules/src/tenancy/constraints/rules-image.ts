import type { Constraint } from "../constraint.ts";
import { IMAGES } from "../pods.ts";

export const RULES_IMAGE: Constraint = {
  id: "tenancy/rules-image",
  description: "The rules of every tenant let each image, and the way it is pulled, pass",
  help: "Choose an image that the Tenant's rules allow, or change them.",
  noun: "image",

  form: {
    is: "rules",
    part: ["workloads", "registries"],
    items: "images",
    targets: {
      at: ["workloads", "targets"],
      among: ["pod", "pod/images", ...IMAGES.flatMap(({ target }) => target ?? [])],
    },
  },
  tenantFields: [["spec", "rules"]],

  subjects: [{ kinds: "workloads", subresources: ["ephemeralcontainers"], fields: IMAGES }],
  name: "image",
  whenUnnamed: "allow",
  message: "image {name} is not allowed for tenant {tenant}; {allowed}",
};
