import { type Cache, Reader } from "./reads.ts";

/** Which keys have been planned since anything that their planners read last changed. */
export class PlannedKeys implements Cache {
  readonly #readers = new Map<string, Reader>();
  #affected = new Set<string>();
  #isAllAffected = false;

  has(key: string): boolean {
    return this.#readers.has(key);
  }

  /** Who to note the reads of a plan for. Nobody, if they are noted already: planners read the same again. */
  readerFor(key: string): Reader | undefined {
    if (this.#readers.has(key)) return undefined;
    const reader = new Reader(this, key, true);
    this.#readers.set(key, reader);
    return reader;
  }

  drop(key: string): void {
    const reader = this.#readers.get(key);
    if (reader) reader.cache = undefined;
    this.#readers.delete(key);
    if (!this.#isAllAffected) this.#affected.add(key);
  }

  dropEverything(): void {
    for (const key of this.#readers.keys()) this.drop(key);
    this.#isAllAffected = true;
  }

  /** The keys that were dropped since this was last called, and whether all others were too. */
  takeAffected(): { keys: Set<string>; everything: boolean } {
    const taken = { keys: this.#affected, everything: this.#isAllAffected };
    this.#affected = new Set();
    this.#isAllAffected = false;
    return taken;
  }
}
