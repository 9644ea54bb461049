import { isKind, type KubeObject, NAMESPACE } from "../object.ts";
import type { Change, TreeShape } from "./cluster.ts";
import { type Ground, Namespace } from "./namespace.ts";
import type { Reader } from "./reads.ts";

export function reshapedBy(change: Change, shape: TreeShape | undefined): string | undefined {
  return isKind(change.object, NAMESPACE) ? change.object.metadata.name : shape?.reshapedBy(change);
}

/** Makes {@link Namespace}s on demand from the parent that each one names. */
export abstract class Tree {
  protected readonly nodes: Map<string, Namespace> = new Map();
  protected readonly cluster: Ground;
  readonly #shape: TreeShape | undefined;

  constructor(cluster: Ground, shape: TreeShape | undefined) {
    this.cluster = cluster;
    this.#shape = shape;
  }

  abstract parentOf(name: string): string | undefined;
  protected abstract readerFor(name: string): Reader | undefined;

  protected readParent(name: string): string | undefined {
    const object = this.cluster.get(NAMESPACE, name);
    return object && this.#shape?.parentOf(object, this.cluster);
  }

  protected build(name: string): Namespace | undefined {
    const upwards = new Set<KubeObject>();
    let above: Namespace | undefined;
    let below = name;
    let circling = false;
    for (let at: string | undefined = name; at !== undefined; below = at, at = this.parentOf(at)) {
      above = this.nodes.get(at);
      // Another member's chain does not serve a namespace that is in the cycle itself.
      circling ||= above?.inCycle === true && above.hasOnPath(below);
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
      above = new Namespace(this.cluster, this.readerFor(object.metadata.name), object, above);
      this.nodes.set(above.name, above);
    }
    return above;
  }

  /** Gives the first member a chain of its own through all the others, so that every walk upwards ends. */
  #unroll(cycle: readonly KubeObject[]): Namespace | undefined {
    let node: Namespace | undefined;
    for (const object of cycle.toReversed()) {
      node = new Namespace(this.cluster, this.readerFor(object.metadata.name), object, node, true);
    }
    if (node) this.nodes.set(node.name, node);
    return node;
  }
}
