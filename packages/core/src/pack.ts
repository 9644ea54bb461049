import type { Cluster, TreeShape } from "./cluster/cluster.ts";
import type { Namespace } from "./cluster/namespace.ts";
import type { Kind, KubeObject, ObjectLike, Target } from "./object.ts";
import type { Condition, ConditionDefinition, StatusEntry } from "./planning/conditions.ts";
import type { Resource } from "./resources.ts";
import type { AccessCheck, Level, Rule, RuleContext } from "./rule.ts";

/** A function is asked again after each change, and should be made with `derive`. */
export type Kinds = readonly Kind[] | ((cluster: Cluster) => readonly Kind[]);

export interface Ownership {
  readonly kinds: Kinds;
  /** The label that marks the pack's objects, with any value. Left out: `espalier/owned-by`, with the pack's name. */
  readonly label?: string;
  /** Whether a rule of the pack guards them. Otherwise the engine lets no one but the plan write them. */
  readonly hasOwnGuard?: boolean;
  /** The reason for deleting an object that the planner did not keep. */
  readonly whyPruned?: (object: KubeObject) => string;
}

export interface KeepDetails {
  /** The object that this is a copy of, and how the reasons of its writes name that. */
  readonly source?: KubeObject;
  readonly origin?: string;
  /** What to say if someone else's object has the name. */
  readonly describeClash?: (existing: KubeObject, cluster: Cluster) => Pick<Condition, "message" | "related">;
  /** Asked if the stored object must be deleted in order to be made anew. While it says no, that object stays. */
  readonly mayReplace?: () => boolean;
}

export interface WriteDetails {
  /** The object on whose account the write is made. If the write is refused, the condition names it. */
  readonly cause?: Target;
  /** For an update: the subresource to patch, such as `status`. */
  readonly subresource?: string;
  /** For an update: a promise that it does no harm however late the watches are, so that a controller need not prove it. */
  readonly isSafeWhenLate?: boolean;
  /** For an update: it goes before other packs' updates of the object, so that one which keeps failing cannot hold it up. */
  readonly isUrgent?: boolean;
  /** A controller makes it only if a write of that object, with the same reason, is still wanted after this long. */
  readonly afterMilliseconds?: number;
}

/** The object in whose `status.conditions` the conditions of a key are stored. */
export interface StatusHolder {
  readonly current: KubeObject | undefined;
  /** As the pack wants it, apart from the conditions. */
  readonly desired: KubeObject;
  readonly reason: string;
  /** Whether an absent one is made even if there is no condition to store. */
  readonly isNeeded?: boolean;
  /** Entries to store after those of the conditions. */
  readonly entries?: readonly StatusEntry[];
}

/** A write that an enforced rule would deny is left out and becomes a condition. Each returns false if it is left out. */
export interface PlanContext {
  readonly cluster: Cluster;
  /**
   * Says that this object, of a kind that the pack owns, should exist in the namespace being planned. The engine marks,
   * makes and repairs it, deletes it once it is no longer kept, and reports a clash if the name is someone else's.
   */
  readonly keep: <T extends ObjectLike>(object: T, details?: KeepDetails) => boolean;
  /** Leaves an owned object as it is: neither repaired nor deleted. */
  readonly spare: (object: ObjectLike) => void;

  /** The direct writes. What they make has no owner, and is never pruned. */
  readonly create: <T extends ObjectLike>(object: T, reason: string, details?: WriteDetails) => boolean;
  /** Patches `current` into `desired`, unless they are equal. */
  readonly update: <T extends ObjectLike>(
    current: ObjectLike,
    desired: T,
    reason: string,
    details?: WriteDetails,
  ) => boolean;
  readonly remove: (object: ObjectLike, reason: string) => boolean;

  readonly report: (condition: Condition) => void;
  /** Has the engine write this object, with the conditions that all packs report for the key. */
  readonly storeConditionsIn: (holder: StatusHolder) => void;
  /**
   * Runs a part of the planner whose writes alone are held back if it reads a kind that is not synced.
   * Given an owned kind, the part keeps all that is wanted of that kind, and the rest is pruned with it.
   */
  readonly separately: (part: () => void, owned?: Kind) => void;
  /**
   * What the function gives, or nothing if it reads a kind that is not synced. A controller does not confirm what it reads,
   * so the value may be out of date, and no write that rests on it may do harm then.
   */
  readonly unproven: <T>(read: () => T) => T | undefined;
}

export interface NamespacePlanContext extends PlanContext {
  readonly namespace: Namespace;
  /** A rule's level in this namespace. One that the engine lacks is off. */
  readonly levelOf: (ruleId: string) => Level;
}

/** A cluster-wide RBAC rule that the host needs, and why. */
export interface Permission {
  readonly apiGroups: readonly string[];
  readonly resources: readonly string[];
  readonly verbs: readonly string[];
  readonly reason: string;
}

export interface Pack {
  readonly name: string;
  readonly rules?: readonly Rule[];
  /** The conditions that its planners report. */
  readonly conditions?: readonly ConditionDefinition[];
  /** The kinds that it reads, besides those that it owns. */
  readonly watches?: Kinds;
  /** The kinds of which it keeps objects. */
  readonly owns?: readonly Kind[] | Ownership;

  /** Plans one namespace. */
  plan?(context: NamespacePlanContext): void;
  /** Plans the cluster-scoped work, whose key is `""`. */
  planCluster?(context: PlanContext): void;
  /** Whether `plan` also runs in excluded namespaces, in `kube-system`, and where a trusted service account lives. */
  readonly plansExcluded?: boolean;
  /**
   * A promise that nothing which a planner reads inside `separately` is used outside that part. A controller then confirms
   * those reads only for the part's own writes, so that a slow kind does not hold up the others.
   */
  readonly partsShareNothing?: boolean;
  /** Kinds whose writes go first, in this order. Only namespaces go before them. */
  readonly writeOrder?: readonly Kind[];
  /** What the host needs for the pack's direct writes. Reading what it watches and keeping what it owns go without saying. */
  permissions?(cluster: Cluster): readonly Permission[];
  /** The garbage collector passes no access check, except one for which some pack says so here. */
  collectorPasses?(check: AccessCheck, context: RuleContext): boolean;

  /** The pack's own custom resources, so that they are known before their CRDs are. */
  readonly resources?: readonly Resource[];
  /** Data for functions that are given only an engine, which find it in `cluster.packs`. */
  readonly options?: unknown;
  /** At most one pack gives the tree its shape. While a pack's CRD of that one's API group is being deleted, nothing is. */
  readonly tree?: TreeShape;
}

export function definePack(pack: Pack): Pack {
  return pack;
}
