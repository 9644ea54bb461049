import type { Kind } from "../object.ts";

// Whatever the engine keeps (an index, a derived or inherited value, the fact that a key is planned) has a reader.
// While it is worked out, each thing that it looks at notes that reader, and tells it when that thing changes.

/** Something that keeps values by key. */
export interface Cache {
  /** The value under this key rests on something that has changed. */
  drop(key: string): void;
}

type OnRead = (kind: Kind, namespace: string | undefined, name: string | undefined) => void;

export class Reader {
  /** Unset once the value is stale, so that a note which is left behind holds on to nothing. */
  cache: Cache | undefined;
  readonly key: string;
  /** Whether the key is a namespace. Reads within it are too many to note one by one: any change there drops it. */
  readonly isAtHome: boolean;
  /** The kinds that it read, for a value that a what-if view may want to share. */
  readonly kinds: Set<object> | undefined;

  /** Told of each read instead of being noted. A part that is `undefined` stands for all. */
  onRead: OnRead | undefined;

  /** A reader that keeps nothing, and only wants to know what is read. */
  static tracing(onRead: OnRead): Reader {
    const reader = new Reader(undefined, "", false);
    reader.onRead = onRead;
    return reader;
  }

  constructor(cache: Cache | undefined, key: string, isAtHome: boolean) {
    this.cache = cache;
    this.key = key;
    this.isAtHome = isAtHome;
    this.kinds = isAtHome ? undefined : new Set();
  }
}

export class Tracker {
  /** Who is reading. Nobody, while a request is judged. */
  current: Reader | undefined;
  readonly #stale: [Cache, string][] = [];
  #isDropping = false;

  as<T>(reader: Reader | undefined, read: () => T): T {
    const outer = this.current;
    this.current = reader;
    try {
      return read();
    } finally {
      this.current = outer;
    }
  }

  markStale(reader: Reader): void {
    if (reader.cache) this.dropLater(reader.cache, reader.key);
    reader.cache = undefined;
  }

  dropLater(cache: Cache, key: string): void {
    this.#stale.push([cache, key]);
  }

  /** Drops what is stale, and what rests on that. A loop rather than recursion, for trees of any depth. */
  dropStale(): void {
    if (this.#isDropping) return;
    this.#isDropping = true;
    this.as(undefined, () => {
      for (const [cache, key] of this.#stale) cache.drop(key);
    });
    this.#stale.length = 0;
    this.#isDropping = false;
  }
}

/** Several readers of one thing. Stale ones are swept out whenever the list has doubled. */
interface Crowd {
  readers: Reader[];
  sweepAt: number;
}

/** Who has read what, by a key for the thing read. */
export class Notes {
  readonly #tracker: Tracker;
  readonly #byKey = new Map<string, Reader | Crowd>();
  #sweepAt = 1000;

  constructor(tracker: Tracker) {
    this.#tracker = tracker;
  }

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  add(key: string, reader: Reader): void {
    const noted = this.#byKey.get(key);
    if (noted === reader || reader.onRead) return;
    if (noted && "readers" in noted) join(noted, reader);
    else this.#byKey.set(key, noted?.cache ? { readers: [noted, reader], sweepAt: 16 } : reader);
    if (this.#byKey.size >= this.#sweepAt) this.#sweep();
  }

  changed(key: string): void {
    const noted = this.#byKey.get(key);
    if (!noted) return;
    this.#byKey.delete(key);
    for (const reader of readersIn(noted)) this.#tracker.markStale(reader);
  }

  allChanged(): void {
    for (const key of this.#byKey.keys()) this.changed(key);
  }

  /** Names that were read once and never come to exist would otherwise pile up. */
  #sweep(): void {
    for (const [key, noted] of this.#byKey) if (!readersIn(noted).some(({ cache }) => cache)) this.#byKey.delete(key);
    this.#sweepAt = 1000 + 2 * this.#byKey.size;
  }
}

function readersIn(noted: Reader | Crowd): readonly Reader[] {
  return "readers" in noted ? noted.readers : [noted];
}

function join(crowd: Crowd, reader: Reader): void {
  if (crowd.readers.at(-1) === reader) return;
  crowd.readers.push(reader);
  if (crowd.readers.length < crowd.sweepAt) return;
  crowd.readers = [...new Set(crowd.readers)].filter(({ cache }) => cache);
  crowd.sweepAt = 16 + 2 * crowd.readers.length;
}
