import type { Constraint } from "../constraint.ts";
import { optionalKind } from "../kinds.ts";

export const GATEWAY: Constraint = {
  id: "tenancy/gateway-class",
  description: "Every tenant of a namespace allows the class that its Gateways name, or gives them its default",
  help: "Name an allowed gateway class, or add this one to the Tenant.",
  noun: "gateway class",

  form: { is: "allowlist" },
  tenantFields: [["spec", "gatewayOptions", "allowedClasses"]],
  classes: { kind: optionalKind("GatewayClass"), isWatchedOnDemand: true, defaultFlags: [] },

  subjects: [{ kinds: [optionalKind("Gateway")], fields: [{ path: ["spec", "gatewayClassName"] }] }],
  name: "value",
  whenUnnamed: "allow",
  message: "gateway class {name} is not allowed for tenant {tenant}; {allowed}",

  defaulting: { kind: "Gateway", operations: ["CREATE", "UPDATE"] },
};
