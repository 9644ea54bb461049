import type { Judge } from "../admission/judge.ts";
import { isNotKnown } from "../cluster/cluster.ts";
import type { Ground, Namespace } from "../cluster/namespace.ts";
import { envelopeFault, hasEnvelope } from "../envelope.ts";
import { describeError } from "../errors.ts";
import {
  isKind,
  isTerminating,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type ObjectLike,
  type Target,
  targetOf,
} from "../object.ts";
import { contentOf } from "../owned/content.ts";
import { ownedKinds, ownershipOf, withMark } from "../owned/marks.ts";
import { reconcile } from "../owned/reconcile.ts";
import { withServerDefaults } from "../owned/server-defaults.ts";
import type { KeepDetails, NamespacePlanContext, Pack, PlanContext, StatusHolder, WriteDetails } from "../pack.ts";
import type { Condition } from "./conditions.ts";
import { type Action, deleteAction, type PlannedWrite, patchAction, withoutDeletionPolicy } from "./plan.ts";

/** Says whether a write may go into the plan, and may report why not. */
export type Gate = (write: PlannedWrite, cause: Target | undefined, draft: Draft) => boolean;

/** Wraps each part of a planner. The function that it is given runs the part, and returns the part's writes. */
export type PartWrapper = (run: () => readonly PlannedWrite[]) => void;

const NO_DETAILS = {};

/** One source has many copies, which is why each object that is kept is read only once. */
const contents = new WeakMap<ObjectLike, { pack: Pack; content: KubeObject }>();

function checked(object: ObjectLike): KubeObject {
  if (hasEnvelope(object)) return object;
  throw new Error(`not a Kubernetes object: ${envelopeFault(object)?.message}`);
}

/** What the planners of one key have asked for so far, and the context through which they ask. */
export class Draft {
  readonly cluster: Ground;
  key = "";
  writes: PlannedWrite[] = [];
  conditions: Condition[] = [];
  holder: (StatusHolder & { readonly pack: Pack }) | undefined;
  /** False once a part has been dropped, when some conditions may be missing. */
  isComplete = true;

  readonly #judge: Judge;
  readonly #gate: Gate;
  readonly #wrap: PartWrapper | undefined;
  readonly #context: PlanContext;
  #pack: Pack = { name: "" };
  /** The stored objects that the running pack has kept or spared. */
  readonly #kept = new Set<KubeObject>();
  #prunedKinds: Kind[] = [];
  #mayPrune = true;
  #isKeeping = false;
  #isStoringConditions = false;

  constructor(cluster: Ground, judge: Judge, gate: Gate, wrap?: PartWrapper) {
    this.cluster = cluster;
    this.#judge = judge;
    this.#gate = gate;
    this.#wrap = wrap;
    this.#context = {
      cluster,
      keep: (object, details = NO_DETAILS) => {
        const content = this.#contentOf(object, details);
        this.#spare(content);
        return this.#keeping(() =>
          reconcile({ pack: this.#pack, content, namespace: this.key, details }, this.#context),
        );
      },
      spare: (object) => this.#spare(object as KubeObject),
      create: (given, reason, details) => {
        const object = this.#isKeeping ? checked(given) : this.#mutated(checked(given));
        return this.#add({ type: "create", target: targetOf(object), object, reason }, undefined, object, details);
      },
      update: (current, desired, reason, details) => {
        if (current === desired) return true;
        const before = this.#stored(current);
        const after = cluster.isMalformed(before) ? (desired as ObjectLike as KubeObject) : checked(desired);
        const action = patchAction(before, after, reason, details?.subresource);
        return !action || this.#add(action, before, after, details);
      },
      remove: (object, reason) => {
        const before = this.#stored(object);
        const released = withoutDeletionPolicy(before);
        const release = patchAction(before, released, `it is to be deleted: ${reason}`);
        return release
          ? this.#add(release, before, released)
          : this.#add(deleteAction(before, reason), before, undefined);
      },
      report: (condition) => this.report(condition),
      storeConditionsIn: (holder) => {
        this.holder = { pack: this.#pack, ...holder };
      },
      separately: (part, owned) => this.#separately(part, owned),
      unproven: (read) => this.#unproven(read),
    };
  }

  /** Starts on another key. */
  begin(key: string): void {
    this.key = key;
    this.writes = [];
    this.conditions = [];
    this.holder = undefined;
    this.isComplete = true;
  }

  report(condition: Condition): void {
    this.conditions.push(condition);
  }

  /** Runs a pack's planner for the key, and prunes what it owns and did not keep. Without a namespace, the key is `""`. */
  run(pack: Pack, namespace: Namespace | undefined): void {
    if (!(namespace ? pack.plan : pack.planCluster)) return;
    this.#pack = pack;
    if (this.#kept.size > 0) this.#kept.clear();
    this.#prunedKinds = [];
    this.#mayPrune = true;
    this.#attempt(() => {
      if (namespace) pack.plan?.(this.#contextIn(namespace));
      else pack.planCluster?.(this.#context);
      if (!pack.owns || !this.#mayPrune) return;
      for (const kind of ownedKinds(pack, this.cluster)) {
        if (!this.#prunedKinds.some((pruned) => isKind(pruned, kind))) this.#prune(kind);
      }
    });
  }

  /** Writes the holder of the conditions on its pack's behalf, once all planners have run. */
  storeConditionsAs(pack: Pack, write: (context: PlanContext) => void): void {
    this.#pack = pack;
    this.#isStoringConditions = true;
    this.#attempt(() => write(this.#context));
    this.#isStoringConditions = false;
  }

  /** The plan's writes need not pass through a webhook, so what the mutators would add is added here. */
  #mutated(object: KubeObject): KubeObject {
    const write = { operation: "CREATE", object, oldObject: undefined, subresource: undefined } as const;
    return this.#judge.plannedWrite(this.cluster, write, "mutating").object;
  }

  #stored(object: ObjectLike): KubeObject {
    return this.cluster.isMalformed(object as KubeObject) ? (object as KubeObject) : checked(object);
  }

  #contextIn(namespace: Namespace): NamespacePlanContext {
    const { cluster, keep, spare, create, update, remove, report, storeConditionsIn, separately, unproven } =
      this.#context;
    const levelOf = (ruleId: string) => this.#judge.levelOf(ruleId, namespace);
    return {
      cluster,
      namespace,
      levelOf,
      keep,
      spare,
      create,
      update,
      remove,
      report,
      storeConditionsIn,
      separately,
      unproven,
    };
  }

  #separately(part: () => void, owned: Kind | undefined): void {
    if (owned) this.#prunedKinds.push(owned);
    const partAndPruning = () => {
      part();
      if (owned) this.#prune(owned);
    };
    const isDone = this.#attempt(partAndPruning, this.#pack.partsShareNothing === true);
    if (!isDone && !owned) this.#mayPrune = false;
  }

  #unproven<T>(read: () => T): T | undefined {
    let value: T | undefined;
    const isDone = this.#attempt(() => {
      value = read();
    });
    if (!isDone) this.#mayPrune = false;
    return value;
  }

  /**
   * A part that fails has decided on half the facts, so its writes are dropped. Returns whether it ran to its end.
   * Unless it `standsAlone`, what it reads counts as read by whatever encloses it.
   */
  #attempt(part: () => void, standsAlone = true): boolean {
    const written = this.writes.length;
    try {
      if (!this.#wrap || !standsAlone) part();
      else
        this.#wrap(() => {
          part();
          return this.writes.slice(written);
        });
      return true;
    } catch (error) {
      this.writes.length = written;
      this.isComplete = false;
      if (isNotKnown(error) && !error.isUnwatched && error.namespace === undefined) return false;
      const message = `pack "${this.#pack.name}" failed: ${describeError(error)}`;
      this.report({ target: { ...NAMESPACE, name: this.key }, reason: "PlannerFailed", message });
      return false;
    }
  }

  #contentOf(given: ObjectLike, { source }: KeepDetails): KubeObject {
    const pack = this.#pack;
    const known = contents.get(given);
    if (known?.pack === pack) return known.content;
    const object = checked(given);
    const { name, namespace } = object.metadata;
    if (!ownedKinds(pack, this.cluster).some((kind) => isKind(kind, object))) {
      throw new Error(`it keeps a ${object.kind}, which is not among the kinds that it owns`);
    }
    if (!name) throw new Error(`it keeps a ${object.kind} that has no name`);
    if ((namespace ?? this.key) !== this.key || this.cluster.resources.of(object)?.namespaced === (this.key === "")) {
      throw new Error(
        `it keeps a ${object.kind} elsewhere; plan keeps its own namespace's, and planCluster the others`,
      );
    }
    // A source has been through the API server already.
    const content = contentOf(withMark(source ? object : withServerDefaults(object), pack));
    if (namespace === undefined) contents.set(given, { pack, content });
    return content;
  }

  #spare(object: KubeObject): void {
    const stored = this.cluster.get(object, object.metadata.name, this.key);
    if (stored) this.#kept.add(stored);
  }

  #prune(kind: Kind): void {
    const pack = this.#pack;
    for (const object of this.cluster.objects(kind).inNamespace(this.key).values()) {
      if (this.#kept.has(object) || this.cluster.ownerOf(object) !== pack || isTerminating(object)) continue;
      const reason = ownershipOf(pack)?.whyPruned?.(object) ?? `pack "${pack.name}" no longer keeps it`;
      this.#keeping(() => this.#context.remove(object, reason));
    }
  }

  #keeping(write: () => boolean): boolean {
    this.#isKeeping = true;
    try {
      return write();
    } finally {
      this.#isKeeping = false;
    }
  }

  #add(action: Action, before: KubeObject | undefined, after: KubeObject | undefined, details?: WriteDetails): boolean {
    const write = {
      action,
      before,
      after,
      pack: this.#pack,
      isOwned: this.#isKeeping,
      holdsConditions: this.#isStoringConditions,
      details,
    };
    if (!this.#gate(write, details?.cause, this)) return false;
    this.writes.push(write);
    return true;
  }
}
