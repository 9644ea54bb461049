import jsonPatch, { type Operation as JsonPatchOperation } from "fast-json-patch";
import { deepEqual, fieldOf, isFields, itemsOf, valueAt, withValue } from "./json.ts";

/** One step of an RFC 6902 JSON patch. */
export type Operation = JsonPatchOperation;

/** A JSON pointer, or its steps, which need no escaping. */
export type FieldPath = string | readonly (string | number)[];

export function toPointer(path: FieldPath): string {
  if (typeof path === "string") return path;
  let pointer = "";
  for (const step of path) pointer += `/${jsonPatch.escapePathComponent(String(step))}`;
  return pointer;
}

export function toSteps(path: FieldPath): readonly (string | number)[] {
  if (typeof path !== "string") return path;
  if (path !== "" && !path.startsWith("/")) throw new Error(`a JSON pointer starts with "/", unlike "${path}"`);
  const steps = path.split("/").slice(1);
  return path.includes("~") ? steps.map(jsonPatch.unescapePathComponent) : steps;
}

/** Returns a patched copy. Throws if the patch does not apply. */
export function applyPatch<T>(object: T, patch: readonly Operation[]): T {
  // The library would otherwise alias the patch's values into the result.
  return jsonPatch.applyPatch(jsonPatch.deepClone(object) as T, jsonPatch.deepClone(patch), true).newDocument;
}

/** Patch libraries refuse these steps in a path, so the map that holds one is written whole. */
function isForbiddenStep(pointer: string, key: string): boolean {
  return key === "__proto__" || (key === "prototype" && pointer.endsWith("/constructor"));
}

/** The patch that turns one value into another. Maps are patched key by key, and lists are replaced whole. */
export function diff(from: unknown, to: unknown, path = ""): Operation[] {
  if (deepEqual(from, to)) return [];
  if (from === undefined) return [{ op: "add", path, value: to }];
  if (to === undefined) return [{ op: "remove", path }];
  if (isFields(from) && isFields(to)) {
    const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])];
    const changed = keys.filter((key) => !deepEqual(fieldOf(from, key), fieldOf(to, key))).sort();
    if (!changed.some((key) => isForbiddenStep(path, key))) {
      return changed.flatMap((key) => diff(fieldOf(from, key), fieldOf(to, key), path + toPointer([key])));
    }
  }
  return [{ op: "replace", path, value: to }];
}

type Steps = readonly (string | number)[];

const INDEX = /^(0|[1-9]\d*)$/;

/**
 * The steps of a path, with a number for each that goes into a list. `-` is the place after a list's last item.
 * Where nothing is yet, `-` and an index mean a list. In a list of steps, only a number is an index: `"0"` is a key.
 */
function stepsInto(object: unknown, field: FieldPath): Steps {
  const steps: (string | number)[] = [];
  for (const step of toSteps(field)) {
    const parent = valueAt(object, steps);
    const isList = Array.isArray(parent);
    const mayBeIndex = isList || (parent == null && typeof field === "string");
    if (step === "-" && (isList || parent == null)) steps.push(itemsOf(parent).length);
    else if (mayBeIndex && INDEX.test(String(step))) steps.push(Number(step));
    else steps.push(isFields(parent) ? String(step) : step);
  }
  return steps;
}

/** The object with the lists that these steps go into. Throws if a list has no such place, since the API server would. */
function withLists<T>(object: T, steps: Steps): T {
  let result = object;
  for (const [i, step] of steps.entries()) {
    const above = steps.slice(0, i);
    if (typeof step === "number" && valueAt(result, above) == null) result = withValue(result, above, []);
    const list = valueAt(result, above);
    if (Array.isArray(list) && (typeof step === "string" || step > list.length))
      throw new Error(`${toPointer(above)} is a list of ${list.length}, and has no place ${step}. To append, use -`);
  }
  return result;
}

/** Sets one field, or removes it if the value is `undefined`, making the maps and lists that lead to it. */
export function setField<T>(object: T, field: FieldPath, value: unknown): { result: T; patch: Operation[] } {
  const steps = stepsInto(object, field);
  if (deepEqual(valueAt(object, steps), value)) return { result: object, patch: [] };
  const result = withValue(withLists(object, steps), steps, value);

  // Write at the first step whose parent cannot take the next one.
  let depth = 0;
  let path = "";
  let parent: unknown;
  let current: unknown = object;
  for (const step of steps) {
    if (typeof current !== "object" || current === null || isForbiddenStep(path, String(step))) break;
    [parent, current] = [current, valueAt(current, [step])];
    path += toPointer([step]);
    depth++;
  }
  if (value === undefined && depth === steps.length) return { result, patch: [{ op: "remove", path }] };
  // On a map `add` also replaces, but on a list it would insert.
  const op = Array.isArray(parent) && current !== undefined ? "replace" : "add";
  return { result, patch: [{ op, path, value: valueAt(result, steps.slice(0, depth)) }] };
}
