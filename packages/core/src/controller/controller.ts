import { type AdmissionRequest, type Can, type Decision, withoutWrites } from "../admission/decision.ts";
import { ifKnown } from "../cluster/cluster.ts";
import { assemble, type Engine } from "../engine.ts";
import type { Kind } from "../object.ts";
import type { EngineOptions } from "../options.ts";
import { type Condition, compareConditions } from "../planning/conditions.ts";
import { Committer } from "./committer.ts";
import { Mirror } from "./mirror.ts";
import type { Clock, Connection, Observer, Writer } from "./ports.ts";
import { Prover } from "./prover.ts";
import { Reconciler } from "./reconciler.ts";
import { heedingRetryAfter } from "./throttle.ts";

export interface ControllerOptions {
  readonly engine: EngineOptions;
  readonly clock: Clock;
  /**
   * An API server, which the controller lists and watches itself. Or, for a cluster in the same process, only its writes:
   * that cluster starts the engine with its `objects`, and tells it of each change as the change is made.
   */
  readonly cluster: Connection | { readonly inProcess: Writer };
  readonly observer?: Observer;
  /** `dry-run` plans and writes nothing, and `watch` only keeps the engine in step. */
  readonly mode?: "write" | "dry-run" | "watch";
}

export interface WatchStatus {
  readonly kind: Kind;
  readonly isSynced: boolean;
  /** The resource version up to which it has heard, and how long ago it last heard anything. */
  readonly version: string;
  readonly silentMilliseconds: number;
}

export interface Controller {
  /** It is kept in step, so ask it for decisions. */
  readonly engine: Engine;
  start(): void;
  /** Starts no more writes, and calls back once those under way have ended. The engine is kept in step until `close`. */
  stop(done: () => void): void;
  close(): void;
  /** For a cluster in the same process: the keys that its changes to the engine returned. */
  enqueue(keys: Iterable<string>): void;

  /** Validates a request, makes the writes that the decision rests on, and calls back with the decision that then holds. */
  commit(request: AdmissionRequest, can: Can | undefined, done: (decision: Decision) => void): void;

  /** Why the engine does not know the tree. A replica is ready when there is no reason. */
  whyNotReady(): string[];
  conditions(): Condition[];
  watches(): WatchStatus[];
  /** How many keys wait to be planned or written. */
  queueDepth(): number;
}

const ECHO_MILLISECONDS = 1000;

/** Keeps an engine in step with a cluster, and the cluster in line with the engine's plans. It does no I/O of its own. */
export function createController(options: ControllerOptions): Controller {
  const { clock, cluster, observer = {}, mode = "write" } = options;
  const isInProcess = "inProcess" in cluster;
  if (!isInProcess && options.engine.objects)
    throw new Error("a controller lists the cluster itself; leave `objects` out");
  const parts = assemble({ ...options.engine, plansEveryKey: true });
  const { engine, store, planner } = parts;

  const connection = isInProcess ? undefined : heedingRetryAfter(cluster, clock);
  const enqueue = (keys: Iterable<string>) => {
    if (mode !== "watch") reconciler.enqueue(keys);
  };
  const mirror = connection && new Mirror({ engine, connection, clock, observer, onChange: enqueue });
  const reconciler = new Reconciler(parts, {
    writer: isInProcess ? cluster.inProcess : (connection as Connection),
    prover: connection && mirror && new Prover(parts, connection, clock, mirror),
    echoMilliseconds: isInProcess ? 0 : ECHO_MILLISECONDS,
    isDryRun: mode === "dry-run",
    clock,
    observer,
  });
  const committer = connection && mode !== "dry-run" ? new Committer(parts, connection, clock) : undefined;
  const ofLists = () => mirror?.kinds.flatMap(({ condition }) => condition ?? []) ?? [];
  planner.otherConditions = (key) =>
    key === "" ? [...ofLists(), ...reconciler.conditionsOfWrites(key)] : reconciler.conditionsOfWrites(key);

  function whyNotReady(): string[] {
    const unsynced = store.treeKinds.filter((kind) => !store.isSynced(kind));
    const knowsTree = ifKnown(() => store.childrenOf("")) !== undefined;
    return knowsTree
      ? []
      : unsynced.map((kind) => mirror?.of(kind)?.condition?.message ?? `${kind.kind} is not synced`);
  }

  return {
    engine,
    start: () => (mirror ? mirror.start() : enqueue(parts.intake.allKeys())),
    stop: (done) => reconciler.stop(done),
    close: () => mirror?.stop(),
    enqueue,
    commit: (request, can, done) =>
      committer
        ? committer.commit(request, can, done)
        : done(withoutWrites(parts.decideOn(store, request, can).decision)),
    whyNotReady,
    conditions: () =>
      (mode === "watch" ? ofLists() : [...reconciler.conditions.values()].flat()).sort(compareConditions),
    queueDepth: () => reconciler.depth,
    watches: () =>
      (mirror?.kinds ?? []).map(({ kind, version, heardAt }) => ({
        kind,
        version,
        isSynced: store.isSynced(kind),
        silentMilliseconds: clock.now() - heardAt,
      })),
  };
}
