import type { Fault } from "../fault.ts";
import { KindMap } from "../kind-map.ts";
import { CRD, type Kind, type KubeObject } from "../object.ts";
import type { Resources } from "../resources.ts";
import { alters, type Change, type Index, NotKnown, type TreeShape, type WhatIf } from "./cluster.ts";
import type { Derivation } from "./derive.ts";
import type { Namespace } from "./namespace.ts";
import { MutableTable, type Table } from "./table.ts";
import { StoredTree } from "./tree.ts";
import { type Underlay, WhatIfCluster } from "./what-if.ts";

/** All that is held for one kind. */
class Shelf {
  readonly objects = new MutableTable<KubeObject>();
  readonly indexes = new Map<Index<unknown>, MutableTable<unknown>>();
  readonly derivations = new Set<Derivation<unknown>>();
  synced: boolean;

  constructor(synced: boolean) {
    this.synced = synced;
  }
}

export interface StoreOptions {
  /** Whether a kind that nobody has mentioned is known to have no objects. */
  readonly complete: boolean;
  /** All the resources that are known, given the CRDs. */
  readonly resourcesWith: (definitions: readonly KubeObject[]) => Resources;
  readonly shape: TreeShape | undefined;
  readonly packOptions: ReadonlyMap<string, unknown>;
}

/** The objects that the engine holds, with their indexes, derived values and tree. */
export class Store implements Underlay {
  readonly shape: TreeShape | undefined;
  readonly tree: StoredTree;
  readonly resourcesDerivation: Derivation<Resources>;
  /** The salvaged forms of objects that came with broken metadata. */
  readonly malformed = new Map<KubeObject, Fault>();
  watched = new KindMap<Kind>();
  readonly #options: StoreOptions;
  readonly #shelves = new KindMap<Shelf>();
  readonly #derived = new Map<Derivation<unknown>, unknown>();

  constructor(options: StoreOptions) {
    this.#options = options;
    this.shape = options.shape;
    this.tree = new StoredTree(this, options.shape);
    this.resourcesDerivation = {
      kinds: [CRD],
      compute: (cluster) => options.resourcesWith(cluster.isSynced(CRD) ? cluster.objects(CRD).values() : []),
    };
  }

  get(kind: Kind, name: string, namespace?: string): KubeObject | undefined {
    return this.#synced(kind).objects.get(name, namespace);
  }

  objects(kind: Kind): Table<KubeObject> {
    return this.#synced(kind).objects;
  }

  indexed<T>(index: Index<T>, kind: Kind): Table<T> {
    const { objects, indexes } = this.#synced(kind);
    const known = indexes.get(index);
    if (known) return known as Table<T>;
    const table = new MutableTable<T>();
    objects.forEach((object, name, namespace) => {
      const value = index(object, this);
      if (value !== undefined) table.set(name, namespace, value);
    });
    indexes.set(index, table);
    return table;
  }

  isSynced(kind: Kind): boolean {
    return this.#shelves.get(kind)?.synced ?? this.#options.complete;
  }

  isWatched(kind: Kind): boolean {
    return this.watched.get(kind) !== undefined;
  }

  isMalformed(object: KubeObject): boolean {
    return this.malformed.has(object);
  }

  namespace(name: string): Namespace | undefined {
    return this.tree.namespace(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    return this.tree.childrenOf(name);
  }

  get resources(): Resources {
    return this.derived(this.resourcesDerivation);
  }

  optionsOf(pack: string): unknown {
    return this.#options.packOptions.get(pack);
  }

  derived<T>(derivation: Derivation<T>): T {
    const known = this.#derived.get(derivation);
    if (known !== undefined || this.#derived.has(derivation)) return known as T;
    const value = derivation.compute(this);
    for (const kind of derivation.kinds) this.#shelf(kind).derivations.add(derivation);
    this.#derived.set(derivation, value);
    return value;
  }

  with(changes: readonly Change[]): WhatIf {
    return new WhatIfCluster(this, changes);
  }

  /** What is held of a kind, synced or not. For the engine's own bookkeeping, never for a verdict. */
  held(kind: Kind): Table<KubeObject> | undefined {
    return this.#shelves.get(kind)?.objects;
  }

  everything(): KubeObject[] {
    return this.#shelves.values().flatMap((shelf) => shelf.objects.values());
  }

  /** Stores `next` under the identity of `object`, or removes what is there. The tree is the caller's to tell. */
  write(object: KubeObject, next: KubeObject | undefined): void {
    const shelf = this.#shelf(object);
    const { name } = object.metadata;
    const namespace = object.metadata.namespace ?? "";
    const former = shelf.objects.get(name, namespace);
    if (former && former !== next) this.malformed.delete(former);
    shelf.objects.set(name, namespace, next);
    for (const [index, table] of shelf.indexes) {
      try {
        table.set(name, namespace, next && index(next, this));
      } catch {
        // The next reader builds the index again and meets the error where it can be reported.
        shelf.indexes.delete(index);
      }
    }
    for (const derivation of shelf.derivations) {
      const { reads } = derivation;
      if (!reads || alters({ before: former, after: next }, (side) => [reads(side)])) this.#derived.delete(derivation);
    }
  }

  markSynced(kind: Kind): void {
    const shelf = this.#shelf(kind);
    if (!shelf.synced) this.#dropDerived(shelf);
    shelf.synced = true;
  }

  forget(kind: Kind): void {
    const shelf = this.#shelf(kind);
    for (const object of shelf.objects.values()) this.malformed.delete(object);
    this.#dropDerived(shelf);
    this.#shelves.set(kind, new Shelf(false));
  }

  #dropDerived({ derivations }: Shelf): void {
    for (const derivation of derivations) this.#derived.delete(derivation);
  }

  #shelf(kind: Kind): Shelf {
    return this.#shelves.get(kind) ?? this.#shelves.set(kind, new Shelf(this.#options.complete));
  }

  #synced(kind: Kind): Shelf {
    const shelf = this.#shelf(kind);
    if (shelf.synced) return shelf;
    const remedy = this.isWatched(kind) ? "try again shortly" : "no pack watches it";
    throw new NotKnown(`${kind.kind} is not synced, and the verdict depends on it; ${remedy}`);
  }
}
