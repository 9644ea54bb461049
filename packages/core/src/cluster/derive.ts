import type { Kind, KubeObject } from "../object.ts";
import type { Cluster } from "./cluster.ts";
import type { Namespace } from "./namespace.ts";

export interface Derivation<T> {
  readonly kinds: readonly Kind[];
  readonly compute: (cluster: Cluster) => T;
  readonly reads?: (object: KubeObject) => unknown;
}

/**
 * A value worked out from the objects of these kinds, and kept until one of them changes.
 * `reads` narrows that to one part of them, so that a status update need not undo the work.
 */
export function derive<T>(
  kinds: readonly Kind[],
  compute: (cluster: Cluster) => T,
  reads?: (object: KubeObject) => unknown,
): (cluster: Cluster) => T {
  const derivation = { kinds, compute, reads };
  return (cluster) => cluster.derived(derivation);
}

/**
 * A value worked out for a namespace from that of its parent, and kept until the namespace or an ancestor changes.
 * If it also depends on other kinds, make it inside a `derive` of those.
 */
export function inherit<T extends object>(
  compute: (namespace: Namespace, inherited: T | undefined) => T,
): (namespace: Namespace) => T {
  // A namespace is replaced when it or an ancestor changes, so nothing here needs invalidating.
  const known = new WeakMap<Namespace, T>();
  return (namespace) => {
    const value = known.get(namespace);
    if (value) return value;
    // A loop rather than recursion, for trees of any depth.
    const unknown: Namespace[] = [];
    let above = namespace.parent;
    for (; above && !known.has(above); above = above.parent) unknown.push(above);
    let inherited = above && known.get(above);
    for (const ancestor of unknown.reverse()) {
      inherited = compute(ancestor, inherited);
      known.set(ancestor, inherited);
    }
    const own = compute(namespace, inherited);
    known.set(namespace, own);
    return own;
  };
}
