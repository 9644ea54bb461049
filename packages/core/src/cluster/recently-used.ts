/**
 * Values by the function that computes them. A function that is written inline is a new one on each call, so past a
 * limit the value that was used longest ago makes room.
 */
export class RecentlyUsed<Key, Value> {
  readonly #entries = new Map<Key, { readonly value: Value; usedAt: number }>();
  readonly #limit: number;
  readonly #discard: (value: Value) => void;
  #clock = 0;

  constructor(limit: number, discard: (value: Value) => void) {
    this.#limit = limit;
    this.#discard = discard;
  }

  get(key: Key): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.usedAt = ++this.#clock;
    return entry?.value;
  }

  add(key: Key, value: Value): Value {
    if (this.#entries.size >= this.#limit) {
      const [oldest] = [...this.#entries].reduce((a, b) => (b[1].usedAt < a[1].usedAt ? b : a));
      this.delete(oldest);
    }
    this.#entries.set(key, { value, usedAt: ++this.#clock });
    return value;
  }

  delete(key: Key): void {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    if (entry) this.#discard(entry.value);
  }

  forEach(visit: (value: Value, key: Key) => void): void {
    for (const [key, { value }] of this.#entries) visit(value, key);
  }
}
