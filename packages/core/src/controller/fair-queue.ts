/** Keys that wait, in groups that take turns, so that a long queue in one group delays no other. */
export class FairQueue {
  readonly #groups = new Map<string, Set<string>>();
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
    this.#groups.set(group, (this.#groups.get(group) ?? new Set<string>()).add(key));
  }

  /** The oldest key of the group whose turn it is, among those that have room. */
  take(hasRoom?: (group: string) => boolean): { key: string; group: string } | undefined {
    for (const [group, keys] of this.#groups) {
      const [key] = keys;
      if (key === undefined || hasRoom?.(group) === false) continue;
      keys.delete(key);
      this.#keys.delete(key);
      this.#groups.delete(group);
      if (keys.size > 0) this.#groups.set(group, keys);
      return { key, group };
    }
    return undefined;
  }
}
