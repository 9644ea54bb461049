import { placed } from "./admission/request.ts";
import { type Change, ifKnown, subtreeOf } from "./cluster/cluster.ts";
import type { Namespace } from "./cluster/namespace.ts";
import type { Store } from "./cluster/store.ts";
import { hasEnvelope, salvage } from "./envelope.ts";
import type { Fault } from "./fault.ts";
import { deepEqual } from "./json.ts";
import { KindMap } from "./kind-map.ts";
import { CRD, isKind, type Kind, type KubeObject, NAMESPACE } from "./object.ts";
import { ownershipOf } from "./owned/marks.ts";
import type { Kinds } from "./pack.ts";
import type { Planner } from "./planning/planner.ts";
import { kindOf, type Resources } from "./resources.ts";
import { asItemOf, storedForm } from "./stored-form.ts";

/** Planning a chain costs the square of its length. Namespaces below this depth count as never planned. */
const DEEPEST_LEARNT = 100;

function depthOf(namespace: Namespace | undefined): number {
  let depth = 0;
  for (let at = namespace; at && depth <= DEEPEST_LEARNT; at = at.parent) depth++;
  return depth;
}

/** Takes the host's objects into the store, and works out what to watch and what to plan again. */
export class Intake {
  watches: readonly Kind[] = [];
  readonly #store: Store;
  readonly #resources: Resources;
  /** Absent if the host plans every key that it is given, so that nothing has to be made up for. */
  readonly #planner: Planner | undefined;
  readonly #wanted: readonly (Kinds | undefined)[];
  /** What each of `#wanted` last came to, and the resources that gave those kinds their versions. */
  #lastWanted: readonly (readonly Kind[] | undefined)[] | undefined;
  #watchedAs: Resources | undefined;
  #hasLearntReads = false;

  constructor(store: Store, resources: Resources, objects: Iterable<unknown>, planner: Planner | undefined) {
    this.#store = store;
    this.#resources = resources;
    this.#planner = planner;
    this.#wanted = store.packs.flatMap((pack) => [pack.watches, ownershipOf(pack)?.kinds]);
    for (const value of objects) store.load(this.#read(value));
    this.#refreshWatches();
    store.planned.takeAffected();
  }

  upsert(value: unknown): string[] {
    const object = this.#read(value);
    this.#noteVersionOf(object);
    return this.#apply([{ object, before: this.#held(object), after: object }]);
  }

  remove(value: unknown): string[] {
    const named = placed(hasEnvelope(value) ? value : salvage(value), this.#resources);
    this.#noteVersionOf(named);
    const object = this.#held(named);
    const { uid } = named.metadata;
    if (!object || (uid && object.metadata.uid && uid !== object.metadata.uid)) return [];
    return this.#apply([{ object, before: object, after: undefined }]);
  }

  sync(kind: Kind, list: Iterable<unknown>, version: string | undefined): string[] {
    // Read it all first, so that a list that cannot be read leaves the kind as it was.
    const objects = [...list].map((item) => this.#read(asItemOf(kind, item)));
    const gone = new Set(this.#store.held(kind)?.values());
    const changes: Change[] = [];
    for (const object of objects) {
      const before = this.#held(object);
      if (before) gone.delete(before);
      const isUnchanged = !this.#store.isMalformed(object) && deepEqual(before, object);
      if (!isUnchanged) changes.push({ object, before, after: object });
    }
    for (const object of gone) changes.push({ object, before: object, after: undefined });
    this.#store.shelf(kind).heard = Number(version) || Number.POSITIVE_INFINITY;
    return this.#apply(changes, kind);
  }

  doubt(kind: Kind): string[] {
    this.#store.setSynced(kind, false);
    return this.#apply([]);
  }

  allKeys(): Set<string> {
    const keys = new Set(["", ...this.#store.namespaceNames()]);
    for (const { metadata } of this.#store.malformed.keys()) keys.add(metadata.namespace ?? "");
    return keys;
  }

  readonly #noteMalformed = (object: KubeObject, fault: Fault): void => {
    this.#store.malformed.set(object, fault);
  };

  /** A watch brings a kind's changes in order, so all that came before this one have been heard. */
  #noteVersionOf(object: KubeObject): void {
    const shelf = this.#store.shelf(object);
    shelf.heard = Math.max(shelf.heard, Number(object.metadata.resourceVersion) || 0);
  }

  #read(value: unknown): KubeObject {
    return storedForm(value, this.#resources, this.#noteMalformed);
  }

  #held(object: KubeObject): KubeObject | undefined {
    return this.#store.held(object)?.get(object.metadata.name, object.metadata.namespace);
  }

  #apply(changes: readonly Change[], synced?: Kind): string[] {
    const store = this.#store;
    const isFirstList = synced !== undefined && !store.isSynced(synced);
    if (!isFirstList && changes.some(({ object }) => store.isSynced(object))) this.#learnReads();
    // What was dropped to make room, while planning or judging.
    store.tracker.dropStale();
    for (const change of changes) {
      const { object, before } = change;
      const home = object.metadata.namespace ?? "";
      const isMalformed = store.isMalformed(object) || (before !== undefined && store.isMalformed(before));
      store.write(change);
      if (isMalformed || (home !== "" && store.isWatched(object))) store.planned.drop(home);
    }
    if (synced) store.setSynced(synced, true);
    this.#refreshWatches();

    const { keys, everything } = store.planned.takeAffected();
    if (everything) this.#hasLearntReads = false;
    for (const key of everything ? this.allKeys() : this.#unplannedAround(changes)) keys.add(key);
    return [...keys];
  }

  /** Which keys a change affects follows from what their planners read, so those that never ran do so now. */
  #learnReads(): void {
    if (!this.#planner || this.#hasLearntReads) return;
    this.#hasLearntReads = true;
    const draft = this.#planner.draftOn(this.#store);
    for (const key of this.allKeys()) {
      const depth = depthOf(ifKnown(() => this.#store.namespace(key)));
      if (depth <= DEEPEST_LEARNT && !this.#store.planned.has(key)) this.#planner.planStored(key, draft);
    }
  }

  /** A key that was handed out and not planned since has no reads to go by, so it is handed out again if it is near. */
  #unplannedAround(changes: readonly Change[]): string[] {
    if (!this.#planner) return [];
    const store = this.#store;
    const watched = changes.filter(({ object }) => store.isWatched(object));
    const homes = new Set(
      watched.map(({ object }) => (isKind(object, NAMESPACE) ? object.metadata.name : object.metadata.namespace)),
    );
    const around = (home: string | undefined) =>
      home ? ["", ...(ifKnown(() => subtreeOf(store, home)) ?? [])] : [...this.allKeys()];
    return [...homes].flatMap(around).filter((key) => !store.planned.has(key));
  }

  #refreshWatches(): void {
    const store = this.#store;
    const wanted = this.#wanted.map((kinds) => (typeof kinds === "function" ? ifKnown(() => kinds(store)) : kinds));
    const { resources } = store;
    if (resources === this.#watchedAs && this.#lastWanted?.every((kinds, i) => kinds === wanted[i])) return;
    this.#watchedAs = resources;
    this.#lastWanted = wanted;

    const watched = new KindMap<Kind>();
    for (const kind of [NAMESPACE, CRD, ...wanted.flatMap((kinds) => kinds ?? [])]) {
      const resource = resources.of(kind);
      watched.set(kind, resource ? kindOf(resource) : { apiVersion: kind.apiVersion, kind: kind.kind });
    }
    if (deepEqual(watched.values(), this.watches)) return;
    store.watch(watched);
    this.watches = Object.freeze(watched.values());
  }
}
