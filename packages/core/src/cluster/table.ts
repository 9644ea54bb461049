/** Values for the objects of one kind. The namespace of a cluster-scoped object is `""`. */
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

const NOTHING: ReadonlyMap<string, never> = new Map<string, never>();

type Nested<T> = Map<string, Map<string, T>>;

function setNested<T>(maps: Nested<T>, outer: string, inner: string, value: T | undefined): void {
  const map = maps.get(outer);
  if (value !== undefined) {
    if (map) map.set(inner, value);
    else maps.set(outer, new Map<string, T>().set(inner, value));
  } else if (map?.delete(inner) && map.size === 0) maps.delete(outer);
}

function valuesOf<T>(table: Table<T>): T[] {
  const values: T[] = [];
  table.forEach((value) => void values.push(value));
  return values;
}

export class MutableTable<T> implements Table<T> {
  size = 0;
  readonly #byNamespace: Nested<T> = new Map();
  /** Made on first use: most tables are never asked by name. */
  #byName: Nested<T> | undefined;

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

  values(): T[] {
    return valuesOf(this);
  }

  forEach(visit: (value: T, name: string, namespace: string) => void): void {
    for (const [namespace, byName] of this.#byNamespace) {
      for (const [name, value] of byName) visit(value, name, namespace);
    }
  }

  /** `undefined` removes the entry. */
  set(name: string, namespace: string, value: T | undefined): void {
    this.size += Number(value !== undefined) - Number(this.get(name, namespace) !== undefined);
    setNested(this.#byNamespace, namespace, name, value);
    if (this.#byName) setNested(this.#byName, name, namespace, value);
  }
}

/** A table as it would be with some entries changed. `null` marks one that is removed. */
export class PatchedTable<T> implements Table<T> {
  readonly #base: Table<T>;
  readonly changes: MutableTable<T | null> = new MutableTable();

  constructor(base: Table<T>) {
    this.#base = base;
  }

  get size(): number {
    return this.values().length;
  }

  get(name: string, namespace = ""): T | undefined {
    const changed = this.changes.get(name, namespace);
    return changed === undefined ? this.#base.get(name, namespace) : (changed ?? undefined);
  }

  inNamespace(namespace: string): ReadonlyMap<string, T> {
    return patched(this.#base.inNamespace(namespace), this.changes.inNamespace(namespace));
  }

  named(name: string): ReadonlyMap<string, T> {
    return patched(this.#base.named(name), this.changes.named(name));
  }

  values(): T[] {
    return valuesOf(this);
  }

  forEach(visit: (value: T, name: string, namespace: string) => void): void {
    this.#base.forEach((value, name, namespace) => {
      if (this.changes.get(name, namespace) === undefined) visit(value, name, namespace);
    });
    this.changes.forEach((value, name, namespace) => {
      if (value !== null) visit(value, name, namespace);
    });
  }
}

function patched<T>(base: ReadonlyMap<string, T>, changes: ReadonlyMap<string, T | null>): ReadonlyMap<string, T> {
  if (changes.size === 0) return base;
  const result = new Map(base);
  for (const [key, value] of changes) {
    if (value === null) result.delete(key);
    else result.set(key, value);
  }
  return result;
}
