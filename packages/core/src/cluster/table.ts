import { SortedMap } from "./sorted.ts";

/** Values for the objects of one kind, in the order of their names. A cluster-scoped object's namespace is `""`. */
export interface Table<T> {
  readonly size: number;
  get(name: string, namespace?: string): T | undefined;
  /** By name. */
  inNamespace(namespace: string): ReadonlyMap<string, T>;
  /** By namespace. */
  named(name: string): ReadonlyMap<string, T>;
  values(): T[];
  forEach(visit: (value: T, name: string, namespace: string) => void): void;
}

export type Place = readonly [name: string, namespace: string];

/** A table that can also be asked the other way round, if its values are lists of keys. */
export interface KeyedTable<T> extends Table<T> {
  placesWith(key: string): Place[];
}

const NOTHING: ReadonlyMap<string, never> = new Map<string, never>();

type Nested<T> = Map<string, SortedMap<T>>;

function setNested<T>(maps: Nested<T>, outer: string, inner: string, value: T | undefined): void {
  const map = maps.get(outer);
  if (value === undefined) {
    map?.delete(inner);
    if (map?.size === 0) maps.delete(outer);
  } else if (map) map.set(inner, value);
  else maps.set(outer, new SortedMap<T>().set(inner, value));
}

export function keysIn(value: unknown): readonly string[] {
  return Array.isArray(value) ? value : [];
}

export function valuesOf<T>(table: Table<T>): T[] {
  const values: T[] = [];
  table.forEach((value) => void values.push(value));
  return values;
}

export class MutableTable<T> implements KeyedTable<T> {
  size = 0;
  readonly #byNamespace: Nested<T> = new SortedMap();
  /** These are made on first use: most tables are never asked by name or by key. */
  #byName: Nested<T> | undefined;
  #byKey: Nested<Place> | undefined;

  get(name: string, namespace = ""): T | undefined {
    return this.#byNamespace.get(namespace)?.get(name);
  }

  inNamespace(namespace: string): ReadonlyMap<string, T> {
    return this.#byNamespace.get(namespace) ?? NOTHING;
  }

  named(name: string): ReadonlyMap<string, T> {
    if (!this.#byName) {
      const byName: Nested<T> = new Map();
      this.forEach((value, key, namespace) => void setNested(byName, key, namespace, value));
      this.#byName = byName;
    }
    return this.#byName.get(name) ?? NOTHING;
  }

  placesWith(key: string): Place[] {
    if (!this.#byKey) {
      this.#byKey = new Map();
      this.forEach((value, name, namespace) => void this.#fileUnderKeys(value, [name, namespace], true));
    }
    return [...(this.#byKey.get(key)?.values() ?? [])];
  }

  values(): T[] {
    return valuesOf(this);
  }

  forEach(visit: (value: T, name: string, namespace: string) => void): void {
    for (const [namespace, byName] of this.#byNamespace) {
      for (const [name, value] of byName) visit(value, name, namespace);
    }
  }

  /** `undefined` removes the entry. Returns the value that was there. */
  set(name: string, namespace: string, value: T | undefined): T | undefined {
    const former = this.get(name, namespace);
    if (former !== undefined) this.size--;
    if (value !== undefined) this.size++;
    setNested(this.#byNamespace, namespace, name, value);
    if (this.#byName) setNested(this.#byName, name, namespace, value);
    if (this.#byKey) {
      this.#fileUnderKeys(former, [name, namespace], false);
      this.#fileUnderKeys(value, [name, namespace], true);
    }
    return former;
  }

  #fileUnderKeys(value: T | undefined, place: Place, isThere: boolean): void {
    for (const key of keysIn(value)) {
      if (this.#byKey) setNested(this.#byKey, key, orderOf(place), isThere ? place : undefined);
    }
  }
}

function orderOf([name, namespace]: Place): string {
  return `${namespace}\0${name}`;
}

/** A table as it would be with some entries changed. `null` marks one that is removed. */
export class PatchedTable<T> implements KeyedTable<T> {
  readonly #base: KeyedTable<T>;
  readonly changes: MutableTable<T | null> = new MutableTable();

  constructor(base: KeyedTable<T>) {
    this.#base = base;
  }

  get size(): number {
    let { size } = this.#base;
    this.changes.forEach((value, name, namespace) => {
      if (this.#base.get(name, namespace) !== undefined) size--;
      if (value !== null) size++;
    });
    return size;
  }

  get(name: string, namespace = ""): T | undefined {
    const stored = this.#base.get(name, namespace);
    const changed = this.changes.get(name, namespace);
    return changed === undefined ? stored : (changed ?? undefined);
  }

  inNamespace(namespace: string): ReadonlyMap<string, T> {
    return patched(this.#base.inNamespace(namespace), this.changes.inNamespace(namespace));
  }

  named(name: string): ReadonlyMap<string, T> {
    return patched(this.#base.named(name), this.changes.named(name));
  }

  placesWith(key: string): Place[] {
    const unchanged = this.#base.placesWith(key).filter((place) => this.changes.get(...place) === undefined);
    const places = new SortedMap<Place>();
    for (const place of [...unchanged, ...this.changes.placesWith(key)]) places.set(orderOf(place), place);
    return [...places.values()];
  }

  values(): T[] {
    return valuesOf(this);
  }

  forEach(visit: (value: T, name: string, namespace: string) => void): void {
    const whole = new MutableTable<T>();
    this.#base.forEach((value, name, namespace) => void whole.set(name, namespace, value));
    this.changes.forEach((value, name, namespace) => void whole.set(name, namespace, value ?? undefined));
    whole.forEach(visit);
  }
}

function patched<T>(base: ReadonlyMap<string, T>, changes: ReadonlyMap<string, T | null>): ReadonlyMap<string, T> {
  if (changes.size === 0) return base;
  const result = new SortedMap<T>();
  for (const [key, value] of base) result.set(key, value);
  for (const [key, value] of changes) {
    if (value === null) result.delete(key);
    else result.set(key, value);
  }
  return result;
}
