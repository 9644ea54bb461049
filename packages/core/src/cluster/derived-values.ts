import type { Cluster } from "./cluster.ts";
import type { Derivation } from "./derive.ts";
import { type Cache, Notes, Reader, type Tracker } from "./reads.ts";

export interface DerivedValue<T> {
  readonly value: T;
  readonly reader: Reader;
}

/** The values of one derivation, by key. */
export class DerivedValues<T> implements Cache {
  readonly #derivation: Derivation<T>;
  readonly #cluster: Cluster;
  readonly #tracker: Tracker;
  readonly #values = new Map<string, DerivedValue<T>>();
  readonly #notes: Notes;

  constructor(derivation: Derivation<T>, cluster: Cluster, tracker: Tracker) {
    this.#derivation = derivation;
    this.#cluster = cluster;
    this.#tracker = tracker;
    this.#notes = new Notes(tracker);
  }

  has(key: string): boolean {
    return this.#values.has(key);
  }

  get(key: string): DerivedValue<T> {
    const known = this.#values.get(key);
    if (!known) return this.#compute(key);
    if (this.#tracker.current) this.#noteReadOf(known.reader);
    return known;
  }

  drop(key: string): void {
    this.#values.delete(key);
    this.#notes.changed(key);
  }

  discard(): void {
    for (const { reader } of this.#values.values()) reader.cache = undefined;
    this.#values.clear();
    this.#notes.allChanged();
  }

  #compute(key: string): DerivedValue<T> {
    const reader = new Reader(this, key, false);
    try {
      const computed = { value: this.#tracker.as(reader, () => this.#derivation(this.#cluster, key)), reader };
      this.#values.set(key, computed);
      return computed;
    } finally {
      // Whoever meets an error must hear, too, when its cause is mended.
      this.#noteReadOf(reader);
    }
  }

  #noteReadOf({ key, kinds }: Reader): void {
    const outer = this.#tracker.current;
    // A value that read nothing never changes.
    if (!outer || !kinds?.size) return;
    this.#notes.add(key, outer);
    if (outer.kinds) for (const kind of kinds) outer.kinds.add(kind);
  }
}
