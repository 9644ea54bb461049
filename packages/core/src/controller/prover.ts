import { ifKnown } from "../cluster/cluster.ts";
import { Reader } from "../cluster/reads.ts";
import type { EngineParts } from "../engine.ts";
import { valueAt } from "../json.ts";
import { CRD } from "../object.ts";
import type { Pack } from "../pack.ts";
import type { PartWrapper } from "../planning/draft.ts";
import { inOrder, type PlannedWrite, VERSION_PATH } from "../planning/plan.ts";
import { textOf } from "../text.ts";
import { definitionOf, isDefined } from "./kind-mirror.ts";
import type { Mirror } from "./mirror.ts";
import { type Answer, backOff, type Clock, type Connection, type ListQuery, type Scope } from "./ports.ts";
import { keyOfScope, Snapshot, widestOf } from "./snapshot.ts";
import { answerOf, forEachAtOnce, type Task } from "./task.ts";

// Watches of different kinds are not in step, and any may be minutes late. So the engine's own view only says which keys
// have work. The writes themselves are planned anew, on what the API server held at one moment after that: the plan is
// made, what it read is listed as of that moment, and so on until it reads nothing new.

const READS_AT_ONCE = 16;
/** Each round follows the tree at least one step further than the engine's view did. */
const MOST_ROUNDS = 20;

/** A patch of only the status that holds the conditions. */
export function isReport({ action, holdsConditions }: PlannedWrite): boolean {
  if (!holdsConditions || action.type !== "patch") return false;
  return action.patch.every(({ path }) => path === VERSION_PATH || `${path}/`.startsWith("/status/"));
}

/** A wrong report harms nothing, and the next plan corrects it. */
export function needsProof(write: PlannedWrite): boolean {
  return !isReport(write) && !(write.details?.isSafeWhenLate && write.action.type === "patch");
}

export type Wants = (key: string, write: PlannedWrite) => boolean;

/** How often some lists have been too slow. They then get longer, and are left out for a while. */
interface Slowness {
  timeouts: number;
  restsUntil: number;
}

export class Prover {
  readonly #parts: EngineParts;
  readonly #connection: Connection;
  readonly #clock: Clock;
  readonly #mirror: Mirror;
  readonly #slowness = new Map<string, Slowness>();

  constructor(parts: EngineParts, connection: Connection, clock: Clock, mirror: Mirror) {
    this.#parts = parts;
    this.#connection = connection;
    this.#clock = clock;
    this.#mirror = mirror;
  }

  /** By key, the wanted writes that are right for the cluster as it was a moment ago, given those that the engine expects. */
  *prove(expected: ReadonlyMap<string, readonly PlannedWrite[]>, wants: Wants): Task<Map<string, PlannedWrite[]>> {
    const answer = yield* answerOf<Answer<{ version: string }>>((done) => this.#connection.version(done));
    if (answer.refusal) return new Map();
    const snapshot = new Snapshot(this.#parts.store);
    const keys = [...expected].map(([key, writes]) => ({ key, only: this.#packsBehind(writes) }));
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { writes, scopes } = this.#planOn(snapshot, keys, wants);
      const unread = scopes.filter((scope) => !snapshot.covers(scope));
      if (unread.length === 0) return writes;
      yield* forEachAtOnce(widestOf(unread), READS_AT_ONCE, (scope) => this.#read(scope, answer.version, snapshot));
    }
    return new Map();
  }

  /** All that a pack reads has to be read again, so one with nothing to prove is left out. Conditions come from them all. */
  #packsBehind(writes: readonly PlannedWrite[]): Pack[] | undefined {
    const doubtful = writes.filter(needsProof);
    if (doubtful.some(({ holdsConditions }) => holdsConditions)) return undefined;
    return this.#parts.store.packs.filter((pack) => doubtful.some((write) => write.pack === pack));
  }

  /** Plans the keys, and gives what was read by each part of a planner that has a wanted write. */
  #planOn(
    snapshot: Snapshot,
    keys: readonly { key: string; only: readonly Pack[] | undefined }[],
    wants: Wants,
  ): { writes: Map<string, PlannedWrite[]>; scopes: Scope[] } {
    const { store, planner } = this.#parts;
    const scopes = new Map<string, Scope>();
    const need = (read: readonly Scope[]) => {
      for (const scope of read) scopes.set(keyOfScope(scope), scope);
    };
    const readerInto = (read: Scope[]) =>
      Reader.tracing((kind, namespace, name) => read.push({ kind, namespace, name }));
    const restsOnReads = (write: PlannedWrite) => wants(draft.key, write) && needsProof(write);

    // What the view works out once for all its readers, such as the tree, is read for every write.
    const shared: Scope[] = [];
    let ofHolder: Scope[] = [];
    const wrap: PartWrapper = (run) => {
      const read: Scope[] = [];
      const { holder } = draft;
      const written = store.tracker.as(readerInto(read), run);
      if (draft.holder !== holder) ofHolder.push(...read);
      if (!written.some(restsOnReads)) return;
      need(read);
      if (written.some(({ holdsConditions }) => holdsConditions)) need(ofHolder);
    };
    const sharedReader = readerInto(shared);
    const view = store.tracker.as(sharedReader, () => snapshot.view());
    const draft = planner.draftOn(view, wrap);

    const writes = new Map<string, PlannedWrite[]>();
    for (const { key, only } of keys) {
      ofHolder = [];
      const namespace = key === "" ? undefined : ifKnown(() => view.namespace(key));
      const plan = store.tracker.as(sharedReader, () => planner.planKey(key, namespace, draft, only));
      const wanted = plan.writes.filter((write) => wants(key, write));
      writes.set(key, inOrder(wanted, store.packs));
    }
    if ([...writes.values()].some((own) => own.length > 0)) need(shared);
    return { writes, scopes: [...scopes.values()].filter(({ kind }) => view.isSynced(kind)) };
  }

  *#read(scope: Scope, at: string, snapshot: Snapshot): Task<void> {
    if (snapshot.unreadable.includes(scope.kind)) return;
    // The versions alone will mostly show that the engine holds just these objects.
    if (scope.name === undefined) {
      const versions = yield* this.#list({ ...scope, at, isMetadataOnly: true }, snapshot);
      if (!versions || snapshot.addIfHeld(scope, versions)) return;
    }
    const items = yield* this.#list({ ...scope, at }, snapshot);
    if (!items) return;
    snapshot.add(scope, items);
    for (const item of items)
      this.#mirror.of(scope.kind)?.expect(textOf(valueAt(item, ["metadata", "resourceVersion"])));
  }

  /** Nothing, if the kind cannot be read just now. Writes that do not depend on it go ahead without it. */
  *#list(query: ListQuery, snapshot: Snapshot): Task<readonly object[] | undefined> {
    const mirror = this.#mirror.of(query.kind);
    const items = mirror && !mirror.condition ? yield* this.#listInTime({ ...query, kind: mirror.kind }) : undefined;
    if (!items) snapshot.unreadable.push(query.kind);
    return items;
  }

  *#listInTime(query: ListQuery): Task<readonly object[] | undefined> {
    const clock = this.#clock;
    const slowness = this.#slownessOf(query);
    if (clock.now() < slowness.restsUntil) return undefined;
    const deadline = backOff(slowness.timeouts + 1, 1000, 60_000);
    const cancels: (() => void)[] = [];
    const answer = yield* answerOf<Answer<{ items: readonly object[] }> | undefined>((done) => {
      cancels.push(clock.after(deadline, () => done(undefined)));
      cancels.push(this.#connection.list(query, done));
    });
    for (const cancel of cancels) cancel();

    if (!answer && clock.now() >= slowness.restsUntil) {
      slowness.timeouts++;
      slowness.restsUntil = clock.now() + deadline / 2;
    } else if (answer) slowness.timeouts = Math.max(slowness.timeouts - 0.01, 0);
    if (!answer?.refusal) return answer?.items;
    return answer.refusal.code === 404 && (yield* this.#isAbsent(query)) ? [] : undefined;
  }

  /** A server that is starting answers 404 for custom resources too, so only a CRD that is gone makes a kind empty. */
  *#isAbsent({ kind, at }: ListQuery): Task<boolean> {
    const { engine, store } = this.#parts;
    if (!isDefined(engine, kind)) return !store.held(kind)?.size;
    const definitions = yield* this.#listInTime({
      kind: CRD,
      name: definitionOf(engine, kind),
      at,
      isMetadataOnly: true,
    });
    return definitions?.length === 0;
  }

  /** A list of a whole kind may be slow only because it is long, which says nothing of the short ones. */
  #slownessOf({ kind, namespace, name }: Scope): Slowness {
    const key = keyOfScope({ kind, namespace: namespace && "one", name: name && "one" });
    const slowness = this.#slowness.get(key) ?? { timeouts: 0, restsUntil: Number.NEGATIVE_INFINITY };
    this.#slowness.set(key, slowness);
    return slowness;
  }
}
