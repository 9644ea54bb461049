import type { Cancel, Clock } from "@espalier/core";

interface Timer {
  readonly at: number;
  run: (() => void) | undefined;
}

/** A clock that moves only when it is told to. */
export class VirtualClock implements Clock {
  #now = 0;
  /** The next one last. */
  readonly #timers: Timer[] = [];

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, run: () => void): Cancel {
    const timer: Timer = { at: this.#now + milliseconds, run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      timer.run = undefined;
    };
  }

  /** Runs the next timer, if it is due by then. Returns whether there was one. */
  step(until: number = this.#now): boolean {
    const next = this.#timers.at(-1);
    if (!next || next.at > until) return false;
    this.#timers.pop();
    this.#now = Math.max(this.#now, next.at);
    next.run?.();
    return true;
  }

  /** Lets time pass without running anything, so that all that was waiting is due. */
  skip(milliseconds: number): void {
    this.#now += milliseconds;
  }
}
