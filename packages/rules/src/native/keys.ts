import type { Kind } from "@espalier/core";
import type { Constraint } from "../tenancy/constraint.ts";

// What the plan, the printed policies and the printed webhooks agree on.

/** Changes whenever the policies or their data do. A host compiles only for the policies of its own format. */
export const FORMAT = "v1";

/** On the host's namespace, where `espalier manifests` has printed the policies. Its value is their format. */
export const INSTALLED = "espalier/installed";

/** Every compiled key of a namespace starts with this. */
export const PREFIX = "espalier/native";

/** The label that takes a namespace off the webhooks that fail closed. */
export const NATIVE = PREFIX;
export const IN_A_TREE = FORMAT;
/** For a namespace with no parent and no child, whose sources reach nothing. */
export const ALONE = `${FORMAT}.alone`;

/** The label that has the policies look at a namespace. */
export const HAS_LIMITS = `${PREFIX}.limits`;
/** The label of a namespace whose tenants give a default: `unnamed` if a pod that names a priority class needs none, or else `any`. */
export const HAS_DEFAULTS = `${PREFIX}.defaults`;

export const PLACEHOLDERS = `${PREFIX}.placeholder-images`;

export function limitsKey({ id }: Constraint): string {
  return `${PREFIX}.${id.slice(id.indexOf("/") + 1)}`;
}

export function defaultKey(constraint: Constraint): string {
  return `${limitsKey(constraint)}.default`;
}

const apiVersion = "admissionregistration.k8s.io/v1";
export const POLICY: Kind = { apiVersion, kind: "ValidatingAdmissionPolicy" };
export const BINDING: Kind = { apiVersion, kind: "ValidatingAdmissionPolicyBinding" };

/** Each is the name of a policy and of its binding. */
export const POLICY_NAMES = {
  workloads: "espalier-workloads",
  others: "espalier-others",
  guard: "espalier-guard",
} as const;

/** On each policy and binding: its format, and where the host runs. */
export const POLICY_FORMAT = "espalier/format";
export const HOST_NAMESPACE = "espalier/host-namespace";

/** The name of the Role, its binding and its account, by which the host tells the webhooks that the labels are its own. */
export const HANDOVER = "espalier-handover";
export const HANDOVER_RIGHT = { group: "espalier", resource: "policies", verb: "trust" } as const;
