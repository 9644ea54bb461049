import { isSameData } from "../json.ts";
import type { Kind, KubeObject } from "../object.ts";
import type { Cluster, Index } from "./cluster.ts";
import { Reader, type Tracker } from "./reads.ts";
import { RecentlyUsed } from "./recently-used.ts";
import { TrackedTable } from "./tracked-table.ts";

const INDEXES_KEPT = 32;

export interface BuiltIndex<T> {
  readonly table: TrackedTable<T>;
  /** Notes what the index reads besides its object. If that changes, it is built anew. */
  readonly reader: Reader;
}

/** All that is held for one kind. */
export class Shelf {
  readonly kind: Kind;
  readonly objects: TrackedTable<KubeObject>;
  synced: boolean;
  /** The resource version up to which every change is known. A list that comes with none is taken to be never behind. */
  heard: number = Number.POSITIVE_INFINITY;
  readonly #cluster: Cluster;
  readonly #tracker: Tracker;
  readonly #indexes: RecentlyUsed<Index<unknown>, BuiltIndex<unknown>>;

  constructor(
    { apiVersion, kind }: Kind,
    cluster: Cluster,
    tracker: Tracker,
    synced: boolean,
    namespaces: () => Iterable<string>,
  ) {
    this.kind = { apiVersion, kind };
    this.objects = new TrackedTable(tracker, this);
    this.synced = synced;
    this.#cluster = cluster;
    this.#tracker = tracker;
    this.#indexes = new RecentlyUsed(INDEXES_KEPT, ({ table, reader }) => {
      reader.cache = undefined;
      table.discard(namespaces());
    });
  }

  index<T>(index: Index<T>): BuiltIndex<T> {
    const built = this.#indexes.get(index) ?? this.#build(index);
    const kinds = this.#tracker.current?.kinds;
    if (kinds) for (const kind of built.reader.kinds ?? []) kinds.add(kind);
    return built as BuiltIndex<T>;
  }

  /** Stores `next` at this place, or removes what is there. */
  write(name: string, namespace: string, next: KubeObject | undefined): void {
    // One object on both sides was edited in place, so there is no telling what it was.
    const isEditedInPlace = next === this.objects.entries.get(name, namespace);
    this.objects.set(name, namespace, next);
    this.#indexes.forEach(({ table, reader }, index) => {
      try {
        const value = next && this.#tracker.as(reader, () => index(next, this.#cluster));
        const isSame = !isEditedInPlace && isSameData(value, table.entries.get(name, namespace));
        if (!isSame) table.set(name, namespace, value);
      } catch {
        // The next reader builds the index again and meets the error where it can be reported.
        this.#indexes.delete(index);
      }
    });
  }

  /** Gives up the indexes that looked beyond their objects. */
  dropOutwardIndexes(): void {
    this.#indexes.forEach(({ reader }, index) => {
      if (reader.kinds?.size) this.#indexes.delete(index);
    });
  }

  #build<T>(index: Index<T>): BuiltIndex<unknown> {
    const table = new TrackedTable<T>(this.#tracker, this);
    const reader = new Reader({ drop: () => this.#indexes.delete(index) }, "", false);
    const fill = () =>
      this.objects.entries.forEach((object, name, namespace) => {
        const value = index(object, this.#cluster);
        if (value !== undefined) table.entries.set(name, namespace, value);
      });
    try {
      this.#tracker.as(reader, fill);
    } catch {
      reader.cache = undefined;
      // Fail once more on the caller's account, who must hear when the cause is mended.
      this.objects.values();
      fill();
    }
    return this.#indexes.add(index, { table, reader });
  }
}
