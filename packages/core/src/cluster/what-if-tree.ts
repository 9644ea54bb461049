import { addTo } from "../lists.ts";
import type { TreeShape } from "./cluster.ts";
import type { Ground, Namespace } from "./namespace.ts";
import type { Reader } from "./reads.ts";
import type { StoredTree } from "./stored-tree.ts";
import { Tree } from "./tree.ts";

/** The stored tree with some namespaces redefined. Its namespaces are its own, so they read from the view. */
export class WhatIfTree extends Tree {
  readonly #stored: StoredTree;
  readonly #reader: Reader | undefined;
  readonly #reshaped: readonly string[];
  /** For each parent that gains or loses a child, those children. */
  #comingAndGoing: Map<string | undefined, string[]> | undefined;

  constructor(
    view: Ground,
    shape: TreeShape | undefined,
    stored: StoredTree,
    reshaped: readonly string[],
    reader?: Reader,
  ) {
    super(view, shape);
    this.#stored = stored;
    this.#reader = reader;
    this.#reshaped = reshaped;
  }

  namespace(name: string): Namespace | undefined {
    return this.nodes.get(name) ?? this.cluster.tracker.as(this.#reader, () => this.build(name));
  }

  parentOf(name: string): string | undefined {
    return this.readParent(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    const stored = this.#stored.childrenOf(name);
    this.#comingAndGoing ??= this.cluster.tracker.as(this.#reader, () => this.#moves());
    const moved = this.#comingAndGoing.get(name);
    if (!moved) return stored;
    const staying = [...stored].filter((child) => !moved.includes(child));
    return new Set([...staying, ...moved.filter((child) => this.parentOf(child) === name)].sort());
  }

  protected readerFor(): Reader | undefined {
    return this.#reader;
  }

  #moves(): Map<string | undefined, string[]> {
    const moves = new Map<string | undefined, string[]>();
    for (const name of this.#reshaped) {
      // Asking for the namespace notes that its stored parent was read.
      this.#stored.namespace(name);
      const [from, to] = [this.#stored.parentOf(name), this.parentOf(name)];
      if (from !== to) for (const parent of [from, to]) addTo(moves, parent, name);
    }
    return moves;
  }
}
