import {
  type Engine,
  identityOf,
  isKind,
  isTerminating,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type Target,
  targetOf,
  withValue,
} from "@espalier/core";

/** No clock runs here, so every deletion happens at this moment. */
const DELETED_AT = "2000-01-01T00:00:00Z";

/** The in-memory cluster's etcd. It tells an engine of every change as the change is made. */
export class Storage {
  readonly terminating = new Set<string>();
  /** Where a quota may have to be counted again. One that comes with its status has been counted. */
  readonly changedNamespaces = new Set<string>();
  /** Told of each object that is stored or dropped. */
  onChange: ((object: KubeObject, isDropped: boolean) => void) | undefined;
  readonly #byNamespace = new Map<string, Map<string, KubeObject>>();
  readonly #stamps: boolean;
  #revision = 0;
  #engine: Engine | undefined;
  #onAffected: (keys: readonly string[]) => void = () => {};

  constructor(objects: readonly KubeObject[], stamps: boolean) {
    this.#stamps = stamps;
    for (const object of objects) this.#shelve(this.#stamped(object));
    for (const { kind, metadata, status } of objects) {
      if (kind === "ResourceQuota" && !status) this.changedNamespaces.add(metadata.namespace ?? "");
    }
  }

  /** Takes the engine that was made from `all()`. */
  connect(engine: Engine, onAffected: (keys: readonly string[]) => void): void {
    this.#engine = engine;
    this.#onAffected = onAffected;
  }

  get revision(): number {
    return this.#revision;
  }

  get engine(): Engine {
    if (!this.#engine) throw new Error("the storage has no engine yet");
    return this.#engine;
  }

  /** How many namespaces hold anything. */
  get namespaceCount(): number {
    return this.#byNamespace.size;
  }

  get(target: Target): KubeObject | undefined {
    return this.#byNamespace.get(target.namespace ?? "")?.get(identityOf(target));
  }

  in(namespace: string): KubeObject[] {
    return [...(this.#byNamespace.get(namespace)?.values() ?? [])];
  }

  all(): KubeObject[] {
    return [...this.#byNamespace.keys()].flatMap((namespace) => this.in(namespace));
  }

  /** An object that is being deleted goes with its last finalizer. */
  put(object: KubeObject): void {
    if (isTerminating(object) && !object.metadata.finalizers?.length && !isKind(object, NAMESPACE)) this.drop(object);
    else {
      const stored = this.#shelve(this.#stamped(object));
      this.changedNamespaces.add(object.metadata.namespace ?? "");
      this.#tell(() => this.engine.upsert(stored));
      this.onChange?.(stored, false);
    }
  }

  /** Finalizers hold a deletion, and a namespace waits for its contents. */
  delete(object: KubeObject): void {
    if (!object.metadata.finalizers?.length && !isKind(object, NAMESPACE)) this.drop(object);
    else if (!isTerminating(object))
      this.put({ ...object, metadata: { ...object.metadata, deletionTimestamp: DELETED_AT } });
  }

  drop(object: KubeObject): void {
    this.#byNamespace.get(object.metadata.namespace ?? "")?.delete(identityOf(targetOf(object)));
    if (isKind(object, NAMESPACE)) this.terminating.delete(object.metadata.name);
    this.changedNamespaces.add(object.metadata.namespace ?? "");
    this.#tell(() => this.engine.remove(object));
    this.onChange?.(this.#stamped(object), true);
  }

  #stamped(object: KubeObject): KubeObject {
    if (!this.#stamps) return object;
    this.#revision++;
    const resourceVersion = String(this.#revision);
    const uid = object.metadata.uid || `00000000-0000-4000-9000-${resourceVersion.padStart(12, "0")}`;
    return {
      ...object,
      metadata: withValue(withValue(object.metadata, ["uid"], uid), ["resourceVersion"], resourceVersion),
    };
  }

  #shelve(object: KubeObject): KubeObject {
    const { name, namespace = "" } = object.metadata;
    const shelf = this.#byNamespace.get(namespace) ?? new Map<string, KubeObject>();
    this.#byNamespace.set(namespace, shelf.set(identityOf(targetOf(object)), object));
    if (isKind(object, NAMESPACE) && isTerminating(object)) this.terminating.add(name);
    return object;
  }

  #tell(change: () => string[]): void {
    const watched = this.engine.watches();
    this.#onAffected(change());
    if (this.engine.watches() === watched) return;
    // The engine forgets a kind that it stops watching, but this cluster always knows everything.
    for (const kind of watched) if (!this.engine.cluster.isSynced(kind)) this.#relist(kind);
  }

  #relist(kind: Kind): void {
    const list = this.all().filter((object) => isKind(object, kind));
    this.#onAffected(this.engine.sync(kind, list));
  }
}
