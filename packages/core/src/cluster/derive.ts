import type { Kind } from "../object.ts";
import type { Cluster } from "./cluster.ts";
import type { Namespace } from "./namespace.ts";

// Each of these keeps a value until something that it read changes. Make them once, outside any rule or planner.

/** Computes one value for each key. */
export type Derivation<T> = (cluster: Cluster, key: string) => T;

type FromCluster<T> = (cluster: Cluster) => T;

/** A value worked out from the cluster. With `kinds`, it also goes whenever any object of those changes. */
export function derive<T>(compute: FromCluster<T>): FromCluster<T>;
export function derive<T>(kinds: readonly Kind[], compute: FromCluster<T>): FromCluster<T>;
export function derive<T>(...given: [FromCluster<T>] | [readonly Kind[], FromCluster<T>]): FromCluster<T> {
  const [kinds, compute] = given.length === 1 ? [[], given[0]] : given;
  const derivation = (cluster: Cluster) => {
    for (const kind of kinds) if (cluster.isSynced(kind)) cluster.objects(kind).values();
    return compute(cluster);
  };
  return (cluster) => cluster.derived(derivation, "");
}

/** A value worked out for a namespace from that of its parent. It reads the cluster through `namespace.cluster`. */
export function inherit<T>(
  compute: (namespace: Namespace, inherited: T | undefined) => T,
): (namespace: Namespace) => T {
  // The engine replaces a namespace, and all below it, when anything that was read for it changes.
  const id = Symbol();
  return (namespace) => {
    const known = namespace.known<T>(id);
    if (known) return known.value;
    // A loop rather than recursion, for trees of any depth.
    const unknown = [namespace];
    let above = namespace.parent;
    for (; above && !above.known(id); above = above.parent) unknown.push(above);
    let inherited = above?.known<T>(id)?.value;
    for (const next of unknown.reverse()) inherited = next.workOut(id, compute, inherited);
    return inherited as T;
  };
}

/** The sum of a value over a namespace and all below it. A change costs only the sums on its way to the root. */
export function sumUp<T>(own: (namespace: Namespace) => T, add: (left: T, right: T) => T): (namespace: Namespace) => T {
  const childrenOf = ({ cluster, name }: Namespace) =>
    [...cluster.childrenOf(name)].flatMap((child) => cluster.namespace(child) ?? []).filter(({ inCycle }) => !inCycle);
  const sumAt: Derivation<T | undefined> = (cluster, name) => {
    const namespace = cluster.namespace(name);
    return (
      namespace &&
      childrenOf(namespace)
        .map(sumBelow)
        .reduce((sum, part) => add(sum, part), own(namespace))
    );
  };
  const isSummed = ({ cluster, name }: Namespace) => cluster.hasDerived(sumAt, name);

  function sumBelow(namespace: Namespace): T {
    // From the leaves up, so that no sum has to recurse.
    const unknown = isSummed(namespace) ? [] : [namespace];
    for (const next of unknown) for (const child of childrenOf(next)) if (!isSummed(child)) unknown.push(child);
    for (const { cluster, name } of unknown.reverse()) cluster.derived(sumAt, name);
    return namespace.cluster.derived(sumAt, namespace.name) ?? own(namespace);
  }

  // Each member of a cycle lies below all the others.
  const membersOf = (namespace: Namespace) => (namespace.inCycle ? namespace.path() : [namespace]);
  return (namespace) =>
    membersOf(namespace)
      .map(sumBelow)
      .reduce((sum, part) => add(sum, part));
}
