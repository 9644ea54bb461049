import { isTerminating, type KubeObject, NAMESPACE } from "../object.ts";
import type { Cluster } from "./cluster.ts";

/** A namespace in its place in the tree. It never changes: the engine makes a new one instead. */
export class Namespace {
  readonly name: string;
  readonly object: KubeObject;
  /** Absent for a root and for an orphan. In a cycle, the ancestors end just before one would repeat. */
  readonly parent: Namespace | undefined;
  readonly inCycle: boolean;
  /** The cluster to read this namespace's own configuration from. */
  readonly cluster: Cluster;

  constructor(cluster: Cluster, object: KubeObject, parent?: Namespace, inCycle = false) {
    this.name = object.metadata.name;
    this.object = object;
    this.parent = parent;
    this.inCycle = inCycle;
    this.cluster = cluster;
  }

  /** Whether this is the named namespace or lies below it. */
  isWithin(name: string): boolean {
    for (let at: Namespace | undefined = this; at; at = at.parent) if (at.name === name) return true;
    return false;
  }

  /**
   * This namespace as it would be below these ancestors, the root first.
   * One that is gone or going stands there empty, so that the path keeps its shape.
   */
  below(ancestors: readonly string[]): Namespace {
    const { cluster } = this;
    let parent: Namespace | undefined;
    for (const name of ancestors) {
      const stored = cluster.get(NAMESPACE, name);
      const object = stored && !isTerminating(stored) ? stored : { ...NAMESPACE, metadata: { name } };
      parent = new Namespace(cluster, object, parent);
    }
    return new Namespace(cluster, this.object, parent);
  }

  /** From the root down to this namespace. */
  path(): Namespace[] {
    const path: Namespace[] = [];
    for (let at: Namespace | undefined = this; at; at = at.parent) path.push(at);
    return path.reverse();
  }
}
