import type { Engine } from "../engine.ts";
import { CRD, isKind, type Kind } from "../object.ts";
import type { Condition } from "../planning/conditions.ts";
import {
  backOff,
  type Cancel,
  type Clock,
  type Connection,
  type Observer,
  type Refusal,
  type WatchEvent,
} from "./ports.ts";

/** The API server sends a bookmark every minute, so a watch that says nothing for this long is dead. */
const SILENCE = 90_000;
/** After a kind has been behind for this long, verdicts that depend on it are 503. */
const GRACE = 60_000;
/** How long a watch may take to bring a version that is known to exist. */
const PATIENCE = 10_000;
/** A kind that the cluster does not serve is asked for again, in case that changes without a CRD. */
const ABSENT_POLL = 30_000;

type Timer = "silence" | "grace" | "patience";

export interface MirrorPorts {
  readonly engine: Engine;
  readonly connection: Connection;
  readonly clock: Clock;
  readonly observer: Observer;
  /** Told the affected keys after each change to the engine. */
  readonly onChange: (keys: readonly string[], kind: Kind) => void;
}

/** The name that this kind's CRD would have. */
export function definitionOf({ cluster }: Engine, kind: Kind): string {
  const resource = cluster.resources.of(kind);
  return resource ? `${resource.resource}.${resource.group}` : "";
}

/** Whether the engine holds a CRD that defines this kind. */
export function isDefined(engine: Engine, kind: Kind): boolean {
  return engine.cluster.isSynced(CRD) && engine.cluster.get(CRD, definitionOf(engine, kind)) !== undefined;
}

/** Keeps the engine in step with one kind, and knows when it is not. */
export class KindMirror {
  readonly kind: Kind;
  /** The resource version up to which the engine has heard, and the clock's time when it last heard anything. */
  version = "";
  heardAt: number;
  /** Why the kind cannot be listed, while it cannot. */
  condition: Condition | undefined;

  readonly #ports: MirrorPorts;
  #failures = 0;
  #isAbsent = false;
  /** Ends what is under way: a list, a watch or a wait. Answers to an earlier step are ignored. */
  #cancel: Cancel | undefined;
  #step = 0;
  readonly #timers = new Map<Timer, Cancel>();

  constructor(kind: Kind, ports: MirrorPorts) {
    this.kind = kind;
    this.#ports = ports;
    this.heardAt = ports.clock.now();
  }

  start(): void {
    const { connection } = this.#ports;
    this.#begin((isCurrent) =>
      connection.list({ kind: this.kind }, (answer) => {
        if (!isCurrent()) return;
        if (!answer.refusal) this.#listed(answer.items, answer.version);
        else if (answer.refusal.code === 404 && this.#mayBeAbsent()) this.#listed([], undefined);
        else this.#failed(answer.refusal);
      }),
    );
  }

  stop(): void {
    this.#begin(() => () => {});
    for (const cancel of this.#timers.values()) cancel();
    this.#timers.clear();
  }

  /** The CRDs have changed, so a kind that was not served may be now. */
  lookAgain(): void {
    if (this.#isAbsent && isDefined(this.#ports.engine, this.kind)) this.start();
  }

  /** A read has found this version. A watch that does not bring it soon is late, and is started again. */
  expect(version: string): void {
    const isLate = () => Number(this.version) < Number(version);
    if (!isLate() || this.#timers.has("patience")) return;
    this.#setTimer("patience", PATIENCE, () => isLate() && this.#relist(`the watch is over ${PATIENCE / 1000} s late`));
  }

  /** A server that is starting answers 404 for custom resources too, and that must not pass for an empty list. */
  #mayBeAbsent(): boolean {
    const { engine } = this.#ports;
    return !isKind(this.kind, CRD) && engine.cluster.isSynced(CRD) && !isDefined(engine, this.kind);
  }

  #listed(items: readonly object[], version: string | undefined): void {
    const { engine, clock, onChange } = this.#ports;
    const hadCondition = this.condition !== undefined;
    this.condition = undefined;
    this.#isAbsent = version === undefined;
    this.version = version ?? "";
    this.heardAt = clock.now();
    this.#clearTimer("grace");
    const keys = engine.sync(this.kind, items, version);
    if (version === undefined) this.#begin(() => clock.after(ABSENT_POLL, () => this.start()));
    else this.#watch();
    onChange(hadCondition ? ["", ...keys] : keys, this.kind);
  }

  #watch(): void {
    const { connection, clock } = this.#ports;
    const startedAt = clock.now();
    this.#begin((isCurrent) => {
      this.#awaitSilence();
      const onEvent = (event: WatchEvent) => isCurrent() && this.#heard(event);
      return connection.watch(this.kind, this.version, onEvent, (refusal) => {
        if (!isCurrent()) return;
        if (refusal) return this.#relist(describeRefusal(refusal), refusal);
        // A watch that ends as it starts, again and again, shows nothing.
        if (clock.now() - startedAt < 1000) return this.#relist("the watch ended at once");
        this.#failures = 0;
        this.heardAt = clock.now();
        this.#watch();
      });
    });
  }

  #heard({ type, object }: WatchEvent): void {
    const { engine, clock, onChange } = this.#ports;
    this.version = object.metadata?.resourceVersion ?? this.version;
    this.heardAt = clock.now();
    this.#failures = 0;
    if (type !== "BOOKMARK") onChange(type === "DELETED" ? engine.remove(object) : engine.upsert(object), this.kind);
  }

  #awaitSilence(): void {
    const left = this.heardAt + SILENCE - this.#ports.clock.now();
    if (left > 0) this.#setTimer("silence", left, () => this.#awaitSilence());
    else this.#relist(`the watch has said nothing for ${SILENCE / 1000} s`);
  }

  #failed(refusal: Refusal): void {
    const { engine, onChange } = this.#ports;
    this.#relist(describeRefusal(refusal), refusal);
    // Until the CRDs are known a 404 cannot be judged, and a pause that the server asks for is no fault.
    if (refusal.code === 429 || (refusal.code === 404 && !engine.cluster.isSynced(CRD))) return;
    const message = `${this.kind.kind} cannot be listed: ${describeRefusal(refusal)}`;
    this.condition = { target: { ...this.kind, name: "" }, reason: "ListFailed", message };
    onChange([""], this.kind);
  }

  #relist(cause: string, refusal?: Refusal): void {
    const { engine, clock, observer, onChange } = this.#ports;
    observer.onRelist?.(this.kind, cause);
    this.#failures++;
    if (!this.#timers.has("grace")) this.#setTimer("grace", GRACE, () => onChange(engine.doubt(this.kind), this.kind));
    const delay = Math.max(backOff(this.#failures, 100, 5000), refusal?.retryAfterMilliseconds ?? 0);
    this.#begin(() => clock.after(delay, () => this.start()));
  }

  /** Ends the present step and starts another. */
  #begin(start: (isCurrent: () => boolean) => Cancel): void {
    this.#step++;
    const step = this.#step;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#clearTimer("silence");
    const cancel = start(() => this.#step === step);
    if (this.#step === step) this.#cancel = cancel;
    else cancel();
  }

  #setTimer(name: Timer, delay: number, run: () => void): void {
    this.#clearTimer(name);
    const cancel = this.#ports.clock.after(delay, () => {
      this.#timers.delete(name);
      run();
    });
    this.#timers.set(name, cancel);
  }

  #clearTimer(name: Timer): void {
    this.#timers.get(name)?.();
    this.#timers.delete(name);
  }
}

function describeRefusal({ code, message }: Refusal): string {
  return code === 0 ? message : `${code} ${message}`;
}
