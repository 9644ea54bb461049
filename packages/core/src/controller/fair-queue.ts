/** A list that is taken from its front. A Set is slow at that, since it walks over all that was deleted. */
interface Line {
  readonly keys: string[];
  next: number;
}

/** Keys that wait, in groups that take turns, so that a long queue in one group delays no other. */
export class FairQueue {
  readonly #groups = new Map<string, Line>();
  readonly #keys = new Set<string>();

  get size(): number {
    return this.#keys.size;
  }

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  add(key: string, group: string): void {
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    const line = this.#groups.get(group);
    if (line) line.keys.push(key);
    else this.#groups.set(group, { keys: [key], next: 0 });
  }

  /** The oldest key of the group whose turn it is, among those that have room. */
  take(hasRoom?: (group: string) => boolean): { key: string; group: string } | undefined {
    for (const [group, line] of this.#groups) {
      const key = line.keys[line.next];
      if (key === undefined || hasRoom?.(group) === false) continue;
      line.next++;
      this.#keys.delete(key);
      this.#groups.delete(group);
      const isMostlyTaken = line.next > line.keys.length / 2;
      const left = isMostlyTaken ? { keys: line.keys.slice(line.next), next: 0 } : line;
      if (left.keys.length > 0) this.#groups.set(group, left);
      return { key, group };
    }
    return undefined;
  }
}
