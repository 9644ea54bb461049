import { isTerminating, type KubeObject, NAMESPACE } from "../object.ts";
import type { Change, Cluster, WhatIf } from "./cluster.ts";
import type { Reader, Tracker } from "./reads.ts";

/** A cluster, and what tells who is reading it. */
export interface Ground extends Cluster {
  readonly tracker: Tracker;
  with(changes: readonly Change[]): WhatIf & Ground;
}

interface Inherited<T> {
  readonly id: symbol;
  readonly value: T;
}

/** An `inherit` that is written inline is a new one on each call. Past this many values, the newest makes room. */
const MOST_INHERITED = 50;

/** A namespace in its place in the tree. It never changes: the engine makes a new one instead. */
export class Namespace {
  readonly name: string;
  readonly object: KubeObject;
  /** Absent for a root and for an orphan. In a cycle, the ancestors end just before one would repeat. */
  readonly parent: Namespace | undefined;
  readonly inCycle: boolean;
  /** The cluster to read this namespace's own configuration from. */
  readonly cluster: Cluster;
  readonly #tracker: Tracker;
  /** So few that a search is quicker than a map. */
  readonly #inherited: Inherited<unknown>[] = [];
  readonly #reader: Reader | undefined;

  /** What is read for its inherited values is noted for `reader`, whose going stale must end this namespace's use. */
  constructor(cluster: Ground, reader: Reader | undefined, object: KubeObject, parent?: Namespace, inCycle = false) {
    this.#tracker = cluster.tracker;
    this.#reader = reader;
    this.name = object.metadata.name;
    this.object = object;
    this.parent = parent;
    this.inCycle = inCycle;
    this.cluster = cluster;
  }

  /** These two serve `inherit`. Call the function that it returns instead. */
  known<T>(id: symbol): Inherited<T> | undefined {
    for (const entry of this.#inherited) if (entry.id === id) return entry as Inherited<T>;
    return undefined;
  }

  workOut<T>(id: symbol, compute: (namespace: Namespace, inherited: T | undefined) => T, inherited: T | undefined): T {
    const value = this.#tracker.as(this.#reader, () => compute(this, inherited));
    if (this.#inherited.length >= MOST_INHERITED) this.#inherited.pop();
    this.#inherited.push({ id, value });
    return value;
  }

  /**
   * Whether this is the named namespace or lies below it. Its users can cut a namespace off from its tree with two writes
   * that race, so one that is cut off is within those that it last was.
   */
  isWithin(name: string): boolean {
    const ancestors = this.cluster.packs.find(({ tree }) => tree)?.tree?.ancestorsOf?.(this);
    return ancestors ? name === this.name || ancestors.includes(name) : this.hasOnPath(name);
  }

  /** The same by its present path alone, which is the one to grant by. */
  hasOnPath(name: string): boolean {
    for (let at: Namespace | undefined = this; at; at = at.parent) if (at.name === name) return true;
    return false;
  }

  /**
   * This namespace as it would be below these ancestors, the root first.
   * One that is gone or going stands there empty, so that the path keeps its shape.
   */
  below(ancestors: readonly string[]): Namespace {
    const cluster = this.cluster as Ground;
    const reader = this.#tracker.current;
    let parent: Namespace | undefined;
    for (const name of ancestors) {
      const stored = cluster.get(NAMESPACE, name);
      const object = stored && !isTerminating(stored) ? stored : { ...NAMESPACE, metadata: { name } };
      parent = new Namespace(cluster, reader, object, parent);
    }
    return new Namespace(cluster, reader, this.object, parent);
  }

  /** From the root down to this namespace. */
  path(): Namespace[] {
    const path: Namespace[] = [];
    for (let at: Namespace | undefined = this; at; at = at.parent) path.push(at);
    return path.reverse();
  }
}
