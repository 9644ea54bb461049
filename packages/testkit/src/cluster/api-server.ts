import {
  type Action,
  applyPatch,
  type Cluster,
  type Decision,
  describeTarget,
  isKind,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type Operation,
  targetOf,
  valueAt,
  type WriteOperation,
  withValue,
} from "@espalier/core";
import { addTo, envelopeFault, hasEnvelope, quote, toSteps, withServerDefaults } from "@espalier/core/helpers";
import { resourceQuotaFaults, withDefaultClass, withResourceDefaults } from "@espalier/rules";
import { type Actor, credentialsOf } from "./actor.ts";
import { admitPriority } from "./priority.ts";
import { chargesFor, RESOURCE_QUOTA } from "./quota-admission.ts";
import type { Storage } from "./storage.ts";

export interface WriteOptions extends Actor {
  /** Store without Espalier's admission, as when its webhook is down. */
  readonly bypass?: boolean;
  /** For an update: the subresource that it goes through, such as `status`. */
  readonly subresource?: string;
}

const SERVER_OWNED = ["uid", "resourceVersion", "deletionTimestamp"];

function answer(code: number, message?: string, path?: string): Decision {
  const violations = message === undefined ? [] : [{ rule: "kubernetes", message, ...(path && { path }) }];
  return { allowed: code === 200, code, violations, warnings: [], patch: [], unanswered: [] };
}

export function checked(value: object): KubeObject {
  if (hasEnvelope(value)) return withServerDefaults(value);
  throw new Error(`not a Kubernetes object: ${envelopeFault(value)?.message}`);
}

/** A plan's patch only sets and removes keys of maps, so it can share all else with the stored object. */
function patched(object: KubeObject, patch: readonly Operation[]): KubeObject {
  // A deep namespace gets hundreds of labels at once, so each map is copied once for all its keys.
  const byMap = new Map<string, Operation[]>();
  for (const step of patch) addTo(byMap, step.path.slice(0, step.path.lastIndexOf("/")), step);
  let result = object;
  for (const [pointer, steps] of byMap) {
    const path = toSteps(pointer);
    const fields = new Map(Object.entries(valueAt(result, path) ?? {}));
    for (const step of steps) {
      const key = `${toSteps(step.path.slice(pointer.length))[0]}`;
      if ("value" in step) fields.set(key, step.value);
      else fields.delete(key);
    }
    result = withValue(result, path, Object.fromEntries(fields));
  }
  return result;
}

/** The kinds whose status is known here to be a subresource, which no other write changes. */
const WITH_GUARDED_STATUS = ["ResourceQuota", "HierarchicalResourceQuota"];

/** A write to `status` changes the status and the metadata, and nothing else. */
function throughSubresource(
  written: KubeObject,
  stored: KubeObject | undefined,
  subresource: string | undefined,
): KubeObject {
  if (subresource !== "status" || !stored)
    return WITH_GUARDED_STATUS.includes(written.kind) ? withValue(written, ["status"], stored?.status) : written;
  return withValue({ ...stored, metadata: written.metadata }, ["status"], written.status);
}

function withPodDefaults(object: KubeObject, cluster: Cluster): KubeObject {
  const { spec, metadata } = object;
  if (!isKind(object, { apiVersion: "v1", kind: "Pod" })) return object;
  const defaulted = withResourceDefaults(spec, metadata.namespace ?? "", cluster);
  return defaulted === spec ? object : { ...object, spec: defaulted };
}

/** The API server's part in a write, with Espalier as its webhook, and the namespace controller's. */
export class ApiServer {
  readonly storage: Storage;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** A planned write passes through admission like any other, and gets 409 if it is for another version. */
  apply(action: Action, controller: WriteOptions): Decision {
    if (action.type === "create") return this.write("CREATE", withServerDefaults(action.object), controller);
    const stored = this.storage.get(action.target);
    if (!stored) return answer(404, `${describeTarget(action.target)} not found`);
    const written = action.type === "patch" ? patched(stored, action.patch) : stored;
    const { uid = stored.metadata.uid, resourceVersion = stored.metadata.resourceVersion } =
      action.type === "patch" ? written.metadata : action.preconditions;
    if (uid !== stored.metadata.uid || resourceVersion !== stored.metadata.resourceVersion)
      return answer(409, `${describeTarget(action.target)} has been changed`);
    if (action.type === "delete") return this.write("DELETE", stored, controller);
    return this.write("UPDATE", written, { ...controller, subresource: action.subresource });
  }

  write(operation: WriteOperation, written: KubeObject, options: WriteOptions): Decision {
    const storage = this.storage;
    const target = targetOf(written);
    const stored = storage.get(target);
    if (operation === "CREATE") return this.#create(throughSubresource(written, undefined, undefined), stored, options);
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
    const refusal = decision.allowed && !options.subresource ? this.#charge(object, stored, options) : undefined;
    if (decision.allowed && !refusal) storage.put(object);
    return refusal ?? decision;
  }

  /** Kubernetes' quota admission, which comes last. Each charge is an update of its own, and passes through the webhook. */
  #charge(object: KubeObject, stored: KubeObject | undefined, { bypass }: WriteOptions): Decision | undefined {
    const [fault] = isKind(object, RESOURCE_QUOTA) ? resourceQuotaFaults(object) : [];
    if (fault) return answer(422, fault.message, fault.path);
    const charges = chargesFor(this.storage, object, stored);
    if (typeof charges === "string") return answer(403, charges);
    for (const quota of charges) {
      const decision = this.write("UPDATE", quota, { user: "system:apiserver", subresource: "status", bypass });
      if (!decision.allowed) return decision;
    }
    return undefined;
  }

  #create(written: KubeObject, stored: KubeObject | undefined, options: WriteOptions): Decision {
    const { cluster } = this.storage.engine;
    const { namespace } = written.metadata;
    const home = namespace ? cluster.get(NAMESPACE, namespace) : undefined;
    if (home && isTerminating(home)) return answer(403, `namespace ${quote(home.metadata.name)} is being terminated`);
    const first = admitPriority(withDefaultClass(withPodDefaults(written, cluster), cluster), cluster);
    if (first.refusal) return answer(403, first.refusal.message, first.refusal.path);

    const { decision, object } = this.#admit("CREATE", first.pod, undefined, options);
    if (!decision.allowed) return decision;
    // The built-in admission runs again on what a webhook changed.
    const { pod, refusal } = admitPriority(object, cluster);
    if (refusal) return answer(403, refusal.message, refusal.path);
    if (namespace && !home) return answer(404, `namespace ${quote(namespace)} not found`);
    const overQuota = this.#charge(pod, undefined, options);
    if (overQuota) return overQuota;
    if (stored) return answer(409, `${describeTarget(targetOf(stored))} already exists`);
    this.storage.put(pod);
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
    const decision = this.storage.engine.admit(
      { operation, object, oldObject, userInfo, subResource: options.subresource },
      { can },
    );
    for (const action of decision.writes ?? []) {
      const written = this.apply(action, { bypass: true });
      if (!written.allowed) return { decision: written, object };
    }
    return { decision, object: decision.patch.length > 0 ? applyPatch(object, decision.patch) : object };
  }

  /** The namespace controller's part: empties terminating namespaces, and removes those that are empty. */
  advanceTermination(): boolean {
    const storage = this.storage;
    let advanced = false;
    for (const name of [...storage.terminating]) {
      const namespace = storage.engine.cluster.get(NAMESPACE, name);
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
