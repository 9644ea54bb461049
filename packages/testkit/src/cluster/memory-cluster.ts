import {
  type Action,
  applyPatch,
  type Condition,
  type Decision,
  describeTarget,
  type Engine,
  type EngineOptions,
  isKind,
  isTerminating,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type Operation,
  type Target,
  targetOf,
  type WriteOperation,
  withValue,
} from "@espalier/core";
import {
  compareConditions,
  envelopeFault,
  hasEnvelope,
  quote,
  toSteps,
  withServerDefaults,
} from "@espalier/core/helpers";
import { standardPacks } from "@espalier/rules";
import { type Actor, credentialsOf } from "./actor.ts";
import { admitPriority, SYSTEM_CLASSES } from "./api-server.ts";
import { Storage } from "./storage.ts";

export interface ClusterOptions extends Partial<EngineOptions> {
  /** Whether stored objects get a `uid` and a `resourceVersion`. They do unless this is false. */
  readonly stamps?: boolean;
  /** Called for each planned write as it is applied. */
  readonly onAction?: (action: Action) => void;
}

export interface WriteOptions extends Actor {
  /** Store without Espalier's admission, as when its webhook is down. */
  readonly bypass?: boolean;
  /** For an update: the subresource that it goes through, such as `status`. */
  readonly subresource?: string;
}

const CONTROLLER = "system:serviceaccount:espalier:controller";

const SERVER_OWNED = ["uid", "resourceVersion", "deletionTimestamp"];

function answer(code: number, message?: string, path?: string): Decision {
  const violations = message === undefined ? [] : [{ rule: "kubernetes", message, ...(path && { path }) }];
  return { allowed: code === 200, code, violations, warnings: [], patch: [], unanswered: [] };
}

function checked(value: object): KubeObject {
  if (hasEnvelope(value)) return withServerDefaults(value);
  throw new Error(`not a Kubernetes object: ${envelopeFault(value)?.message}`);
}

/** A plan's patch only sets and removes keys of maps, so it can share all else with the stored object. */
function patched(object: KubeObject, patch: readonly Operation[]): KubeObject {
  return patch.reduce(
    (result, step) => withValue(result, toSteps(step.path), "value" in step ? step.value : undefined),
    object,
  );
}

/** A write to `status` changes the status and the metadata, and nothing else. */
function throughSubresource(written: KubeObject, stored: KubeObject, subresource: string | undefined): KubeObject {
  if (subresource !== "status") return written;
  return withValue({ ...stored, metadata: written.metadata }, ["status"], written.status);
}

/** An API server, a webhook and a controller in one. It settles after every write. */
export class MemoryCluster {
  readonly engine: Engine;
  readonly #storage: Storage;
  readonly #controller: Actor;
  readonly #onAction: ClusterOptions["onAction"];
  /** By key, as it was last planned. */
  readonly #conditions = new Map<string, Condition[]>();

  /** `objects` are stored without admission. Without `packs`, the standard ones are used. */
  constructor({ objects = [], packs = standardPacks(), stamps = true, onAction, ...options }: ClusterOptions = {}) {
    const trustedUsers = options.trustedUsers?.length ? options.trustedUsers : [CONTROLLER];
    const all = [...SYSTEM_CLASSES, ...[...objects].map(checked)];
    this.#storage = new Storage({ ...options, packs, trustedUsers }, all, stamps);
    this.#controller = { user: trustedUsers[0] };
    this.#onAction = onAction;
    this.engine = this.#storage.engine;
    this.#settle();
  }

  get(target: Target): KubeObject | undefined {
    return this.#storage.get(target);
  }

  /** Every object, or those of one kind. */
  list(kind?: string | Kind): KubeObject[] {
    const all = this.#storage.all();
    return kind === undefined
      ? all
      : all.filter((object) => (typeof kind === "string" ? object.kind === kind : isKind(object, kind)));
  }

  conditions(): Condition[] {
    return [...this.#conditions.values()].flat().sort(compareConditions);
  }

  create(object: object, options: WriteOptions = {}): Decision {
    return this.#settled(this.#write("CREATE", checked(object), options));
  }

  /** Replaces the whole object. */
  update(object: object, options: WriteOptions = {}): Decision {
    return this.#settled(this.#write("UPDATE", checked(object), options));
  }

  /** Only the object's identity is read. */
  delete(object: object, options: WriteOptions = {}): Decision {
    return this.#settled(this.#write("DELETE", checked(object), options));
  }

  #write(operation: WriteOperation, written: KubeObject, options: WriteOptions): Decision {
    const storage = this.#storage;
    const target = targetOf(written);
    const stored = storage.get(target);
    if (operation === "CREATE") return this.#create(written, stored, options);
    if (!stored) return answer(404, `${describeTarget(target)} not found`);
    if (operation === "DELETE") {
      const decision = this.#admit(operation, stored, stored, options).decision;
      if (decision.allowed) storage.delete(stored);
      return decision;
    }
    const keep = (object: KubeObject, field: string) =>
      object.metadata[field] === stored.metadata[field]
        ? object
        : withValue(object, ["metadata", field], stored.metadata[field]);
    const { decision, object } = this.#admit(
      operation,
      SERVER_OWNED.reduce(keep, throughSubresource(written, stored, options.subresource)),
      stored,
      options,
    );
    if (decision.allowed) storage.put(object);
    return decision;
  }

  #create(written: KubeObject, stored: KubeObject | undefined, options: WriteOptions): Decision {
    const { cluster } = this.engine;
    const { namespace } = written.metadata;
    const home = namespace ? cluster.get(NAMESPACE, namespace) : undefined;
    if (home && isTerminating(home)) return answer(403, `namespace ${quote(home.metadata.name)} is being terminated`);
    const first = admitPriority(written, cluster);
    if (first.refusal) return answer(403, first.refusal.message, first.refusal.path);

    const { decision, object } = this.#admit("CREATE", first.pod, undefined, options);
    if (!decision.allowed) return decision;
    // The built-in admission runs again on what a webhook changed.
    const { pod, refusal } = admitPriority(object, cluster);
    if (refusal) return answer(403, refusal.message, refusal.path);
    if (namespace && !home) return answer(404, `namespace ${quote(namespace)} not found`);
    if (stored) return answer(409, `${describeTarget(targetOf(stored))} already exists`);
    this.#storage.put(pod);
    return decision;
  }

  #admit(
    operation: WriteOperation,
    object: KubeObject,
    oldObject: KubeObject | undefined,
    options: WriteOptions,
  ): { decision: Decision; object: KubeObject } {
    if (options.bypass) return { decision: answer(200), object };
    const { userInfo, can } = credentialsOf(options);
    const decision = this.engine.admit(
      { operation, object, oldObject, userInfo, subResource: options.subresource },
      { can },
    );
    return { decision, object: decision.patch.length > 0 ? applyPatch(object, decision.patch) : object };
  }

  /** The plan's writes pass through admission like any other. */
  #apply(action: Action): Condition[] {
    const stored = this.get(action.target);
    let decision: Decision;
    if (action.type === "create") decision = this.#write("CREATE", withServerDefaults(action.object), this.#controller);
    else if (!stored) return [];
    else if (action.type === "delete") decision = this.#write("DELETE", stored, this.#controller);
    else
      decision = this.#write("UPDATE", patched(stored, action.patch), {
        ...this.#controller,
        subresource: action.subresource,
      });
    if (decision.allowed) this.#onAction?.(action);
    const write = `${action.type} ${describeTarget(action.target)} (${action.reason})`;
    return decision.violations
      .slice(0, 1)
      .map(({ message }) => ({ target: action.target, reason: "WriteFailed", message: `cannot ${write}: ${message}` }));
  }

  #settled(decision: Decision): Decision {
    this.#settle();
    return decision;
  }

  #settle(): void {
    const { queue } = this.#storage;
    // A chain of anchors takes a few rounds for each link. A planner that fights itself takes more than any chain.
    let roundsLeft = 100 + 10 * this.#storage.namespaceCount;
    while (queue.size > 0 || this.#advanceTermination()) {
      let last: Action | undefined;
      for (const key of [...queue]) {
        queue.delete(key);
        const { actions, conditions } = this.engine.plan([key]);
        const all = [...conditions, ...actions.flatMap((action) => this.#apply(action))];
        if (all.length > 0) this.#conditions.set(key, all);
        else this.#conditions.delete(key);
        last = actions[0] ?? last;
      }
      if (last && roundsLeft-- === 0) {
        throw new Error(
          `the plan does not settle: it keeps asking to ${last.type} ${describeTarget(last.target)} (${last.reason})`,
        );
      }
    }
  }

  /** The namespace controller's part: empties terminating namespaces, and removes those that are empty. */
  #advanceTermination(): boolean {
    const storage = this.#storage;
    let advanced = false;
    for (const name of [...storage.terminating]) {
      const namespace = this.engine.cluster.get(NAMESPACE, name);
      const contents = storage.in(name);
      for (const object of contents.filter((held) => !isTerminating(held))) {
        storage.delete(object);
        advanced = true;
      }
      if (namespace && contents.length === 0 && !namespace.metadata.finalizers?.length) {
        storage.drop(namespace);
        advanced = true;
      }
    }
    return advanced;
  }
}
