import { isKind, type KubeObject, NAMESPACE } from "../object.ts";
import { type Change, type Cluster, subtreeOf, type TreeShape } from "./cluster.ts";
import { Namespace } from "./namespace.ts";

const NO_CHILDREN: ReadonlySet<string> = new Set();

export function reshapedBy(change: Change, shape: TreeShape | undefined): string | undefined {
  return isKind(change.object, NAMESPACE) ? change.object.metadata.name : shape?.reshapedBy(change);
}

/** Makes {@link Namespace}s on demand from the parent that each one names. */
abstract class Tree {
  protected readonly nodes = new Map<string, Namespace>();
  protected readonly cluster: Cluster;
  readonly #shape: TreeShape | undefined;

  constructor(cluster: Cluster, shape: TreeShape | undefined) {
    this.cluster = cluster;
    this.#shape = shape;
  }

  abstract parentOf(name: string): string | undefined;
  abstract childrenOf(name: string): ReadonlySet<string>;

  namespace(name: string): Namespace | undefined {
    return this.nodes.get(name) ?? this.#build(name);
  }

  protected readParent(name: string): string | undefined {
    const object = this.cluster.get(NAMESPACE, name);
    return object && this.#shape?.parentOf(object, this.cluster);
  }

  protected makeNode(object: KubeObject, parent: Namespace | undefined): Namespace {
    return new Namespace(this.cluster, object, parent);
  }

  #build(name: string): Namespace | undefined {
    const upwards = new Set<KubeObject>();
    let above: Namespace | undefined;
    let below = name;
    let circling = false;
    for (let at: string | undefined = name; at !== undefined; below = at, at = this.parentOf(at)) {
      above = this.nodes.get(at);
      // Another member's chain does not serve a namespace that is in the cycle itself.
      circling ||= above?.inCycle === true && above.isWithin(below);
      if (circling) above = undefined;
      const object = above ? undefined : this.cluster.get(NAMESPACE, at);
      if (!object) break;
      if (upwards.has(object)) {
        const climbed = [...upwards];
        const cycle = climbed.slice(climbed.indexOf(object));
        for (const member of cycle) upwards.delete(member);
        above = this.#unroll(cycle);
        break;
      }
      upwards.add(object);
    }
    for (const object of [...upwards].reverse()) {
      above = this.makeNode(object, above);
      this.nodes.set(above.name, above);
    }
    return above;
  }

  /** Gives the first member a chain of its own through all the others, so that every walk upwards ends. */
  #unroll(cycle: readonly KubeObject[]): Namespace | undefined {
    let node: Namespace | undefined;
    for (const object of cycle.toReversed()) node = new Namespace(this.cluster, object, node, true);
    if (node) this.nodes.set(node.name, node);
    return node;
  }
}

/** The tree of the stored namespaces. */
export class StoredTree extends Tree {
  /** Made on first use, by when the kinds that shape the tree are synced. */
  #links: { parents: Map<string, string>; children: Map<string, Set<string>> } | undefined;

  parentOf(name: string): string | undefined {
    return this.#linked().parents.get(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    return this.#linked().children.get(name) ?? NO_CHILDREN;
  }

  /** Takes in a change to the definition of one namespace. */
  reshape(name: string): void {
    if (!this.#links) return;
    this.#link(name, this.readParent(name));
    for (const stale of subtreeOf(this.cluster, name)) this.nodes.delete(stale);
  }

  #linked(): { parents: Map<string, string>; children: Map<string, Set<string>> } {
    if (this.#links) return this.#links;
    const names = [...this.cluster.objects(NAMESPACE).inNamespace("").keys()];
    const parents = names.map((name) => this.readParent(name));
    this.#links = { parents: new Map(), children: new Map() };
    for (const [i, name] of names.entries()) this.#link(name, parents[i]);
    return this.#links;
  }

  #link(name: string, parent: string | undefined): void {
    const { parents, children } = this.#linked();
    const former = parents.get(name);
    if (former === parent) return;
    if (former !== undefined) {
      parents.delete(name);
      const siblings = children.get(former);
      if (siblings?.delete(name) && siblings.size === 0) children.delete(former);
    }
    if (parent !== undefined) {
      parents.set(name, parent);
      children.set(parent, (children.get(parent) ?? new Set<string>()).add(name));
    }
  }
}

/** The stored tree with some namespaces redefined. */
export class WhatIfTree extends Tree {
  readonly #stored: StoredTree;
  readonly #parents = new Map<string, string | undefined>();
  /** For each parent that gains or loses a child, those children. */
  readonly #comingAndGoing = new Map<string | undefined, string[]>();

  constructor(cluster: Cluster, shape: TreeShape | undefined, stored: StoredTree, reshaped: readonly string[]) {
    super(cluster, shape);
    this.#stored = stored;
    for (const name of reshaped) {
      const [from, to] = [stored.parentOf(name), this.readParent(name)];
      this.#parents.set(name, to);
      for (const parent of from === to ? [] : [from, to]) {
        if (!this.#comingAndGoing.get(parent)?.push(name)) this.#comingAndGoing.set(parent, [name]);
      }
    }
  }

  parentOf(name: string): string | undefined {
    return this.#parents.has(name) ? this.#parents.get(name) : this.#stored.parentOf(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    const stored = this.#stored.childrenOf(name);
    const moved = this.#comingAndGoing.get(name);
    return moved ? new Set([...stored, ...moved].filter((child) => this.parentOf(child) === name)) : stored;
  }

  /** A namespace that the changes leave alone keeps its node, and so all that was worked out for it. */
  protected override makeNode(object: KubeObject, parent: Namespace | undefined): Namespace {
    const { name } = object.metadata;
    const stored = this.#parents.has(name) ? undefined : this.#stored.namespace(name);
    return stored && stored.parent === parent && !stored.inCycle ? stored : super.makeNode(object, parent);
  }
}
