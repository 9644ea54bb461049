import type { Fault } from "../fault.ts";
import { KindMap } from "../kind-map.ts";
import { CRD, type Kind, type KubeObject, NAMESPACE } from "../object.ts";
import { ownerAmong } from "../owned/marks.ts";
import type { Pack } from "../pack.ts";
import { kindOf, type Resource, type Resources, resourceDefinedBy } from "../resources.ts";
import { type Change, type Index, NotKnown, type TreeShape, type WhatIf } from "./cluster.ts";
import type { Derivation } from "./derive.ts";
import { type DerivedValue, DerivedValues } from "./derived-values.ts";
import type { Ground, Namespace } from "./namespace.ts";
import { PlannedKeys } from "./planned-keys.ts";
import { Tracker } from "./reads.ts";
import { RecentlyUsed } from "./recently-used.ts";
import { Shelf } from "./shelf.ts";
import { StoredTree } from "./stored-tree.ts";
import type { Table } from "./table.ts";
import { reshapedBy } from "./tree.ts";
import { WhatIfCluster } from "./what-if.ts";

const DERIVATIONS_KEPT = 200;

export interface StoreOptions {
  /** Whether a kind that nobody has mentioned is known to have no objects. */
  readonly complete: boolean;
  /** All the resources that are known, given those that CRDs define. */
  readonly resourcesWith: (defined: readonly Resource[]) => Resources;
  readonly packs: readonly Pack[];
  /** No webhook guards these, so they must not be able to join a tree. */
  readonly exemptNamespaces: readonly string[];
}

/** The objects that the engine holds, with their indexes, derived values and tree. */
export class Store implements Ground {
  readonly tracker: Tracker = new Tracker();
  readonly planned: PlannedKeys = new PlannedKeys();
  readonly packs: readonly Pack[];
  readonly shape: TreeShape | undefined;
  readonly tree: StoredTree;
  /** The kinds that the tree may be made from. */
  readonly treeKinds: readonly Kind[];
  readonly #exempt: readonly string[];
  readonly resourcesDerivation: Derivation<Resources>;
  /** The salvaged forms of objects that came with broken metadata. */
  readonly malformed = new Map<KubeObject, Fault>();
  #watched = new KindMap<Kind>();
  readonly #complete: boolean;
  readonly #shelves = new KindMap<Shelf>();
  readonly #derived = new RecentlyUsed<Derivation<unknown>, DerivedValues<unknown>>(DERIVATIONS_KEPT, (values) =>
    values.discard(),
  );

  constructor({ complete, resourcesWith, packs, exemptNamespaces }: StoreOptions) {
    this.#complete = complete;
    this.packs = packs;
    this.shape = packs.find((pack) => pack.tree)?.tree;
    this.#exempt = exemptNamespaces;
    const ofShaper = packs.find((pack) => pack.tree)?.resources ?? [];
    this.treeKinds = [NAMESPACE, ...ofShaper.filter(({ namespaced }) => namespaced).map(kindOf)];
    this.tree = new StoredTree(this, this.shape, this.planned);
    this.resourcesDerivation = (cluster) =>
      resourcesWith(cluster.isSynced(CRD) ? cluster.indexed(resourceDefinedBy, CRD).values() : []);
  }

  get<T = KubeObject>(kind: Kind, name: string, namespace?: string): T | undefined {
    return this.syncedShelf(kind).objects.get(name, namespace) as T | undefined;
  }

  objects<T = KubeObject>(kind: Kind): Table<T> {
    return this.syncedShelf(kind).objects as Table<unknown> as Table<T>;
  }

  indexed<T, Of>(index: Index<T, Of>, kind: Kind): Table<T> {
    return this.syncedShelf(kind).index(index as Index<T>).table;
  }

  find<Of>(index: Index<readonly string[], Of>, kind: Kind, key: string): Of[] {
    const { table } = this.syncedShelf(kind).index(index as Index<readonly string[]>);
    return table.placesWith(key).flatMap((place) => this.get<Of>(kind, ...place) ?? []);
  }

  isSynced(kind: Kind): boolean {
    this.#noteState();
    return this.#shelves.get(kind)?.synced ?? this.#complete;
  }

  isWatched(kind: Kind): boolean {
    this.#noteState();
    return this.#watched.get(kind) !== undefined;
  }

  hasHeard(kind: Kind, version: number): boolean {
    return this.syncedShelf(kind).heard >= version;
  }

  isMalformed(object: KubeObject): boolean {
    return this.malformed.has(object);
  }

  ownerOf(object: KubeObject): Pack | undefined {
    return ownerAmong(this.packs, object);
  }

  namespace(name: string): Namespace | undefined {
    return this.tree.namespace(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    return this.tree.childrenOf(name);
  }

  isExcluded(name: string): boolean {
    return this.#exempt.includes(name) || (this.shape?.excludes(name) ?? false);
  }

  get resources(): Resources {
    return this.derived(this.resourcesDerivation, "");
  }

  derived<T>(derivation: Derivation<T>, key: string): T {
    return this.derivedValue(derivation, key).value;
  }

  derivedValue<T>(derivation: Derivation<T>, key: string): DerivedValue<T> {
    const values =
      this.#derived.get(derivation) ?? this.#derived.add(derivation, new DerivedValues(derivation, this, this.tracker));
    return values.get(key) as DerivedValue<T>;
  }

  hasDerived(derivation: Derivation<unknown>, key: string): boolean {
    return this.#derived.get(derivation)?.has(key) ?? false;
  }

  with(changes: readonly Change[]): WhatIf & Ground {
    return new WhatIfCluster(this, changes);
  }

  /** What is held of a kind, synced or not. For the engine's own bookkeeping, never for a verdict. */
  held(kind: Kind): Table<KubeObject> | undefined {
    return this.#shelves.get(kind)?.objects.entries;
  }

  namespaceNames(): Iterable<string> {
    return this.held(NAMESPACE)?.inNamespace("").keys() ?? [];
  }

  everything(): KubeObject[] {
    return this.#shelves.values().flatMap((shelf) => shelf.objects.entries.values());
  }

  /** Stores one of the objects that the engine starts with, before anything has been read. */
  load(object: KubeObject): void {
    const former = this.shelf(object).objects.entries.set(
      object.metadata.name,
      object.metadata.namespace ?? "",
      object,
    );
    if (former && former !== object) this.malformed.delete(former);
  }

  /** Takes in a change, and drops all that rested on what was there before. */
  write(change: Change): void {
    const { object, before, after } = change;
    if (before && before !== after) this.malformed.delete(before);
    this.shelf(object).write(object.metadata.name, object.metadata.namespace ?? "", after);
    this.tracker.dropStale();
    const reshaped = reshapedBy(change, this.shape);
    if (reshaped !== undefined) this.tree.reshape(reshaped);
    this.tracker.dropStale();
  }

  setSynced(kind: Kind, synced: boolean): void {
    const shelf = this.shelf(kind);
    if (shelf.synced === synced) return;
    shelf.synced = synced;
    this.#dropEverything();
  }

  /** A kind that is no longer watched is forgotten. */
  watch(kinds: KindMap<Kind>): void {
    for (const kind of this.#watched.values().filter((watched) => !kinds.get(watched))) {
      for (const object of this.held(kind)?.values() ?? []) this.malformed.delete(object);
      this.#shelves.set(kind, this.#newShelf(kind, false));
    }
    this.#watched = kinds;
    this.#dropEverything();
  }

  shelf(kind: Kind): Shelf {
    return this.#shelves.get(kind) ?? this.#shelves.set(kind, this.#newShelf(kind, this.#complete));
  }

  syncedShelf(kind: Kind): Shelf {
    const shelf = this.shelf(kind);
    if (shelf.synced) return shelf;
    throw this.notSynced(kind);
  }

  notSynced(kind: Kind): NotKnown {
    const isUnwatched = !this.isWatched(kind);
    const remedy = isUnwatched ? "no pack watches it" : "try again shortly";
    return new NotKnown(`${kind.kind} is not synced, and the verdict depends on it; ${remedy}`, undefined, isUnwatched);
  }

  #newShelf(kind: Kind, synced: boolean): Shelf {
    return new Shelf(kind, this, this.tracker, synced, () => this.namespaceNames());
  }

  /** Which kinds are synced and watched changes so seldom that all that is kept then goes at once. */
  #noteState(): void {
    this.tracker.current?.kinds?.add(this);
  }

  #dropEverything(): void {
    this.#derived.forEach((_values, derivation) => void this.#derived.delete(derivation));
    for (const shelf of this.#shelves.values()) shelf.dropOutwardIndexes();
    this.tree.dropEverything();
    this.tracker.dropStale();
    this.planned.dropEverything();
  }
}
