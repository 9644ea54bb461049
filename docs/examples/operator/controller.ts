import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { type Action, describeTarget, type Engine, requestFor } from "espalier";
import type { Api } from "./api.ts";

const WORKERS = 8;
/** Long enough for a key's own writes to come back through the watches before it is planned again. */
const ECHO_MS = 100;
/** Watches of different kinds are not in step with each other, so a delete must still be wanted after this long. */
const SECOND_LOOK_MS = 1000;

export interface ControllerOptions {
  readonly dryRun: boolean;
  /** Nothing is written while this is false. */
  readonly inStep: () => boolean;
}

/** Plans the affected keys and applies the plans: a few keys at a time, and never one key twice at once. */
export class Controller {
  readonly #api: Api;
  readonly #engine: Engine;
  readonly #options: ControllerOptions;
  readonly #waiting = new Set<string>();
  readonly #busy = new Set<string>();
  readonly #failures = new Map<string, number>();
  /** By key, when each of its deletes was first planned. */
  readonly #deletesSince = new Map<string, Map<string, number>>();
  #workers: Promise<void>[] = [];
  #stopped = false;

  constructor(api: Api, engine: Engine, options: ControllerOptions) {
    this.#api = api;
    this.#engine = engine;
    this.#options = options;
  }

  enqueue(keys: readonly string[]): void {
    for (const key of keys) this.#waiting.add(key);
  }

  start(): void {
    this.#workers = Array.from({ length: WORKERS }, () => this.#work());
  }

  /** Lets the writes that are under way finish. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#workers);
  }

  async #work(): Promise<void> {
    while (!this.#stopped) {
      const key = this.#options.inStep() ? this.#take() : undefined;
      if (key === undefined) {
        await sleep(20);
        continue;
      }
      const rest = await this.#reconcile(key);
      if (rest === 0) this.#busy.delete(key);
      else setTimeout(() => this.#busy.delete(key), rest);
      // A long run of keys with nothing to write must not keep the webhook waiting.
      await setImmediate();
    }
  }

  #take(): string | undefined {
    for (const key of this.#waiting) {
      if (this.#busy.has(key)) continue;
      this.#waiting.delete(key);
      this.#busy.add(key);
      return key;
    }
    return undefined;
  }

  /** Returns how long the key should rest before it is planned again. */
  async #reconcile(key: string): Promise<number> {
    const { actions } = this.#engine.plan([key]);
    const due = this.#options.dryRun ? actions : this.#withoutFreshDeletes(key, actions);
    let failed = false;
    for (const action of due) {
      if (this.#stopped || !this.#options.inStep()) failed = true;
      else if (!(await this.#apply(action))) failed = true;
    }
    const failures = failed ? (this.#failures.get(key) ?? 0) + 1 : 0;
    if (failed) this.#failures.set(key, failures);
    else this.#failures.delete(key);
    if (failed || due.length < actions.length) this.#waiting.add(key);
    return actions.length === 0 ? 0 : Math.min(ECHO_MS * 2 ** failures, 30_000);
  }

  #withoutFreshDeletes(key: string, actions: readonly Action[]): Action[] {
    const now = performance.now();
    const earlier = this.#deletesSince.get(key);
    const since = new Map<string, number>();
    const due = actions.filter((action) => {
      if (action.type !== "delete") return true;
      const id = JSON.stringify([action.target, action.preconditions.uid]);
      const first = earlier?.get(id) ?? now;
      since.set(id, first);
      return now - first >= SECOND_LOOK_MS;
    });
    if (since.size > 0) this.#deletesSince.set(key, since);
    else this.#deletesSince.delete(key);
    return due;
  }

  async #apply(action: Action): Promise<boolean> {
    const write = `${action.type} ${describeTarget(action.target)} (${action.reason})`;
    try {
      if (!this.#options.dryRun) await this.#api.send(requestFor(this.#engine, action));
      console.log(this.#options.dryRun ? `would ${write}` : write);
      return true;
    } catch (error) {
      console.error(`could not ${write}: ${error}`);
      return false;
    }
  }
}
