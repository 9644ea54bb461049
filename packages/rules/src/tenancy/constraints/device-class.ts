import type { Constraint } from "../constraint.ts";

const apiVersion = "resource.k8s.io/v1";

/** The last spelling is that of `v1beta1`. */
const requestsIn = (...spec: string[]) =>
  [["exactly"], ["firstAvailable", "*"], []].map((within) => ({
    path: [...spec, "devices", "requests", "*", ...within, "deviceClassName"],
    isOptional: true,
  }));

export const DEVICE: Constraint = {
  id: "tenancy/device-class",
  description: "Every tenant of a namespace allows the device class of each request in its claims",
  help: "Name an allowed device class, or add this one to the Tenant.",
  noun: "device class",

  form: { is: "allowlist" },
  tenantFields: [["spec", "deviceClasses"]],
  classes: { kind: { apiVersion, kind: "DeviceClass" }, isWatchedOnDemand: true, defaultFlags: [] },

  subjects: [
    { kinds: [{ apiVersion, kind: "ResourceClaim" }], fields: requestsIn("spec") },
    { kinds: [{ apiVersion, kind: "ResourceClaimTemplate" }], fields: requestsIn("spec", "spec") },
  ],
  name: "value",
  whenUnnamed: "allow",
  message: "device class {name} is not allowed for tenant {tenant}; {allowed}",
};
