import type { Change } from "../cluster/cluster.ts";
import type { Reader } from "../cluster/reads.ts";
import type { Shelf } from "../cluster/shelf.ts";
import type { Store } from "../cluster/store.ts";
import { WhatIfCluster } from "../cluster/what-if.ts";
import { valueAt } from "../json.ts";
import { identityOf, isKind, type Kind, type KubeObject, targetOf } from "../object.ts";
import { asItemOf, storedForm } from "../stored-form.ts";
import type { Scope } from "./ports.ts";

export function keyOfScope({ kind, namespace = "*", name = "*" }: Scope): string {
  return identityOf({ apiVersion: kind.apiVersion, kind: kind.kind, namespace, name });
}

/** The keys of a scope, and of those that it lies within. */
function keysAround({ kind, namespace, name }: Scope): string[] {
  return [{ kind }, { kind, namespace }, { kind, name }, { kind, namespace, name }].map(keyOfScope);
}

/** Those that lie within no other, since to read a wide scope is to read the narrow ones in it. */
export function widestOf(scopes: readonly Scope[]): Scope[] {
  const keys = new Set(scopes.map(keyOfScope));
  return scopes.filter((scope) => keysAround(scope).every((key) => key === keyOfScope(scope) || !keys.has(key)));
}

/** Some parts of the cluster, all read as of one resource version. */
export class Snapshot {
  /** The kinds that could not be read. To a plan on the snapshot they are not synced. */
  readonly unreadable: Kind[] = [];
  readonly malformed = new Set<KubeObject>();
  readonly #store: Store;
  readonly #read = new Map<string, { scope: Scope; objects: readonly KubeObject[] }>();

  constructor(store: Store) {
    this.#store = store;
  }

  covers(scope: Scope): boolean {
    return keysAround(scope).some((key) => this.#read.has(key));
  }

  /** Takes the held objects for the scope's, if they are at just these versions. Returns whether they are. */
  addIfHeld(scope: Scope, items: readonly object[]): boolean {
    const held = this.#heldIn(scope);
    const versionOf = (item: unknown) =>
      ["namespace", "name", "resourceVersion"].map((field) => valueAt(item, ["metadata", field])).join();
    const versions = new Set(items.map(versionOf));
    if (held.length !== items.length || !held.every((object) => versions.has(versionOf(object)))) return false;
    for (const object of held) if (this.#store.isMalformed(object)) this.malformed.add(object);
    this.#read.set(keyOfScope(scope), { scope, objects: held });
    return true;
  }

  add(scope: Scope, items: readonly object[]): void {
    const { resources } = this.#store;
    const objects = items.map((item) =>
      storedForm(asItemOf(scope.kind, item), resources, (object) => this.malformed.add(object)),
    );
    this.#read.set(keyOfScope(scope), { scope, objects });
  }

  /** The store as it is now, but with the snapshot's objects wherever it has been read. */
  view(): SnapshotView {
    const changes = new Map<string, Change>();
    for (const { scope, objects } of this.#read.values()) {
      const held = new Map(this.#heldIn(scope).map((object) => [identityOf(targetOf(object)), object]));
      for (const object of objects) {
        const identity = identityOf(targetOf(object));
        const before = held.get(identity);
        held.delete(identity);
        if (before?.metadata.resourceVersion !== object.metadata.resourceVersion)
          changes.set(identity, { object, before, after: object });
      }
      for (const [identity, object] of held) changes.set(identity, { object, before: object, after: undefined });
    }
    return new SnapshotView(this.#store, [...changes.values()], this);
  }

  #heldIn({ kind, namespace, name }: Scope): KubeObject[] {
    const table = this.#store.held(kind);
    if (!table) return [];
    if (name === undefined)
      return namespace === undefined ? table.values() : [...table.inNamespace(namespace).values()];
    const named = namespace === undefined ? [...table.named(name).values()] : [table.get(name, namespace)];
    return named.filter((object) => object !== undefined);
  }
}

/** It shares no kept value with the store, so that whoever plans on it sees every read that the plan rests on. */
export class SnapshotView extends WhatIfCluster {
  readonly #snapshot: Snapshot;

  constructor(store: Store, changes: readonly Change[], snapshot: Snapshot) {
    super(store, changes);
    this.#snapshot = snapshot;
  }

  /** Which resources exist decides what is watched, but not what is written, and is not read again. */
  override get resources(): Store["resources"] {
    return this.tracker.as(undefined, () => this.store.resources);
  }

  override isSynced(kind: Kind): boolean {
    return !this.#isUnreadable(kind) && super.isSynced(kind);
  }

  override isMalformed(object: KubeObject): boolean {
    return this.#snapshot.malformed.has(object) || super.isMalformed(object);
  }

  override with(changes: readonly Change[]): SnapshotView {
    return new SnapshotView(this.store, [...this.changes, ...changes], this.#snapshot);
  }

  override childrenOf(name: string): ReadonlySet<string> {
    // Any namespace may name this one as its parent, so to know its children is to have read them all.
    for (const kind of this.store.treeKinds)
      this.tracker.current?.onRead?.(this.shelfOf(kind).kind, undefined, undefined);
    return super.childrenOf(name);
  }

  protected override shelfOf(kind: Kind): Shelf {
    if (this.#isUnreadable(kind)) throw this.store.notSynced(kind);
    return super.shelfOf(kind);
  }

  protected override shares({ kinds }: Reader): boolean {
    return !kinds?.size;
  }

  protected override get isUnchanged(): boolean {
    return false;
  }

  #isUnreadable(kind: Kind): boolean {
    return this.#snapshot.unreadable.some((each) => isKind(each, kind));
  }
}
