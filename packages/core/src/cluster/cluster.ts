import { deepEqual } from "../json.ts";
import type { Kind, KubeObject } from "../object.ts";
import type { Pack } from "../pack.ts";
import type { Resources } from "../resources.ts";
import { quote } from "../text.ts";
import type { Derivation } from "./derive.ts";
import type { Namespace } from "./namespace.ts";
import type { Table } from "./table.ts";

/** An object coming, changing or going. */
export interface Change {
  /** The newer of the two, for its kind and name. */
  readonly object: KubeObject;
  readonly before: KubeObject | undefined;
  readonly after: KubeObject | undefined;
}

/** Whether a change alters this part of the object. Coming and going count, unless the part is `undefined`. */
export function alters({ before, after }: Omit<Change, "object">, part: (object: KubeObject) => unknown): boolean {
  // One object on both sides was edited in place, so there is no telling what it was.
  return before === after || !deepEqual(before && part(before), after && part(after));
}

/** Reads an object once, when it changes, or leaves it out. Its readers hear only if the value comes out different. */
export type Index<T, Of = KubeObject> = (object: Of, cluster: Cluster) => T | undefined;

/**
 * What rules and planners read. The engine notes each read, and so knows what a change makes stale. Not synced is not
 * absent: reading a kind that the host has yet to sync throws {@link NotKnown}, which becomes a 503 or no writes.
 * A type argument describes the kind, and is not checked: the API server has done that.
 */
export interface Cluster {
  get<T = KubeObject>(kind: Kind, name: string, namespace?: string): NoInfer<T> | undefined;
  objects<T = KubeObject>(kind: Kind): Table<NoInfer<T>>;
  /** The index's values for one kind. It is built on first use and then kept up to date. */
  indexed<T, Of = KubeObject>(index: Index<T, Of>, kind: Kind): Table<T>;
  /** The objects of a kind for which the index lists this key. */
  find<Of = KubeObject>(index: Index<readonly string[], Of>, kind: Kind, key: string): Of[];
  isSynced(kind: Kind): boolean;
  isWatched(kind: Kind): boolean;
  /** Whether every change to a kind is known, up to this resource version of one of its objects. For rules, not planners. */
  hasHeard(kind: Kind, version: number): boolean;
  /** Whether this stored object has broken metadata. It is then a condition, and the plan can only remove it. */
  isMalformed(object: KubeObject): boolean;
  /** The pack whose mark this object carries. */
  ownerOf(object: KubeObject): Pack | undefined;

  namespace(name: string): Namespace | undefined;
  /** The namespaces that name this one as their parent, whether or not it exists. */
  childrenOf(name: string): ReadonlySet<string>;
  /** Whether a namespace of this name takes no part in the tree. */
  isExcluded(name: string): boolean;

  readonly resources: Resources;
  readonly packs: readonly Pack[];
  /** These serve `derive` and `sumUp`. Call the functions that those return instead. */
  derived<T>(derivation: Derivation<T>, key: string): T;
  hasDerived(derivation: Derivation<unknown>, key: string): boolean;

  /** The cluster as it would be after these changes. It costs only what is then read from it. */
  with(changes: readonly Change[]): WhatIf;
}

export interface WhatIf extends Cluster {
  /** The namespaces whose own place or definition the changes touch. Their descendants are not listed. */
  readonly reshaped: readonly string[];
  /** Those and their descendants, less the namespaces that do not exist afterwards. */
  readonly disturbed: readonly string[];
}

/** How a pack arranges namespaces into a tree. Without one, every namespace is a root. */
export interface TreeShape {
  parentOf(namespace: KubeObject, cluster: Cluster): string | undefined;
  /** The namespace whose parent or definition this change may alter. Namespace objects need no mention. */
  reshapedBy(change: Change): string | undefined;
  /** The names of a namespace's ancestors, or of those that it last had if it is cut off. Left out: its present path. */
  ancestorsOf?(namespace: Namespace): readonly string[];
  /** Whether a namespace of this name takes no part in the tree. */
  excludes(name: string): boolean;
  /** The changes to the tree that the plan will make because of this one. Rules see them in `after`. */
  consequences(change: Change, before: Cluster): readonly Change[];
}

/** The answer depends on something that the engine has not been told. */
export class NotKnown extends Error {
  override readonly name = "NotKnown";
  /** The namespace that is missing, if that is the cause. */
  readonly namespace: string | undefined;
  /** Whether the cause is a kind that no pack watches, and that will therefore never be known. */
  readonly isUnwatched: boolean;

  constructor(message: string, namespace?: string, isUnwatched = false) {
    super(message);
    this.isUnwatched = isUnwatched;
    this.namespace = namespace;
  }
}

/** By name, so that it also holds for a pack that was built against another copy of this package. */
export function isNotKnown(error: unknown): error is NotKnown {
  return error instanceof Error && error.name === "NotKnown";
}

/** The value, or `undefined` if it depends on something that is not known yet. */
export function ifKnown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isNotKnown(error)) return undefined;
    throw error;
  }
}

/** The namespace, for a verdict that depends on it. */
export function requireNamespace(cluster: Cluster, name: string): Namespace {
  const namespace = cluster.namespace(name);
  if (namespace) return namespace;
  throw new NotKnown(`namespace ${quote(name)} is not known, and the verdict depends on it`, name);
}

/** A namespace's name and those of all below it, parents first. Stops once there are more than `limit`. */
export function subtreeOf(cluster: Cluster, root: string, limit = Number.POSITIVE_INFINITY): string[] {
  const names = [root];
  for (const name of names) {
    const children = cluster.childrenOf(name);
    if (children.size === 0) continue;
    for (const child of children) {
      // Each namespace has one parent, so only the root can be met twice.
      if (child !== root) names.push(child);
      if (names.length > limit) return names;
    }
  }
  return names;
}
