import { FairQueue } from "./fair-queue.ts";

/** Keys whose writes are under way at once. Each key makes its own in a row. */
const SLOTS = 16;
/** One tree never has them all, so that its slow writes cannot shut out another's. */
const SLOTS_OF_A_TREE = 12;
/** While others are at work, a batch waits for this many slots, since it is proven as one. */
const WORTH_A_BATCH = 6;

/** Keys that have writes of one urgency, and the room to make them. */
export class Lane {
  readonly #waiting = new FairQueue();
  /** The keys at work, with their trees. */
  readonly #busy = new Map<string, string>();
  readonly #busyByTree = new Map<string, number>();

  get size(): number {
    return this.#waiting.size + this.#busy.size;
  }

  get isAtWork(): boolean {
    return this.#busy.size > 0;
  }

  /** A key that is at work is planned again when it finishes. */
  add(key: string, tree: string): void {
    if (!this.#busy.has(key)) this.#waiting.add(key, tree);
  }

  /** The keys to start on now. Trees take turns. */
  takeBatch(): string[] {
    const batch: string[] = [];
    const roomFor = (tree: string) => SLOTS_OF_A_TREE - (this.#busyByTree.get(tree) ?? 0);
    const isWorthIt = (tree: string) => roomFor(tree) >= WORTH_A_BATCH;
    const started = new Set<string>();
    const hasRoom = (tree: string) => (started.has(tree) ? roomFor(tree) > 0 : isWorthIt(tree));
    while (this.#busy.size < SLOTS) {
      const next = this.#waiting.take(hasRoom);
      if (!next) break;
      started.add(next.group);
      this.#busy.set(next.key, next.group);
      this.#busyByTree.set(next.group, (this.#busyByTree.get(next.group) ?? 0) + 1);
      batch.push(next.key);
    }
    return batch;
  }

  finish(key: string): void {
    const tree = this.#busy.get(key) ?? "";
    const left = (this.#busyByTree.get(tree) ?? 1) - 1;
    this.#busy.delete(key);
    if (left > 0) this.#busyByTree.set(tree, left);
    else this.#busyByTree.delete(tree);
  }
}
