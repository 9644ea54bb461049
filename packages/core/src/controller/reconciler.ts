import { ifKnown } from "../cluster/cluster.ts";
import { inherit } from "../cluster/derive.ts";
import type { EngineParts } from "../engine.ts";
import { identityOf, isTerminating } from "../object.ts";
import type { Condition } from "../planning/conditions.ts";
import { type Action, inOrder, type PlannedWrite } from "../planning/plan.ts";
import { describeWrite } from "../planning/planner.ts";
import { Attempts } from "./attempts.ts";
import { Delays } from "./delays.ts";
import { FairQueue } from "./fair-queue.ts";
import { Lane } from "./lane.ts";
import type { Cancel } from "./ports.ts";
import { needsProof, type Prover } from "./prover.ts";
import { type SenderPorts, send } from "./sender.ts";
import { runTask, type Task } from "./task.ts";

/** Planning gives way to the webhook after this many milliseconds. */
const SLICE = 10;
/** For this many milliseconds after a key has started to write, changes do not have it planned again. */
const QUIET = 100;
/** A key makes this many writes on one proof, and then takes its turn again. */
const WRITES_OF_A_TURN = 100;

export interface ReconcilerPorts extends SenderPorts {
  /** Absent only where the engine hears of every change as it is made. */
  readonly prover: Prover | undefined;
  readonly isDryRun: boolean;
}

const rootOf = inherit<string>((namespace, above) => above ?? namespace.name);

function keyOfCondition({ target, reason, message }: Condition): string {
  return `${identityOf(target)}\0${reason}\0${message}`;
}

/** Plans the keys that changes affect, and makes their writes. */
export class Reconciler {
  /** By key, as it was last planned. */
  readonly conditions = new Map<string, readonly Condition[]>();
  readonly #parts: EngineParts;
  readonly #ports: ReconcilerPorts;
  readonly #unplanned = new FairQueue();
  /** Revocations have a lane of their own, so that no other work is ever in their way. */
  readonly #lanes = { revoking: new Lane(), other: new Lane() };
  readonly #attempts = new Map<string, Attempts>();
  readonly #delays = new Delays();
  readonly #retries = new Map<string, { at: number; cancel: Cancel }>();
  /** By key, when its writes started, while they are under way. */
  readonly #startedAt = new Map<string, number>();
  readonly #told = new Map<string, ReadonlySet<string>>();
  #cancelTurn: Cancel | undefined;
  #onStopped: (() => void) | undefined;

  constructor(parts: EngineParts, ports: ReconcilerPorts) {
    this.#parts = parts;
    this.#ports = ports;
  }

  /** The keys that wait to be planned or written. */
  get depth(): number {
    return this.#unplanned.size + this.#lanes.revoking.size + this.#lanes.other.size;
  }

  /** The conditions that come of a key's writes. */
  conditionsOfWrites(key: string): Condition[] {
    return this.#attempts.get(key)?.conditions() ?? [];
  }

  enqueue(keys: Iterable<string>): void {
    for (const key of keys) if (!this.#unplanned.has(key)) this.#unplanned.add(key, this.#treeOf(key));
    if (!this.#onStopped) this.#cancelTurn ??= this.#ports.clock.after(0, () => this.#takeTurn());
  }

  /** Starts no more writes, and calls back once those under way have ended. */
  stop(done: () => void): void {
    this.#onStopped = done;
    this.#cancelTurn?.();
    for (const { cancel } of this.#retries.values()) cancel();
    this.#finishStopping();
  }

  #finishStopping(): void {
    if (!this.#lanes.revoking.isAtWork && !this.#lanes.other.isAtWork) this.#onStopped?.();
  }

  #takeTurn(): void {
    const { clock } = this.#ports;
    const endsAt = clock.now() + SLICE;
    // Keys that come in meanwhile wait for the next turn.
    for (let left = this.#unplanned.size; left > 0 && clock.now() <= endsAt; left--) {
      const next = this.#unplanned.take();
      if (next) this.#plan(next.key, next.group);
    }
    for (const lane of Object.values(this.#lanes)) {
      const batch = lane.takeBatch();
      if (batch.length > 0) runTask(this.#writeBatch(batch, lane));
    }
    this.#cancelTurn = undefined;
    if (this.#unplanned.size > 0) this.enqueue([]);
  }

  #plan(key: string, tree: string): void {
    const { prover, isDryRun, clock } = this.#ports;
    // Each of a key's own writes comes back through a watch. It is planned when they end, or soon if they are slow.
    if (clock.now() < (this.#startedAt.get(key) ?? Number.NEGATIVE_INFINITY) + QUIET) {
      this.#retryAt(key, clock.now() + QUIET);
      return;
    }
    const due = this.#dueWrites(key);
    if (isDryRun) this.#tellOnce(key, due);
    else if (prover) for (const write of due) this.#laneFor(write).add(key, tree);
    else if (due.length > 0) runTask(this.#write(key, due, clock.now()));
  }

  /** A dry run plans the same writes after every change, since none of them is ever made. */
  #tellOnce(key: string, writes: readonly PlannedWrite[]): void {
    const byDescription = new Map(writes.map(({ action }) => [describeWrite(action), action]));
    const told = this.#told.get(key);
    for (const [description, action] of byDescription) {
      if (!told?.has(description)) this.#ports.observer.onWrite?.(action, "dry-run");
    }
    if (writes.length > 0) this.#told.set(key, new Set(byDescription.keys()));
    else this.#told.delete(key);
  }

  /** Plans a key on the engine's own view. Gives the writes that need not wait, and comes back for the others. */
  #dueWrites(key: string): PlannedWrite[] {
    const { planner, store } = this.#parts;
    const plan = planner.planStored(key);
    const writes = inOrder(this.#withoutDelayed(key, plan.writes), store.packs);
    this.#noteConditions(key, plan.conditions);

    const attempts = this.#attempts.get(key);
    if (!attempts) return writes;
    const isEnding = ({ type, target }: Action) => {
      const stored = type === "delete" ? store.held(target)?.get(target.name, target.namespace) : undefined;
      return stored !== undefined && isTerminating(stored);
    };
    const now = this.#ports.clock.now();
    const actions = writes.map(({ action }) => action);
    const hasLostCondition = attempts.keepOnly(actions, isEnding, now);
    if (hasLostCondition) this.enqueue([key]);
    if (attempts.isEmpty) this.#attempts.delete(key);
    const dueAt = writes.map((write) => attempts.dueAt(write));
    for (const at of [...dueAt, ...attempts.expiries()]) if (at > now) this.#retryAt(key, at);
    return writes.filter((_, i) => (dueAt[i] ?? now) <= now);
  }

  /** Where the engine hears of every change as it is made, there is nothing to wait for. */
  #withoutDelayed(key: string, writes: readonly PlannedWrite[]): readonly PlannedWrite[] {
    if (!this.#ports.prover) return writes;
    const now = this.#ports.clock.now();
    for (const end of this.#delays.note(key, writes, now)) if (end > now) this.#retryAt(key, end);
    return writes.filter((write) => this.#delays.hasWaited(key, write, now));
  }

  *#writeBatch(keys: readonly string[], lane: Lane): Task<void> {
    const { prover, clock } = this.#ports;
    const plannedAt = clock.now();
    const isDue = (key: string, write: PlannedWrite) =>
      this.#delays.hasWaited(key, write, plannedAt) &&
      (this.#attempts.get(key)?.dueAt(write) ?? plannedAt) <= plannedAt;
    const wants = (key: string, write: PlannedWrite) => this.#laneFor(write) === lane && isDue(key, write);
    const expected = new Map(keys.map((key) => [key, this.#dueWrites(key).filter((write) => wants(key, write))]));
    const doubtful = new Map([...expected].filter(([key]) => expected.get(key)?.some(needsProof)));
    const proven = prover && doubtful.size > 0 ? yield* prover.prove(doubtful, wants) : undefined;

    for (const [key, own] of expected) {
      const sure = [...(proven?.get(key) ?? []), ...own.filter((write) => !doubtful.has(key) || !needsProof(write))];
      const writes = inOrder(sure, this.#parts.store.packs);
      // Where the proof gave another write or none, the engine's view is behind. Its watch will bring the change.
      const isProven = new Set(writes.map(({ action }) => identityOf(action.target)));
      for (const { action } of own) {
        if (!isProven.has(identityOf(action.target))) this.#attemptsOf(key).postpone(action, clock.now());
      }
      this.#startedAt.set(key, clock.now());
      runTask(this.#write(key, writes.slice(0, WRITES_OF_A_TURN), plannedAt), () => {
        this.#startedAt.delete(key);
        lane.finish(key);
        if (this.#onStopped) this.#finishStopping();
      });
    }
  }

  *#write(key: string, writes: readonly PlannedWrite[], plannedAt: number): Task<void> {
    // A plan made while a write is under way drops a record that is still empty.
    const attemptsNow = () => this.#attemptsOf(key);
    for (const write of writes) if (!this.#onStopped) yield* send(write, plannedAt, attemptsNow, this.#ports);
    this.enqueue([key]);
  }

  /** Deleting or changing what a pack owns takes something away, or may. */
  #laneFor({ before }: PlannedWrite): Lane {
    return before && this.#parts.store.ownerOf(before) ? this.#lanes.revoking : this.#lanes.other;
  }

  #treeOf(key: string): string {
    const namespace = key === "" || !this.#ports.prover ? undefined : ifKnown(() => this.#parts.store.namespace(key));
    return namespace ? rootOf(namespace) : "";
  }

  #attemptsOf(key: string): Attempts {
    const attempts = this.#attempts.get(key) ?? new Attempts(2 * this.#ports.echoMilliseconds);
    this.#attempts.set(key, attempts);
    return attempts;
  }

  #retryAt(key: string, at: number): void {
    const { clock } = this.#ports;
    const earlier = this.#retries.get(key);
    if (this.#onStopped || (earlier && earlier.at <= at)) return;
    earlier?.cancel();
    const cancel = clock.after(at - clock.now(), () => {
      this.#retries.delete(key);
      this.enqueue([key]);
    });
    this.#retries.set(key, { at, cancel });
  }

  #noteConditions(key: string, conditions: readonly Condition[]): void {
    const former = this.conditions.get(key) ?? [];
    if (conditions.length > 0) this.conditions.set(key, conditions);
    else this.conditions.delete(key);
    const { observer } = this.#ports;
    if (!observer.onCondition || former.length + conditions.length === 0) return;
    const [had, has] = [new Set(former.map(keyOfCondition)), new Set(conditions.map(keyOfCondition))];
    for (const condition of former) if (!has.has(keyOfCondition(condition))) observer.onCondition(condition, false);
    for (const condition of conditions) if (!had.has(keyOfCondition(condition))) observer.onCondition(condition, true);
  }
}
