import { identityOf } from "../object.ts";
import type { PlannedWrite } from "../planning/plan.ts";

/** The patch itself changes with each write to the object, so a delayed write is known by its target and its reason. */
function idOf({ action }: PlannedWrite): string {
  return `${identityOf(action.target)}\0${action.reason}`;
}

/** Holds back each write that has `afterMilliseconds`, until every plan of its key has wanted it for that long. */
export class Delays {
  /** By key and then by write, when the wait ends. */
  readonly #ends = new Map<string, ReadonlyMap<string, number>>();

  /** Takes in a key's newest plan. Gives the times at which its waits end. */
  note(key: string, writes: readonly PlannedWrite[], now: number): number[] {
    const former = this.#ends.get(key);
    const ends = new Map<string, number>();
    for (const write of writes) {
      const delay = write.details?.afterMilliseconds;
      if (delay) ends.set(idOf(write), former?.get(idOf(write)) ?? now + delay);
    }
    if (ends.size > 0) this.#ends.set(key, ends);
    else this.#ends.delete(key);
    return [...ends.values()];
  }

  /** A delayed write that a proof is the first to come upon has not begun its wait. */
  hasWaited(key: string, write: PlannedWrite, now: number): boolean {
    if (!write.details?.afterMilliseconds) return true;
    const end = this.#ends.get(key)?.get(idOf(write));
    return end !== undefined && end <= now;
  }
}
