import { applyPatch, createEngine } from "espalier";

const DELETED_AT = "2025-01-01T00:00:00Z";
const CONTROLLER = { userInfo: { username: "bot" } };

const keyOf = ({ kind, metadata }) => `${kind} ${metadata.namespace ?? ""}/${metadata.name}`;
const withMetadata = (object, fields) => ({ ...object, metadata: { ...object.metadata, ...fields } });

/**
 * An API server that never settles by itself. A write is judged and stored in two steps, so that several can be judged
 * against one state, and the controller and the namespace controller each move one step at a time.
 */
export class RacingCluster {
  #objects = new Map();
  #queue = new Set();
  #revision = 0;

  constructor(packs, objects) {
    for (const object of objects) this.#objects.set(keyOf(object), this.#stamped(object));
    this.engine = createEngine({ packs, objects: this.list(), trustedUsers: ["bot"] });
  }

  get(kind, name, namespace = "") {
    return this.#objects.get(`${kind} ${namespace}/${name}`);
  }

  list(kind?) {
    return [...this.#objects.values()].filter((object) => kind === undefined || object.kind === kind);
  }

  /** Admits a write, and returns the function that stores it. Nothing, if the write is refused. */
  judge({ operation, object, subResource }, { userInfo, can }) {
    const oldObject = this.#objects.get(keyOf(object));
    if ((operation === "CREATE") === (oldObject !== undefined)) return undefined;
    const decision = this.engine.admit({ operation, object, oldObject, subResource, userInfo }, { can });
    if (decision.code === 500) throw new Error(decision.violations[0].message);
    if (!decision.allowed) return undefined;
    const admitted = decision.patch.length > 0 ? applyPatch(object, decision.patch) : object;
    return () => {
      // The API server stores nothing over an object that changed while the webhook was deciding.
      if (this.#objects.get(keyOf(object)) !== oldObject) return;
      if (operation === "DELETE") this.#delete(oldObject);
      else if (operation === "UPDATE" || this.#takesObjects(object.metadata.namespace)) this.#put(admitted);
    };
  }

  /** Applies the first action that some waiting key has. Returns whether there was one. */
  stepController(choice) {
    while (this.#queue.size > 0) {
      const key = [...this.#queue][choice % this.#queue.size];
      const { actions } = this.engine.plan([key]);
      if (actions.length === 0) {
        this.#queue.delete(key);
        continue;
      }
      this.#apply(actions[choice % actions.length]);
      return true;
    }
    return false;
  }

  /** Deletes one object of a terminating namespace, or the namespace once it is empty. */
  stepTermination(choice) {
    const ending = this.list("Namespace").filter(({ metadata }) => metadata.deletionTimestamp);
    const steps = ending.flatMap((namespace) => {
      const contents = this.list().filter(({ metadata }) => metadata.namespace === namespace.metadata.name);
      if (contents.length === 0 && !namespace.metadata.finalizers?.length) return [() => this.#drop(namespace)];
      return contents.filter(({ metadata }) => !metadata.deletionTimestamp).map((each) => () => this.#delete(each));
    });
    steps[choice % steps.length]?.();
    return steps.length > 0;
  }

  settle() {
    for (let round = 0; round < 300; round++) {
      const keys = [...this.#queue];
      this.#queue.clear();
      const { actions } = this.engine.plan(keys);
      for (const action of actions) this.#apply(action);
      if (this.#queue.size === 0 && !this.stepTermination(0)) return;
    }
    throw new Error("the cluster does not settle");
  }

  #apply(action) {
    const { kind, name, namespace } = action.target;
    const stored = this.get(kind, name, namespace);
    const operation = { create: "CREATE", patch: "UPDATE", delete: "DELETE" }[action.type];
    const object = action.patch ? applyPatch(stored, action.patch) : (action.object ?? stored);
    this.judge({ operation, object }, CONTROLLER)?.();
  }

  #takesObjects(namespace) {
    const home = namespace && this.get("Namespace", namespace);
    return !namespace || (home && !home.metadata.deletionTimestamp);
  }

  #stamped(object) {
    this.#revision++;
    return withMetadata(object, {
      uid: object.metadata.uid ?? `u${this.#revision}`,
      resourceVersion: `${this.#revision}`,
    });
  }

  #put(object) {
    const { deletionTimestamp, finalizers } = object.metadata;
    if (deletionTimestamp && !finalizers?.length && object.kind !== "Namespace") return this.#drop(object);
    const stored = this.#stamped(object);
    this.#objects.set(keyOf(stored), stored);
    for (const key of this.engine.upsert(stored)) this.#queue.add(key);
  }

  #delete(object) {
    if (!object.metadata.deletionTimestamp) this.#put(withMetadata(object, { deletionTimestamp: DELETED_AT }));
  }

  #drop(object) {
    this.#objects.delete(keyOf(object));
    for (const key of this.engine.remove(object)) this.#queue.add(key);
  }
}
