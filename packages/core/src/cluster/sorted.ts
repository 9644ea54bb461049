import { compareText } from "../text.ts";

// Objects arrive in any order, and no rule may be able to tell. These sort themselves when they are next walked.

export class SortedMap<T> extends Map<string, T> {
  /** The last key, or `undefined` once a key has come out of order. */
  #last: string | undefined = "";

  override set(key: string, value: T): this {
    if (this.#last !== undefined && key >= this.#last) this.#last = key;
    else if (!this.has(key)) this.#last = undefined;
    return super.set(key, value);
  }

  #sort(): void {
    if (this.#last !== undefined) return;
    const entries = [...super.entries()].sort(([a], [b]) => compareText(a, b));
    this.clear();
    this.#last = "";
    for (const [key, value] of entries) this.set(key, value);
  }

  override entries(): MapIterator<[string, T]> {
    this.#sort();
    return super.entries();
  }

  override keys(): MapIterator<string> {
    this.#sort();
    return super.keys();
  }

  override values(): MapIterator<T> {
    this.#sort();
    return super.values();
  }

  override forEach(visit: (value: T, key: string, map: Map<string, T>) => void): void {
    this.#sort();
    super.forEach(visit);
  }

  override [Symbol.iterator](): MapIterator<[string, T]> {
    return this.entries();
  }
}

export class SortedSet extends Set<string> {
  #isSorted = true;

  override add(item: string): this {
    this.#isSorted = this.size === 0;
    return super.add(item);
  }

  override values(): SetIterator<string> {
    if (!this.#isSorted) {
      const items = [...super.values()].sort();
      this.clear();
      for (const item of items) this.add(item);
      this.#isSorted = true;
    }
    return super.values();
  }

  override keys(): SetIterator<string> {
    return this.values();
  }

  override forEach(visit: (item: string, again: string, set: Set<string>) => void): void {
    for (const item of this) visit(item, item, this);
  }

  override [Symbol.iterator](): SetIterator<string> {
    return this.values();
  }
}
