import type { Change, Cluster, TreeShape } from "./cluster/cluster.ts";
import type { Namespace } from "./cluster/namespace.ts";
import type { Kind, KubeObject } from "./object.ts";
import type { Condition, Writer } from "./planning/plan.ts";
import type { Resource } from "./resources.ts";
import type { Rule, RuleContext } from "./rule.ts";

/** A write that an enforced rule would deny is left out and becomes a condition. */
export interface PlanContext extends Writer {
  readonly cluster: Cluster;
}

export interface NamespacePlanContext extends PlanContext {
  readonly namespace: Namespace;
}

export interface RecordContext extends NamespacePlanContext {
  /** What all the packs reported for this namespace. */
  readonly conditions: readonly Condition[];
  /** False while a watched kind is not synced, when some conditions may be missing. */
  readonly complete: boolean;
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
  /** Settings that the pack's functions read back through `cluster.optionsOf(name)`. */
  readonly options?: unknown;
  /** The pack's own custom resources, so that they are known before their CRDs are. */
  readonly resources?: readonly Resource[];
  /** The kinds that it reads. A function is asked again after each change, and should be made with `derive`. */
  readonly watches?: readonly Kind[] | ((cluster: Cluster) => readonly Kind[]);

  /** Plans one namespace. */
  plan?(context: NamespacePlanContext): void;
  /** Plans the cluster-scoped work, whose key is `""`. */
  planCluster?(context: PlanContext): void;
  /** Runs after every pack has planned the namespace, to write statuses. */
  record?(context: RecordContext): void;
  /**
   * The keys to plan again when an object of a watched kind changes. Left out: the subtree of the object's
   * namespace, or everything for a cluster-scoped object. The engine adds what a change to the tree affects.
   */
  affects?(change: Change, cluster: Cluster): Iterable<string> | "everything";
  /** What the host needs in order to apply this pack's plan. Reading the watched kinds goes without saying. */
  permissions?(cluster: Cluster): readonly Permission[];

  /** At most one pack gives the tree its shape. */
  readonly tree?: TreeShape;
  /** The changes to the tree that the plan will make because of this one. Rules see them in `after`. */
  consequences?(change: Change, before: Cluster): readonly Change[];
  /** While true, the whole plan deletes nothing. */
  holdsDeletes?(cluster: Cluster): boolean;
  /** Whether this is a copy that the plan keeps equal to its source, so that mutators must leave it alone. */
  isCopy?(object: KubeObject, context: RuleContext): boolean;
}

export function definePack(pack: Pack): Pack {
  return pack;
}
