import { createHash } from "node:crypto";

/**
 * Choices that depend only on a key. Each write has a key of its own, so when a race goes the other way in a rerun,
 * the writes after it still draw the same numbers.
 */
export class Random {
  #key: string;
  #draws = 0;

  constructor(...key: (string | number)[]) {
    this.#key = key.join("/");
  }

  #fraction() {
    this.#draws += 1;
    return createHash("sha256").update(`${this.#key}#${this.#draws}`).digest().readUInt32BE() / 2 ** 32;
  }

  below(limit: number) {
    return Math.floor(this.#fraction() * limit);
  }

  chance(probability: number) {
    return this.#fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  weighted<T>(choices: readonly (readonly [weight: number, item: T])[]): T {
    return this.pick(choices.flatMap(([weight, item]) => Array.from({ length: weight }, () => item)));
  }

  word() {
    return this.below(36 ** 5).toString(36);
  }
}
