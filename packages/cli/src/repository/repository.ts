import {
  type Action,
  CRD,
  createEngine,
  type Engine,
  type EngineOptions,
  type FieldPath,
  identityOf,
  isKind,
  type KubeObject,
  type Resources,
  type Target,
  targetOf,
  withValue,
} from "@espalier/core";
import { addTo, compareText, deepEqual, hasEnvelope, withServerDefaults } from "@espalier/core/helpers";
import { withHeadStart } from "@espalier/rules";
import { MemoryCluster } from "@espalier/testkit";
import type { Definition, Location } from "../input/definition.ts";
import { nearestTo } from "../input/routes.ts";

/** A definition, and its object as the API server would hold it. */
export interface Entry {
  readonly definition: Definition;
  readonly object: KubeObject;
  /** From `--cluster`, rather than from a PATH. */
  readonly existing: boolean;
  /** It and the others that give just this object. */
  readonly definitions: Definition[];
}

export interface RepositoryOptions {
  readonly engine: EngineOptions;
  /** For manifests that name none. */
  readonly namespace: string;
  /** Whether every write on the way to the settled state must be in the journal. */
  readonly needsJournal?: boolean;
  /** Told how many writes the controller has made while the cluster settles. */
  readonly onProgress?: (writes: number) => void;
}

export function keyOf({ object }: Entry): string {
  return identityOf(targetOf(object));
}

/** Lays definitions over existing objects. */
export function repositoryOf(
  definitions: readonly Definition[],
  existing: readonly Definition[],
  options: RepositoryOptions,
): Repository {
  const crds = [...existing, ...definitions].map(({ object }) => object).filter((object) => isKind(object, CRD));
  const { resources } = createEngine({ ...options.engine, objects: crds }).cluster;
  const toEntry = (definition: Definition, isExisting: boolean): Entry => ({
    definition,
    object: withServerDefaults(placed(definition.object, resources, options.namespace)),
    existing: isExisting,
    definitions: [definition],
  });
  const stored = existing.map((definition) => toEntry(definition, true));
  const isStored = (entry: Entry) => stored.some((other) => keyOf(other) === keyOf(entry));

  const desired: Entry[] = [];
  const byIdentity = new Map<string, Entry[]>();
  for (const entry of definitions.map((definition) => toEntry(definition, false))) {
    if (entry.definition.isFallback && isStored(entry)) continue;
    const key = keyOf(entry);
    const same = byIdentity.get(key)?.find(({ object }) => deepEqual(object, entry.object));
    if (same) same.definitions.push(entry.definition);
    else desired.push(entry);
    // An object with a `generateName` is judged, but has no identity to be stored under.
    if (!same && entry.object.metadata.name) addTo(byIdentity, key, entry);
  }
  const alternatives = [...byIdentity.values()].filter((entries) => entries.length > 1).map(inFixedOrder);
  return new Repository({ desired, existing: stored, alternatives }, options);
}

/** So that the order of the arguments changes nothing. */
function inFixedOrder(entries: readonly Entry[]): Entry[] {
  const contentOf = ({ object }: Entry) => JSON.stringify(object);
  return entries.toSorted(
    (a, b) => compareText(a.definition.route, b.definition.route) || compareText(contentOf(a), contentOf(b)),
  );
}

interface Entries {
  /** The manifests, without exact repeats. */
  readonly desired: readonly Entry[];
  readonly existing: readonly Entry[];
  /** Groups of different manifests that have one identity. The first of each is the one that is stored. */
  readonly alternatives: readonly (readonly Entry[])[];
}

/** Manifests laid over existing objects as a cluster's desired state, and that state once it has settled. */
export class Repository implements Entries {
  readonly desired: readonly Entry[];
  readonly existing: readonly Entry[];
  readonly alternatives: readonly (readonly Entry[])[];
  /** What the controller wrote on the way to the settled state. */
  readonly journal: Action[] = [];
  readonly options: RepositoryOptions;
  readonly #entries = new Map<string, Entry>();
  #settled: MemoryCluster | undefined;
  #running: Engine | undefined;

  constructor({ desired, existing, alternatives }: Entries, options: RepositoryOptions) {
    this.desired = desired;
    this.existing = existing;
    this.alternatives = alternatives;
    this.options = options;
    for (const entry of [...existing, ...desired, ...alternatives.flatMap((group) => group.slice(0, 1))]) {
      if (entry.object.metadata.name) this.#entries.set(keyOf(entry), entry);
    }
  }

  /** The same, with of each group of alternatives the one that lies nearest to this route. */
  seenFrom(route: string): Repository {
    const alternatives = this.alternatives.map((group) => {
      const ways = group.flatMap((entry) => entry.definitions.map((each) => ({ route: each.route, entry })));
      const nearest = nearestTo(route, ways).map(({ entry }) => entry);
      return [...new Set([...nearest, ...group])];
    });
    return this.with({ alternatives });
  }

  with(entries: Partial<Entries>): Repository {
    const { desired, existing, alternatives } = this;
    return new Repository({ desired, existing, alternatives, ...entries }, this.options);
  }

  /** The manifests that are stored, by identity. */
  get applied(): Map<string, Entry> {
    return new Map([...this.#entries].filter(([, { existing }]) => !existing));
  }

  /** The objects before the controller has written anything. */
  get objects(): KubeObject[] {
    const configured = [...(this.options.engine.objects ?? [])].filter(hasEnvelope);
    return [...configured, ...[...this.#entries.values()].map(({ object }) => object)];
  }

  get settled(): MemoryCluster {
    const onAction = (action: Action) => {
      this.journal.push(action);
      this.options.onProgress?.(this.journal.length);
    };
    this.#settled ??= new MemoryCluster({
      ...this.options.engine,
      objects: this.#startingObjects(),
      stamps: false,
      admitsPlan: false,
      onAction,
    });
    return this.#settled;
  }

  #startingObjects(): readonly KubeObject[] {
    const { engine, needsJournal } = this.options;
    return needsJournal ? this.objects : withHeadStart(this.objects, createEngine({ ...engine, objects: [] }));
  }

  get engine(): Engine {
    return this.settled.engine;
  }

  /** Holds the existing objects just as they were dumped. Nothing if there are none. */
  get running(): Engine | undefined {
    if (this.existing.length === 0) return undefined;
    this.#running ??= createEngine({ ...this.options.engine, objects: this.existing.map(({ object }) => object) });
    return this.#running;
  }

  entryFor(target: Target): Entry | undefined {
    return this.#entries.get(identityOf(target));
  }

  /** Where a field of this object was written. Nowhere, if the controller made the object. */
  placeOf(target: Target, path?: FieldPath): Location {
    return this.entryFor(target)?.definition.locate(path) ?? {};
  }
}

/** kubectl gives a namespaced object the default namespace, and takes a cluster-scoped one's away. */
function placed(object: KubeObject, resources: Resources, fallback: string): KubeObject {
  const { name, namespace } = object.metadata;
  const namespaced = resources.of(object)?.namespaced;
  const wanted = namespaced === false ? undefined : namespace || fallback;
  const named = name ? object : withValue(object, ["metadata", "name"], "");
  return wanted === namespace ? named : withValue(named, ["metadata", "namespace"], wanted);
}
