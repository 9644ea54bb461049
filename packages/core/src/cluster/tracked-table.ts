import type { Kind } from "../object.ts";
import { type Cache, Notes, type Reader, type Tracker } from "./reads.ts";
import { type KeyedTable, keysIn, MutableTable, type Place } from "./table.ts";

/** A table that notes who reads which part of it, and tells them when that part changes. */
export class TrackedTable<T> implements KeyedTable<T> {
  /** For the engine's own bookkeeping, whose reads are not noted. */
  readonly entries: MutableTable<T> = new MutableTable();
  readonly #tracker: Tracker;
  /** Stands for the kind in a reader's `kinds`. */
  readonly #kind: { readonly kind: Kind };
  /** The caches that read this table within the namespace that they keep a value for. */
  readonly #readAtHome: Cache[] = [];
  readonly #notes: Record<"object" | "namespace" | "name" | "key" | "whole", Notes>;

  constructor(tracker: Tracker, kind: { readonly kind: Kind }) {
    this.#tracker = tracker;
    this.#kind = kind;
    const notes = () => new Notes(tracker);
    this.#notes = { object: notes(), namespace: notes(), name: notes(), key: notes(), whole: notes() };
  }

  get size(): number {
    this.#note(this.#notes.whole, "size");
    return this.entries.size;
  }

  get(name: string, namespace = ""): T | undefined {
    const reader = this.#tracker.current;
    if (reader && !this.#isAtHome(reader, namespace))
      this.#note(this.#notes.object, placeKey(name, namespace), namespace, name);
    return this.entries.get(name, namespace);
  }

  inNamespace(namespace: string): ReadonlyMap<string, T> {
    const reader = this.#tracker.current;
    if (reader && !this.#isAtHome(reader, namespace)) this.#note(this.#notes.namespace, namespace, namespace);
    return this.entries.inNamespace(namespace);
  }

  named(name: string): ReadonlyMap<string, T> {
    this.#note(this.#notes.name, name, undefined, name);
    return this.entries.named(name);
  }

  placesWith(key: string): Place[] {
    this.#note(this.#notes.key, key);
    return this.entries.placesWith(key);
  }

  values(): T[] {
    this.#note(this.#notes.whole, "values");
    return this.entries.values();
  }

  forEach(visit: (value: T, name: string, namespace: string) => void): void {
    this.#note(this.#notes.whole, "values");
    this.entries.forEach(visit);
  }

  /** `undefined` removes the entry. */
  set(name: string, namespace: string, value: T | undefined): void {
    const former = this.entries.set(name, namespace, value);
    const notes = this.#notes;
    if (!notes.object.isEmpty) notes.object.changed(placeKey(name, namespace));
    notes.namespace.changed(namespace);
    notes.name.changed(name);
    notes.whole.changed("values");
    if ((former === undefined) !== (value === undefined)) notes.whole.changed("size");
    if (!notes.key.isEmpty) for (const key of [...keysIn(former), ...keysIn(value)]) notes.key.changed(key);
    if (namespace) for (const cache of this.#readAtHome) this.#tracker.dropLater(cache, namespace);
  }

  /** Tells all its readers, before the table is given up. */
  discard(namespaces: Iterable<string>): void {
    for (const notes of Object.values(this.#notes)) notes.allChanged();
    if (this.#readAtHome.length === 0) return;
    for (const namespace of namespaces) for (const cache of this.#readAtHome) this.#tracker.dropLater(cache, namespace);
  }

  #isAtHome({ isAtHome, key, cache }: Reader, namespace: string): boolean {
    if (!isAtHome || key !== namespace || namespace === "") return false;
    if (cache && !this.#readAtHome.includes(cache)) this.#readAtHome.push(cache);
    return true;
  }

  #note(notes: Notes, key: string, namespace?: string, name?: string): void {
    const reader = this.#tracker.current;
    if (!reader) return;
    reader.onRead?.(this.#kind.kind, namespace, name);
    reader.kinds?.add(this.#kind);
    notes.add(key, reader);
  }
}

function placeKey(name: string, namespace: string): string {
  return namespace ? `${namespace}/${name}` : name;
}
