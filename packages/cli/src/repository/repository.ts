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
import { compareText, deepEqual, hasEnvelope, withServerDefaults } from "@espalier/core/helpers";
import { MemoryCluster } from "@espalier/testkit";
import {
  type FileOptions,
  forEachOrThrow,
  InputError,
  isMeantAsObject,
  type Manifest,
  manifestsIn,
  type Place,
  readFiles,
} from "@espalier/testkit/helpers";

export interface Inputs {
  readonly manifests: readonly Manifest[];
  /** Files in folders that hold no Kubernetes object. */
  readonly skipped: number;
}

/** Throws an {@link InputError} that lists every file that cannot be used. RatedViolation no object at all is one too. */
export function readInputs(paths: readonly string[], options: FileOptions, mayBeEmpty = false): Inputs {
  const manifests: Manifest[] = [];
  const skipped = readFiles(paths, options, isMeantAsObject, (documents) => {
    forEachOrThrow(documents, (document) => {
      for (const manifest of manifestsIn(document)) {
        const { name, generateName } = manifest.object.metadata;
        if (!name && !generateName)
          throw new InputError({ ...placeOf(manifest, "/metadata"), message: "metadata.name: the object has no name" });
        manifests.push(manifest);
      }
    });
  });
  if (manifests.length === 0 && paths.length > 0 && !mayBeEmpty) {
    throw new InputError({ message: `found no Kubernetes object in ${paths.join(", ")}` });
  }
  return { manifests, skipped };
}

export function placeOf(manifest: Manifest, path: FieldPath = []): Place {
  return { file: manifest.file, ...manifest.locate(path) };
}

/** A manifest, and its object as the API server would hold it. */
export interface Entry {
  readonly manifest: Manifest;
  readonly object: KubeObject;
  /** From `--cluster`, rather than from a PATH. */
  readonly existing: boolean;
}

export interface RepositoryOptions {
  readonly engine: EngineOptions;
  /** For manifests that name none. */
  readonly namespace: string;
  /** Told how many writes the controller has made while the cluster settles. */
  readonly onProgress?: (writes: number) => void;
}

/** Manifests laid over existing objects as a cluster's desired state, and that state once it has settled. */
export class Repository {
  /** The manifests, without exact repeats. */
  readonly desired: Entry[] = [];
  readonly existing: readonly Entry[];
  /** Pairs of different manifests that have one identity. The second is the one that counts. */
  readonly duplicates: [Entry, Entry][] = [];
  /** What the controller wrote on the way to the settled state. */
  readonly journal: Action[] = [];
  readonly options: RepositoryOptions;
  readonly #entries = new Map<string, Entry>();
  #settled: MemoryCluster | undefined;

  constructor(manifests: readonly Manifest[], existing: readonly Manifest[], options: RepositoryOptions) {
    this.options = options;
    const definitions = [...existing, ...manifests].map(({ object }) => object).filter((object) => isKind(object, CRD));
    const { resources } = createEngine({ ...options.engine, objects: definitions }).cluster;
    const toEntry = (manifest: Manifest, isExisting: boolean): Entry => ({
      manifest,
      object: withServerDefaults(placed(manifest.object, resources, options.namespace)),
      existing: isExisting,
    });

    this.existing = existing.map((manifest) => toEntry(manifest, true));
    for (const entry of this.existing) this.#entries.set(identityOf(targetOf(entry.object)), entry);
    const rivals = new Map<string, Entry[]>();
    for (const entry of manifests.map((manifest) => toEntry(manifest, false))) {
      // An object with a `generateName` is judged, but has no identity to be stored under.
      if (!entry.object.metadata.name) {
        this.desired.push(entry);
        continue;
      }
      const key = identityOf(targetOf(entry.object));
      const first = this.#entries.get(key);
      if (first && !first.existing) {
        const same = rivals.get(key) ?? [first];
        if (same.some(({ object }) => deepEqual(object, entry.object))) continue;
        rivals.set(key, [...same, entry]);
      } else this.#entries.set(key, entry);
      this.desired.push(entry);
    }
    // The winner is chosen by content, so that the order of the files changes nothing.
    for (const [key, same] of rivals) {
      const [winner, ...losers] = same.sort((a, b) => compareText(JSON.stringify(a.object), JSON.stringify(b.object)));
      if (!winner) continue;
      this.#entries.set(key, winner);
      for (const loser of losers) this.duplicates.push([loser, winner]);
    }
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
    this.#settled ??= new MemoryCluster({ ...this.options.engine, objects: this.objects, stamps: false, onAction });
    return this.#settled;
  }

  get engine(): Engine {
    return this.settled.engine;
  }

  entryFor(target: Target): Entry | undefined {
    return this.#entries.get(identityOf(target));
  }

  /** Where a field of this object was written. Nowhere, if the controller made the object. */
  placeOf(target: Target, path?: FieldPath): Place {
    const entry = this.entryFor(target);
    return entry ? placeOf(entry.manifest, path) : {};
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
