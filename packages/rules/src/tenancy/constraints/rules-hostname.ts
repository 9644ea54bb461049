import type { Constraint } from "../constraint.ts";
import { INGRESS_KIND, optionalKind } from "../kinds.ts";

/** An object that names no host takes all that its listener gets. */
const HOSTS = {
  Ingress: ["spec.rules.+.host", "spec.tls.*.hosts.+"],
  Route: ["spec.host"],
  Gateway: ["spec.listeners.+.hostname"],
  ListenerSet: ["spec.listeners.+.hostname"],
  HTTPRoute: ["spec.hostnames.+"],
  TLSRoute: ["spec.hostnames.+"],
  GRPCRoute: ["spec.hostnames.+"],
};

export const RULES_HOSTNAME: Constraint = {
  id: "tenancy/rules-hostname",
  description: "The rules of every tenant let each hostname of an Ingress, a Gateway or a route pass",
  help: "Choose a hostname that the Tenant's rules allow, or change them.",
  noun: "hostname",

  form: {
    is: "rules",
    part: ["ingress", "hostnames"],
    items: "matchers",
    targets: { at: ["ingress", "types"], among: Object.keys(HOSTS), isRequired: true },
  },
  tenantFields: [["spec", "rules"]],

  subjects: Object.entries(HOSTS).map(([kind, fields]) => ({
    kinds: [kind === "Ingress" ? INGRESS_KIND : optionalKind(kind)],
    fields: fields.map((field) => ({ path: field.split("."), target: kind })),
  })),
  name: "value",
  whenUnnamed: "deny",
  message: "hostname {name} is not allowed for tenant {tenant}; {allowed}",
};
