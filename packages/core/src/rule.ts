import type { Cluster, WhatIf } from "./cluster/cluster.ts";
import type { Namespace } from "./cluster/namespace.ts";
import type { Fields } from "./json.ts";
import type { Kind, KubeObject } from "./object.ts";
import type { FieldPath } from "./patch.ts";

export type WriteOperation = "CREATE" | "UPDATE" | "DELETE";

export type Level = "enforce" | "warn" | "off";

export interface UserInfo {
  readonly username?: string;
  readonly uid?: string;
  readonly groups?: readonly string[];
  readonly extra?: { readonly [key: string]: readonly string[] };
}

/** The `resourceAttributes` of a SubjectAccessReview. */
export interface AccessCheck {
  readonly verb: string;
  readonly group: string;
  readonly resource: string;
  readonly subresource?: string;
  readonly namespace?: string;
  readonly name?: string;
}

/** A bare name means the built-in kind if there is one, and otherwise that kind in any group. */
export type KindMatch = string | Kind;

export interface Match {
  /** A function is asked again after each change, and should be made with `derive`. Left out: every kind. */
  readonly kinds?: readonly KindMatch[] | ((cluster: Cluster) => readonly KindMatch[]);
  /** Left out: `CREATE` and `UPDATE`. */
  readonly operations?: readonly WriteOperation[];
  /** Subresources to judge besides the object itself. For `scale`, the object has no labels and only `spec.replicas`. */
  readonly subresources?: readonly string[];
}

export interface RuleContext<T = KubeObject> {
  readonly operation: WriteOperation;
  /** The object as earlier mutators left it. For a `DELETE`, the one being deleted. */
  readonly object: T;
  /** Absent for a `CREATE`. */
  readonly oldObject: T | undefined;
  readonly subresource: string | undefined;
  readonly userInfo: UserInfo;
  /** The request's options, such as `fieldManager`. Absent if it has none, as in a check or a test. */
  readonly options: Fields | undefined;
  /** Whether the writer is one of `trustedUsers`, who apply the plan. */
  readonly trusted: boolean;
  /** Whether the object is being judged where it already stands. `before` and `after` are then the same. */
  readonly auditing: boolean;
  /** The name under `sentOnly`, if the request came to that webhook's own path. No late watch can be wrong about that. */
  readonly webhook: string | undefined;

  /**
   * The object's namespace; for a Namespace, itself. Reading one that the engine does not hold answers 503.
   * Other cluster-scoped objects have a namespace named `""` that is within no other.
   */
  readonly namespace: Namespace;
  /** The cluster as the engine holds it. */
  readonly cluster: Cluster;
  /** The same, but with the request's `oldObject` where the engine's own view of it lags. */
  readonly before: Cluster;
  /** The cluster once this write and what follows from it, such as a cascade, has happened. */
  readonly after: WhatIf;

  /** Refuses the write. The code is the HTTP status, 403 unless given. */
  readonly deny: (message: string, path?: FieldPath, code?: number) => void;
  readonly warn: (message: string, path?: FieldPath) => void;
  /**
   * Whether the writer passes this check. One that the host has not answered denies, and the garbage collector passes none.
   * If the rule then refuses with 403, the writer hears nothing from any other rule.
   */
  readonly can: (check: AccessCheck) => boolean;
  /**
   * Allows the write only once the host has patched `current` into `desired`. If another write to it comes first, the
   * request is judged again. This is how replicas agree on something, such as the last room in a quota.
   */
  readonly commit: (current: KubeObject, desired: KubeObject, reason: string, subresource?: string) => void;
  /** The same, for a verdict that is right without the patch unless writes race. A host that may not write then still allows. */
  readonly commitIfAble: (current: KubeObject, desired: KubeObject, reason: string) => void;
}

export interface MutateContext<T = KubeObject> extends RuleContext<T> {
  /** Sets a field, making the maps and lists that lead to it. `undefined` removes it. */
  readonly set: (path: FieldPath, value: unknown) => void;
}

/** Which of the requests that a rule matches the API server has to send. The rule must have nothing to say of the others. */
export interface Narrowing {
  /** A short name. Rules that give the same one share a webhook, and must agree on the other fields. */
  readonly webhook: string;
  /** Only from namespaces that have this label. */
  readonly namespaceLabel?: string;
  /** Only those for which this CEL expression holds. */
  readonly condition?: string;
  readonly exceptTrusted?: boolean;
  /** Whether the rule must know that a request came this way. The host then serves the webhook on a path of its own. */
  readonly hasOwnPath?: boolean;
}

export interface Rule<T = KubeObject> {
  /** `pack/name`. */
  readonly id: string;
  readonly description: string;
  /** How to mend a violation. The command line shows it. */
  readonly help?: string;
  /** Several matches are alternatives. */
  readonly match: Match | readonly Match[];
  /**
   * Whether it also judges a delete in a terminating namespace, and an update that only drops finalizers from a
   * deleted object. Other rules never see these, since one refusal would hold a deletion for ever.
   */
  readonly judgesTeardown?: boolean;
  readonly sentOnly?: Narrowing;
  mutate?(context: MutateContext<T>): void;
  validate?(context: RuleContext<T>): void;
}

/** The type argument describes the matched kinds. It is not checked: the API server has done that. */
export function defineRule<T = KubeObject>(rule: Rule<T>): Rule {
  return rule as unknown as Rule;
}
