import {
  type Change,
  type Cluster,
  ifKnown,
  requireNamespace,
  type TreeShape,
  type WhatIf,
} from "../cluster/cluster.ts";
import { type Ground, Namespace } from "../cluster/namespace.ts";
import { envelopeFault } from "../envelope.ts";
import { deepEqual, type Fields } from "../json.ts";
import { isKind, type KubeObject, NAMESPACE } from "../object.ts";
import { type FieldPath, type Operation, setField, toPointer, toSteps } from "../patch.ts";
import { patchAction } from "../planning/plan.ts";
import type { AccessCheck, Level, MutateContext, UserInfo, WriteOperation } from "../rule.ts";
import { isByCollector } from "./collector.ts";
import type { Can, Commitment, OnError, RatedViolation } from "./decision.ts";
import { type SubtreeLevels, strictestOf } from "./levels.ts";
import type { ActiveRule } from "./rule-set.ts";

/** A request whose objects are known to be well formed. */
export interface Write {
  readonly operation: WriteOperation;
  readonly object: KubeObject;
  readonly oldObject: KubeObject | undefined;
  readonly subresource: string | undefined;
  readonly userInfo: UserInfo;
  readonly trusted: boolean;
  readonly auditing: boolean;
  readonly answer: Can | undefined;
  readonly options?: Fields;
  readonly onError?: OnError;
  readonly webhook?: string;
  readonly isLenient?: boolean;
}

/** What the rules see of one write, and what they said about it. Nothing is worked out until a rule asks. */
export class Context implements MutateContext {
  readonly operation: WriteOperation;
  object: KubeObject;
  readonly oldObject: KubeObject | undefined;
  readonly subresource: string | undefined;
  readonly userInfo: UserInfo;
  readonly trusted: boolean;
  readonly auditing: boolean;
  readonly webhook: string | undefined;
  readonly options: Fields | undefined;
  readonly cluster: Ground;

  readonly violations: RatedViolation[] = [];
  readonly patch: Operation[] = [];
  readonly unanswered: AccessCheck[] = [];
  commitments: Commitment[] | undefined;
  /** How many access checks the writer has not passed. */
  failedChecks = 0;
  /** What the first rule said that refused the write for a missing right. */
  refusalForRights: readonly RatedViolation[] | undefined;
  /** The rule that is running. */
  active: ActiveRule | undefined;

  readonly onError: OnError | undefined;

  readonly #isLenient: boolean | undefined;
  readonly #answer: Can | undefined;
  readonly #shape: TreeShape | undefined;
  #namespace: Namespace | undefined;
  #before: Cluster | undefined;
  #after: WhatIf | undefined;

  constructor(write: Write, cluster: Ground, shape: TreeShape | undefined) {
    this.operation = write.operation;
    this.object = write.object;
    this.oldObject = write.oldObject;
    this.subresource = write.subresource;
    this.userInfo = write.userInfo;
    this.trusted = write.trusted;
    this.auditing = write.auditing;
    this.webhook = write.webhook;
    this.options = write.options;
    this.cluster = cluster;
    this.onError = write.onError;
    this.#isLenient = write.isLenient;
    this.#answer = write.answer;
    this.#shape = shape;
  }

  get namespace(): Namespace {
    const { cluster, object } = this;
    const { name, namespace } = object.metadata;
    if (namespace) {
      this.#namespace ??= requireNamespace(cluster, namespace);
      return this.#namespace;
    }
    if (isKind(object, NAMESPACE))
      return requireNamespace(this.operation === "DELETE" ? this.before : this.after, name);
    return new Namespace(cluster, cluster.tracker.current, { ...NAMESPACE, metadata: { name: "" } });
  }

  get before(): Cluster {
    if (this.#before) return this.#before;
    const { cluster, object, oldObject } = this;
    const { name, namespace } = object.metadata;
    const held = this.auditing || !cluster.isSynced(object) ? oldObject : cluster.get(object, name, namespace);
    const version = held?.metadata.resourceVersion;
    const isCurrent =
      (version && version === oldObject?.metadata.resourceVersion && held.metadata.uid === oldObject.metadata.uid) ||
      deepEqual(held, oldObject);
    this.#before = isCurrent ? cluster : cluster.with([{ object, before: held, after: oldObject }]);
    return this.#before;
  }

  get after(): WhatIf {
    if (this.#after) return this.#after;
    const { before, object, oldObject } = this;
    const change: Change = { object, before: oldObject, after: this.operation === "DELETE" ? undefined : object };
    const changes = this.auditing ? [] : [change, ...(this.#shape?.consequences(change, before) ?? [])];
    this.#after = before.with(changes);
    return this.#after;
  }

  get deny(): MutateContext["deny"] {
    return (message, path, code = 403) => this.report(message, path, code);
  }

  get warn(): MutateContext["warn"] {
    return (message, path) => this.report(message, path, 200);
  }

  get can(): MutateContext["can"] {
    return (check) => {
      const passes = this.#passes(check);
      if (!passes) this.failedChecks++;
      return passes;
    };
  }

  #passes(check: AccessCheck): boolean {
    if (this.trusted) return true;
    if (isByCollector(this)) return this.cluster.packs.some((pack) => pack.collectorPasses?.(check, this));
    const answer = this.#answer?.(check);
    if (typeof answer !== "boolean") this.unanswered.push(check);
    return answer === true;
  }

  get commit(): MutateContext["commit"] {
    return (before, after, reason, subresource) => this.#commit(before, after, reason, subresource, false);
  }

  get commitIfAble(): MutateContext["commitIfAble"] {
    return (before, after, reason) => this.#commit(before, after, reason, undefined, true);
  }

  #commit(
    before: KubeObject,
    after: KubeObject,
    reason: string,
    subresource: string | undefined,
    isOptional: boolean,
  ): void {
    const action = patchAction(before, after, reason, subresource);
    if (action) this.commitments = [...(this.commitments ?? []), { action, before, after, isOptional }];
  }

  get set(): MutateContext["set"] {
    return (path, value) => {
      const { result, patch } = setField(this.object, path, value);
      const fault = result.metadata === this.object.metadata ? undefined : envelopeFault(result);
      if (fault) throw new Error(`${fault.message}. To set a key that holds a /, give the path as a list of steps`);
      this.patch.push(...patch);
      this.replaceObject(result);
    };
  }

  /** The level of a rule for this write. Where the place is in doubt, it is the strictest that could hold. */
  levelAmong(levels: SubtreeLevels): Level {
    const { name, namespace } = this.object.metadata;
    const home = isKind(this.object, NAMESPACE) ? name : namespace;
    if (!home) return levels.elsewhere;
    const levelIn = (cluster: Cluster) => {
      const place = cluster.namespace(home);
      return place ? [levels.at(place, this.#shape)] : [];
    };
    // A write that moves its namespace answers to both places.
    const found = ifKnown(() => [...levelIn(this.before), ...levelIn(this.after)]) ?? [];
    return found.length > 0 ? strictestOf(found) : levels.strictest;
  }

  replaceObject(object: KubeObject): void {
    this.object = object;
    this.#after = undefined;
  }

  report(message: string, path: FieldPath | undefined, code: number): void {
    if (code === 503 && this.#isLenient) return;
    const level = code === 200 || this.active?.level === "warn" ? "warning" : "error";
    // Several rules may miss the same fact, which is one violation.
    if (code === 503 && this.violations.some((other) => other.message === message && other.level === level)) return;
    // This throws on a path that is no JSON pointer, here where the rule that gave it can be named.
    if (path !== undefined) toSteps(path);
    const rule = this.active?.rule.id ?? "";
    this.violations.push(
      path === undefined ? { rule, message, level, code } : { rule, message, path: toPointer(path), level, code },
    );
  }
}
