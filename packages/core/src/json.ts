export type Fields = { readonly [field: string]: unknown };

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads an own field only, since users may name a key `constructor`. */
export function fieldOf<T>(map: { readonly [key: string]: T } | undefined, key: string | number): T | undefined {
  const value = map?.[key];
  // All that a JSON value inherits are methods and `__proto__`, so only those need the slower test.
  return (typeof value === "function" || key === "__proto__") && map && !Object.hasOwn(map, key) ? undefined : value;
}

/** What lies at the end of the path, or `undefined` if any step of it is missing. */
export function valueAt(root: unknown, path: readonly (string | number)[]): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null) return undefined;
    value = fieldOf(value as Fields, key);
  }
  return value;
}

/** The items of a list. Anything else has none. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Equality of JSON values: the order of keys is irrelevant, and `undefined` is absence. */
export function deepEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((item, i) => deepEqual(item, right[i]));
  }
  if (!isFields(left) || !isFields(right)) return false;
  let unmatched = 0;
  for (const key in left) {
    const value = left[key];
    if (value === undefined) continue;
    const other = fieldOf(right, key);
    if (value !== other && !deepEqual(value, other)) return false;
    unmatched++;
  }
  for (const key in right) if (right[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** Like {@link deepEqual}, for values that may hold a Map, a class or a function. Those equal only themselves. */
export function isSameData(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!isPlain(left) || !isPlain(right) || Array.isArray(left) !== Array.isArray(right)) return false;
  const [ours, theirs] = [Object.entries(left), Object.entries(right)];
  if (ours.length !== theirs.length) return false;
  return ours.every(([key, value], i) => key === theirs[i]?.[0] && isSameData(value, theirs[i]?.[1]));
}

function isPlain(value: unknown): value is object {
  return Array.isArray(value) || (isFields(value) && Object.getPrototypeOf(value) === Object.prototype);
}

/** A copy with the value at the path set, or removed if `undefined`. Untouched branches are shared. */
export function withValue<T>(root: T, path: readonly (string | number)[], value: unknown): T {
  const [key, ...rest] = path;
  if (key === undefined) return value as T;
  const child = withValue(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) {
    return (child === undefined ? root.toSpliced(Number(key), 1) : root.toSpliced(Number(key), 1, child)) as T;
  }
  if (child !== undefined) return { ...root, [key]: child };
  if (!isFields(root) || !Object.hasOwn(root, key)) return root;
  const { [key]: _removed, ...kept } = root;
  return kept as T;
}

/** Walks no deeper than the limit, so it is safe on any input, even a circular one. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (limit === 0) return true;
  if (Array.isArray(value)) return value.some((item) => nestsDeeperThan(item, limit - 1));
  for (const key in value) if (nestsDeeperThan((value as Fields)[key], limit - 1)) return true;
  return false;
}
