import { placed } from "./admission/request.ts";
import { type Change, ifKnown, subtreeOf } from "./cluster/cluster.ts";
import type { Store } from "./cluster/store.ts";
import { reshapedBy } from "./cluster/tree.ts";
import { envelopeFault, hasEnvelope, salvage } from "./envelope.ts";
import { type Fault, faultAt } from "./fault.ts";
import { deepEqual, isFields, nestsDeeperThan, withValue } from "./json.ts";
import { KindMap } from "./kind-map.ts";
import { LIMITS } from "./limits.ts";
import { CRD, isKind, type Kind, type KubeObject, NAMESPACE } from "./object.ts";
import type { Pack } from "./pack.ts";
import { kindOf, type Resources } from "./resources.ts";

/** The keys that some changes affect. */
class Affected {
  readonly keys = new Set<string>();
  everything = false;

  add(keys: Iterable<string> | "everything"): void {
    if (keys === "everything") this.everything = true;
    else for (const key of keys) this.keys.add(key);
  }
}

function storedFault(value: unknown): Fault | undefined {
  if (!hasEnvelope(value)) return envelopeFault(value);
  if (!value.metadata.name) return faultAt(["metadata", "name"], "the object has no name");
  return nestsDeeperThan(value, LIMITS.nesting)
    ? faultAt([], `nested deeper than ${LIMITS.nesting} levels`)
    : undefined;
}

/** Nothing here reads them, and users can fill them with anything. */
function withoutManagedFields(value: unknown): unknown {
  const hasThem = isFields(value) && isFields(value.metadata) && value.metadata.managedFields !== undefined;
  return hasThem ? withValue(value, ["metadata", "managedFields"], undefined) : value;
}

/** Takes the host's objects into the store, and works out what to watch and what to plan again. */
export class Intake {
  watches: readonly Kind[] = [];
  readonly #store: Store;
  readonly #packs: readonly Pack[];
  readonly #resources: Resources;
  /** What each pack watches, in the order of the packs. */
  #watchedByPack: readonly (readonly Kind[] | undefined)[] | undefined;
  /** The resources that gave the watched kinds their versions. */
  #watchedAs: Resources | undefined;

  constructor(store: Store, packs: readonly Pack[], resources: Resources, objects: Iterable<unknown>) {
    this.#store = store;
    this.#packs = packs;
    this.#resources = resources;
    for (const value of objects) {
      const object = this.#read(value);
      store.write(object, object);
    }
    this.#refreshWatches();
  }

  upsert(value: unknown): string[] {
    const affected = new Affected();
    const object = this.#read(value);
    this.#apply({ object, before: this.#held(object), after: object }, affected);
    return this.#finish(affected);
  }

  remove(value: unknown): string[] {
    const named = placed(hasEnvelope(value) ? value : salvage(value), this.#resources);
    const object = this.#held(named);
    const { uid } = named.metadata;
    if (!object || (uid && object.metadata.uid && uid !== object.metadata.uid)) return [];
    const affected = new Affected();
    this.#apply({ object, before: object, after: undefined }, affected);
    return this.#finish(affected);
  }

  sync(kind: Kind, list: Iterable<unknown>): string[] {
    // Read it all first, so that a list that cannot be read leaves the kind as it was.
    const objects = [...list].map((item) =>
      // The items of an API server's list name no kind.
      this.#read(isFields(item) && !item.kind ? { apiVersion: kind.apiVersion, kind: kind.kind, ...item } : item),
    );
    const affected = new Affected();
    affected.everything = !this.#store.isSynced(kind);
    const gone = new Set(this.#store.held(kind)?.values());
    for (const object of objects) {
      const before = this.#held(object);
      if (before) gone.delete(before);
      const unchanged = !this.#store.isMalformed(object) && deepEqual(before, object);
      if (!unchanged) this.#apply({ object, before, after: object }, affected);
    }
    for (const object of gone) this.#apply({ object, before: object, after: undefined }, affected);
    this.#store.markSynced(kind);
    return this.#finish(affected);
  }

  allKeys(): Set<string> {
    const keys = new Set([""]);
    for (const name of this.#store.held(NAMESPACE)?.inNamespace("").keys() ?? []) keys.add(name);
    for (const { metadata } of this.#store.malformed.keys()) keys.add(metadata.namespace ?? "");
    return keys;
  }

  #read(given: unknown): KubeObject {
    const value = withoutManagedFields(given);
    const fault = storedFault(value);
    if (!fault) return placed(value as KubeObject, this.#resources);
    const { apiVersion, kind, metadata, ...content } = salvage(value);
    const readable = Object.entries(content).filter(([, field]) => !nestsDeeperThan(field, LIMITS.nesting));
    const object = placed({ apiVersion, kind, metadata, ...Object.fromEntries(readable) }, this.#resources);
    this.#store.malformed.set(object, fault);
    return object;
  }

  #held(object: KubeObject): KubeObject | undefined {
    return this.#store.held(object)?.get(object.metadata.name, object.metadata.namespace);
  }

  #apply(change: Change, affected: Affected): void {
    const store = this.#store;
    const { object, before, after } = change;
    const ownKey = object.metadata.namespace ?? "";
    if (store.isMalformed(object) || (before && store.isMalformed(before))) affected.keys.add(ownKey);

    const reshaped = reshapedBy(change, store.shape);
    const tracing = !affected.everything;
    const formerParent = tracing && reshaped ? ifKnown(() => store.tree.parentOf(reshaped)) : undefined;
    store.write(object, after);
    if (reshaped !== undefined) store.tree.reshape(reshaped);
    if (!tracing || !store.isWatched(object)) return;

    try {
      if (ownKey) affected.keys.add(ownKey);
      if (reshaped !== undefined) {
        affected.add(subtreeOf(store, reshaped));
        const parent = store.tree.parentOf(reshaped);
        if (parent !== formerParent) affected.add([parent, formerParent].filter((name) => name !== undefined));
      }
      for (const [i, pack] of this.#packs.entries()) {
        if (!this.#watchedByPack?.[i]?.some((kind) => isKind(kind, object))) continue;
        if (pack.affects) affected.add(pack.affects(change, store));
        else if (isKind(object, NAMESPACE)) affected.keys.add("");
        else affected.add(ownKey ? ["", ...subtreeOf(store, ownKey)] : "everything");
      }
    } catch {
      // Planning too much is safe, and a planner that fails as well will say so.
      affected.everything = true;
    }
  }

  #finish(affected: Affected): string[] {
    if (this.#refreshWatches() || affected.everything) affected.add(this.allKeys());
    return [...affected.keys];
  }

  /** Returns whether the watched kinds changed. */
  #refreshWatches(): boolean {
    const store = this.#store;
    const byPack = this.#packs.map(({ watches }) =>
      typeof watches === "function" ? ifKnown(() => watches(store)) : watches,
    );
    const { resources } = store;
    if (resources === this.#watchedAs && this.#watchedByPack?.every((kinds, i) => kinds === byPack[i])) return false;
    this.#watchedAs = resources;
    this.#watchedByPack = byPack;

    const watched = new KindMap<Kind>();
    for (const kind of [NAMESPACE, CRD, ...byPack.flatMap((kinds) => kinds ?? [])]) {
      const resource = resources.of(kind);
      watched.set(kind, resource ? kindOf(resource) : { apiVersion: kind.apiVersion, kind: kind.kind });
    }
    if (deepEqual(watched.values(), this.watches)) return false;
    for (const kind of this.watches) if (!watched.get(kind)) store.forget(kind);
    store.watched = watched;
    this.watches = Object.freeze(watched.values());
    return true;
  }
}
