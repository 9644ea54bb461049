import { addTo } from "../lists.ts";
import { type Kind, type KubeObject, NAMESPACE } from "../object.ts";
import type { Pack } from "../pack.ts";
import type { Resources } from "../resources.ts";
import { type Change, type Index, subtreeOf, type WhatIf } from "./cluster.ts";
import type { Derivation } from "./derive.ts";
import type { Ground, Namespace } from "./namespace.ts";
import type { Reader, Tracker } from "./reads.ts";
import type { Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";
import type { StoredTree } from "./stored-tree.ts";
import { type KeyedTable, MutableTable, PatchedTable, type Table } from "./table.ts";
import { reshapedBy } from "./tree.ts";
import { WhatIfTree } from "./what-if-tree.ts";

const itself: Index<KubeObject> = (object) => object;

/** The stored cluster seen through a few changes. What read none of the changed kinds is shared with it. */
export class WhatIfCluster implements WhatIf, Ground {
  readonly reshaped: readonly string[];
  readonly tracker: Tracker;
  readonly packs: readonly Pack[];
  protected readonly store: Store;
  protected readonly changes: readonly Change[];
  /** Whoever made the view keeps it, so what the view works out and remembers is noted for them. */
  readonly #maker: Reader | undefined;
  readonly #changesByKind = new Map<object, Change[]>();
  #tables: Map<Shelf, Map<Index<unknown>, KeyedTable<unknown>>> | undefined;
  #derived: Map<Derivation<unknown>, Map<string, unknown>> | undefined;
  #tree: WhatIfTree | undefined;
  #disturbed: readonly string[] | undefined;

  constructor(store: Store, changes: readonly Change[]) {
    this.store = store;
    this.changes = changes;
    this.tracker = store.tracker;
    this.packs = store.packs;
    this.#maker = store.tracker.current;
    const reshaped = new Set<string>();
    for (const change of changes) {
      addTo(this.#changesByKind, store.shelf(change.object), change);
      const name = reshapedBy(change, store.shape);
      if (name !== undefined) reshaped.add(name);
    }
    this.reshaped = [...reshaped];
  }

  get disturbed(): readonly string[] {
    this.#disturbed ??= this.tracker.as(this.#maker, () => {
      const subtrees = this.reshaped.map((root) => subtreeOf(this, root));
      // Only several subtrees can overlap.
      const names = subtrees.length > 1 ? [...new Set(subtrees.flat())] : (subtrees[0] ?? []);
      const gone = new Set(this.reshaped.filter((name) => !this.get(NAMESPACE, name)));
      return gone.size > 0 ? names.filter((name) => !gone.has(name)) : names;
    });
    return this.#disturbed;
  }

  get<T = KubeObject>(kind: Kind, name: string, namespace?: string): T | undefined {
    return this.objects<T>(kind).get(name, namespace);
  }

  objects<T = KubeObject>(kind: Kind): Table<T> {
    const shelf = this.shelfOf(kind);
    return this.#patched(itself, shelf, shelf.objects) as Table<unknown> as Table<T>;
  }

  indexed<T, Of>(index: Index<T, Of>, kind: Kind): KeyedTable<T> {
    const shelf = this.shelfOf(kind);
    const { table, reader } = shelf.index(index as Index<T>);
    if (this.shares(reader)) return this.#patched(index as Index<T>, shelf, table);
    return this.#remembered(index as Index<T>, shelf, () => {
      const rebuilt = new MutableTable<T>();
      this.objects<Of>(kind).forEach((object, ...place) => void rebuilt.set(...place, index(object, this)));
      return rebuilt;
    });
  }

  find<Of>(index: Index<readonly string[], Of>, kind: Kind, key: string): Of[] {
    const places = this.indexed(index, kind).placesWith(key);
    return places.flatMap((place) => this.get<Of>(kind, ...place) ?? []);
  }

  isSynced(kind: Kind): boolean {
    return this.store.isSynced(kind);
  }

  isWatched(kind: Kind): boolean {
    return this.store.isWatched(kind);
  }

  hasHeard(kind: Kind, version: number): boolean {
    return this.store.hasHeard(kind, version);
  }

  isMalformed(object: KubeObject): boolean {
    return this.store.isMalformed(object);
  }

  ownerOf(object: KubeObject): Pack | undefined {
    return this.store.ownerOf(object);
  }

  namespace(name: string): Namespace | undefined {
    return this.#ownTree().namespace(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    return this.#ownTree().childrenOf(name);
  }

  isExcluded(name: string): boolean {
    return this.store.isExcluded(name);
  }

  get resources(): Resources {
    return this.derived(this.store.resourcesDerivation, "");
  }

  derived<T>(derivation: Derivation<T>, key: string): T {
    if (this.hasDerived(derivation, key)) return this.#derived?.get(derivation)?.get(key) as T;
    const shared = key === "" ? this.#sharedValue(derivation) : undefined;
    const value = shared ? shared.value : this.tracker.as(this.#maker, () => derivation(this, key));
    this.#derived ??= new Map();
    this.#derived.set(derivation, (this.#derived.get(derivation) ?? new Map<string, unknown>()).set(key, value));
    return value;
  }

  hasDerived(derivation: Derivation<unknown>, key: string): boolean {
    return this.#derived?.get(derivation)?.has(key) ?? false;
  }

  with(changes: readonly Change[]): WhatIf & Ground {
    return new WhatIfCluster(this.store, [...this.changes, ...changes]);
  }

  protected shelfOf(kind: Kind): Shelf {
    return this.store.syncedShelf(kind);
  }

  /** Whether what this reader worked out from the store holds in the view too. Inherited values may read any kind. */
  protected shares({ kinds = new Set() }: Reader): boolean {
    if (kinds.size === 0 || this.isUnchanged) return true;
    return !kinds.has(this.store.tree) && ![...this.#changesByKind.keys()].some((kind) => kinds.has(kind));
  }

  protected get isUnchanged(): boolean {
    return this.changes.length === 0;
  }

  #sharedValue<T>(derivation: Derivation<T>): { value: T } | undefined {
    try {
      const stored = this.tracker.as(this.#maker, () => this.store.derivedValue(derivation, ""));
      return this.shares(stored.reader) ? stored : undefined;
    } catch {
      // The changes may be just what mends it.
      return undefined;
    }
  }

  #ownTree(): WhatIfTree | StoredTree {
    const { shape, tree } = this.store;
    if (this.isUnchanged) return tree;
    this.#tree ??= new WhatIfTree(this, shape, tree, this.reshaped, this.#maker);
    return this.#tree;
  }

  #patched<T>(index: Index<T>, shelf: Shelf, stored: KeyedTable<T>): KeyedTable<T> {
    const changes = this.#changesByKind.get(shelf);
    if (!changes) return stored;
    return this.#remembered(index, shelf, () => {
      const table = new PatchedTable(stored);
      for (const { object, after } of changes) {
        table.changes.set(object.metadata.name, object.metadata.namespace ?? "", (after && index(after, this)) ?? null);
      }
      return table;
    });
  }

  #remembered<T>(index: Index<T>, shelf: Shelf, build: () => KeyedTable<T>): KeyedTable<T> {
    this.#tables ??= new Map();
    const tables = this.#tables.get(shelf) ?? new Map<Index<unknown>, KeyedTable<unknown>>();
    const table = tables.get(index) ?? this.tracker.as(this.#maker, build);
    this.#tables.set(shelf, tables.set(index, table));
    return table as KeyedTable<T>;
  }
}
