import {
  describeObject,
  identityOf,
  isKind,
  type KubeObject,
  NAMESPACE,
  targetOf,
  valueAt,
  withValue,
} from "@espalier/core";
import { deepEqual, fieldOf, isFields, itemsOf, toPointer, withServerDefaults } from "@espalier/core/helpers";
import { SYSTEM_CLASSES } from "../cluster/priority.ts";
import { redact } from "../secrets.ts";

type Steps = readonly (string | number)[];

/** The places where `actual` departs from `expected`. With `subset`, a map may have keys besides those expected. */
export function departures(expected: unknown, actual: unknown, subset: boolean, steps: Steps = []): Steps[] {
  if (isFields(expected) && (isFields(actual) || (subset && actual == null && Object.keys(expected).length === 0))) {
    const found = isFields(actual) ? actual : {};
    const keys = new Set([...Object.keys(expected), ...(subset ? [] : Object.keys(found))]);
    return [...keys].flatMap((key) => departures(fieldOf(expected, key), fieldOf(found, key), subset, [...steps, key]));
  }
  if (
    Array.isArray(expected) &&
    expected.length === itemsOf(actual).length &&
    (actual == null || Array.isArray(actual))
  ) {
    return expected.flatMap((item, i) => departures(item, itemsOf(actual)[i], subset, [...steps, i]));
  }
  return deepEqual(expected ?? undefined, actual ?? undefined) ? [] : [steps];
}

/** One line for each difference between two forms of an object. */
export function differences(expected: KubeObject, actual: KubeObject | undefined, subset: boolean): string[] {
  if (!actual) return [`${describeObject(expected)} is missing`];
  const show = (object: KubeObject, steps: Steps) =>
    JSON.stringify(redact(object, valueAt(object, steps), steps)) ?? "nothing";
  return departures(expected, actual, subset).map(
    (steps) =>
      `${describeObject(expected)} at ${toPointer(steps)}: expected ${show(expected, steps)}, found ${show(actual, steps)}`,
  );
}

const UNCOMPARED_METADATA = [
  "uid",
  "resourceVersion",
  "creationTimestamp",
  "deletionTimestamp",
  "generation",
  "managedFields",
];

function withoutEmptyMaps(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutEmptyMaps(item) ?? (isFields(item) ? {} : item));
  if (!isFields(value)) return value;
  const kept = Object.entries(value)
    .map(([key, child]) => [key, withoutEmptyMaps(child)])
    .filter(([, child]) => child !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** An object without what `final` does not compare. */
export function comparable(written: KubeObject): KubeObject {
  const uncompared: Steps[] = UNCOMPARED_METADATA.map((field) => ["metadata", field]);
  if (isKind(written, NAMESPACE))
    uncompared.push(["spec"], ["status"], ["metadata", "labels", "kubernetes.io/metadata.name"]);
  // On other kinds, such a label is a pack's mark.
  for (const field of isKind(written, NAMESPACE) ? (["annotations", "labels"] as const) : (["annotations"] as const)) {
    const ours = Object.keys(written.metadata[field] ?? {}).filter((key) => key.startsWith("espalier/"));
    for (const key of ours) uncompared.push(["metadata", field, key]);
  }
  const object = uncompared.reduce((rest, steps) => withValue(rest, steps, undefined), withServerDefaults(written));
  const conditions = itemsOf(object.status?.conditions)
    .map((item) => ({
      type: valueAt(item, ["type"]),
      status: valueAt(item, ["status"]),
      reason: valueAt(item, ["reason"]),
    }))
    .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  return withoutEmptyMaps(
    withValue(object, ["status", "conditions"], conditions.length > 0 ? conditions : undefined),
  ) as KubeObject;
}

/** How a cluster's objects differ from a scenario's `final`. */
export function finalDifferences(expected: readonly KubeObject[], actual: readonly KubeObject[]): string[] {
  const keyOf = (object: KubeObject) => identityOf(targetOf(object));
  const isCompared = (object: KubeObject) =>
    object.kind !== "HNCConfiguration" && !SYSTEM_CLASSES.some((system) => keyOf(system) === keyOf(object));
  const left = new Map(actual.filter(isCompared).map((object) => [keyOf(object), comparable(object)]));
  const lines = expected.filter(isCompared).flatMap((object) => {
    const found = left.get(keyOf(object));
    left.delete(keyOf(object));
    return differences(comparable(object), found, false);
  });
  return [...lines, ...[...left.values()].map((object) => `${describeObject(object)} exists, but is not expected`)];
}
