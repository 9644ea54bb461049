import { KindMap } from "../kind-map.ts";
import { type Kind, type KubeObject, NAMESPACE } from "../object.ts";
import type { Resources } from "../resources.ts";
import { type Change, type Cluster, type Index, subtreeOf, type TreeShape, type WhatIf } from "./cluster.ts";
import type { Derivation } from "./derive.ts";
import type { Namespace } from "./namespace.ts";
import { PatchedTable, type Table } from "./table.ts";
import { reshapedBy, type StoredTree, WhatIfTree } from "./tree.ts";

/** What a view needs from the cluster that it lies over. */
export interface Underlay extends Cluster {
  readonly shape: TreeShape | undefined;
  readonly tree: StoredTree;
  readonly resourcesDerivation: Derivation<Resources>;
}

const itself: Index<KubeObject> = (object) => object;

/** The stored cluster seen through a few changes. Whatever they leave alone is shared with it. */
export class WhatIfCluster implements WhatIf {
  readonly reshaped: readonly string[];
  readonly #stored: Underlay;
  readonly #changes: readonly Change[];
  readonly #changedKinds = new KindMap<{ changes: Change[]; tables: Map<Index<unknown>, Table<unknown>> }>();
  #derived: Map<Derivation<unknown>, unknown> | undefined;
  #tree: WhatIfTree | undefined;
  #disturbed: readonly string[] | undefined;

  constructor(stored: Underlay, changes: readonly Change[]) {
    this.#stored = stored;
    this.#changes = changes;
    const reshaped = new Set<string>();
    for (const change of changes) {
      const { object } = change;
      const changed =
        this.#changedKinds.get(object) ?? this.#changedKinds.set(object, { changes: [], tables: new Map() });
      changed.changes.push(change);
      const name = reshapedBy(change, stored.shape);
      if (name !== undefined) reshaped.add(name);
    }
    this.reshaped = [...reshaped];
  }

  get disturbed(): readonly string[] {
    if (this.#disturbed) return this.#disturbed;
    const { reshaped } = this;
    const subtrees = reshaped.map((root) => subtreeOf(this, root));
    const names = subtrees.length === 1 ? (subtrees[0] ?? []) : [...new Set(subtrees.flat())];
    const absent = reshaped.filter((name) => !this.get(NAMESPACE, name));
    const leftOut = absent.length > 0 ? new Set(absent) : undefined;
    this.#disturbed = leftOut ? names.filter((name) => !leftOut.has(name)) : names;
    return this.#disturbed;
  }

  get(kind: Kind, name: string, namespace?: string): KubeObject | undefined {
    return this.objects(kind).get(name, namespace);
  }

  objects(kind: Kind): Table<KubeObject> {
    return this.#patched(itself, kind, this.#stored.objects(kind));
  }

  indexed<T>(index: Index<T>, kind: Kind): Table<T> {
    return this.#patched(index, kind, this.#stored.indexed(index, kind));
  }

  isSynced(kind: Kind): boolean {
    return this.#stored.isSynced(kind);
  }

  isWatched(kind: Kind): boolean {
    return this.#stored.isWatched(kind);
  }

  isMalformed(object: KubeObject): boolean {
    return this.#stored.isMalformed(object);
  }

  namespace(name: string): Namespace | undefined {
    return this.#reshapedTree().namespace(name);
  }

  childrenOf(name: string): ReadonlySet<string> {
    return this.#reshapedTree().childrenOf(name);
  }

  get resources(): Resources {
    return this.derived(this.#stored.resourcesDerivation);
  }

  optionsOf(pack: string): unknown {
    return this.#stored.optionsOf(pack);
  }

  derived<T>(derivation: Derivation<T>): T {
    if (!derivation.kinds.some((kind) => this.#changedKinds.get(kind))) return this.#stored.derived(derivation);
    this.#derived ??= new Map();
    if (!this.#derived.has(derivation)) this.#derived.set(derivation, derivation.compute(this));
    return this.#derived.get(derivation) as T;
  }

  with(changes: readonly Change[]): WhatIf {
    return new WhatIfCluster(this.#stored, [...this.#changes, ...changes]);
  }

  #reshapedTree(): WhatIfTree | StoredTree {
    const { shape, tree } = this.#stored;
    if (this.reshaped.length === 0) return tree;
    this.#tree ??= new WhatIfTree(this, shape, tree, this.reshaped);
    return this.#tree;
  }

  #patched<T>(index: Index<T>, kind: Kind, stored: Table<T>): Table<T> {
    const changed = this.#changedKinds.get(kind);
    if (!changed) return stored;
    const known = changed.tables.get(index);
    if (known) return known as Table<T>;
    const table = new PatchedTable(stored);
    for (const { object, after } of changed.changes) {
      table.changes.set(object.metadata.name, object.metadata.namespace ?? "", (after && index(after, this)) ?? null);
    }
    changed.tables.set(index, table);
    return table;
  }
}
