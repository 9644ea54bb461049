import { type Fault, faultAt } from "./fault.ts";
import { isFields, itemsOf, valueAt } from "./json.ts";
import type { KubeObject, StringMap } from "./object.ts";
import { textOf } from "./text.ts";

// Every request and every stored object passes through here. A schema would allocate more than a whole decision does.

type Steps = readonly (string | number)[];

export function mistyped(steps: Steps, expected: string, value: unknown): Fault {
  const found =
    value === undefined
      ? "nothing"
      : value === null
        ? "null"
        : Array.isArray(value)
          ? "a list"
          : typeof value === "object"
            ? "a map"
            : `a ${typeof value}`;
  return faultAt(steps, `expected ${expected}, found ${value === "" ? "an empty one" : found}`, value);
}

export function isOptionalText(value: unknown): boolean {
  return value == null || typeof value === "string";
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isOwner(value: unknown): value is NonNullable<KubeObject["metadata"]["ownerReferences"]>[number] {
  return isFields(value) && isText(value.apiVersion) && isText(value.kind) && isText(value.name);
}

function textFault(field: string, value: unknown): Fault | undefined {
  return isOptionalText(value) ? undefined : mistyped(["metadata", field], "a string", value);
}

function mapFault(field: string, map: unknown): Fault | undefined {
  if (!isFields(map)) return map == null ? undefined : mistyped(["metadata", field], "a map", map);
  for (const key in map) if (!isText(map[key])) return mistyped(["metadata", field, key], "a string", map[key]);
  return undefined;
}

function listFault(
  field: string,
  list: unknown,
  fits: (item: unknown) => boolean,
  expected: string,
): Fault | undefined {
  if (!Array.isArray(list)) return list == null ? undefined : mistyped(["metadata", field], "a list", list);
  for (let i = 0; i < list.length; i++) if (!fits(list[i])) return mistyped(["metadata", field, i], expected, list[i]);
  return undefined;
}

/** The first fault in the fields that all Kubernetes objects share. The name may still be missing. */
export function envelopeFault(value: unknown): Fault | undefined {
  if (!isFields(value)) return mistyped([], "an object", value);
  const { apiVersion, kind, metadata } = value;
  if (!isText(apiVersion) || apiVersion === "") return mistyped(["apiVersion"], "a string", apiVersion);
  if (!isText(kind) || kind === "") return mistyped(["kind"], "a string", kind);
  if (!isFields(metadata)) return mistyped(["metadata"], "a map", metadata);
  for (const field in metadata) {
    const fault = metadataFault(field, metadata[field]);
    if (fault) return fault;
  }
  return undefined;
}

function metadataFault(field: string, value: unknown): Fault | undefined {
  switch (field) {
    case "name":
    case "namespace":
    case "uid":
    case "resourceVersion":
      return textFault(field, value);
    case "labels":
    case "annotations":
      return mapFault(field, value);
    case "finalizers":
      return listFault(field, value, isText, "a string");
    case "ownerReferences":
      return listFault(field, value, isOwner, "an apiVersion, a kind and a name");
    default:
      return undefined;
  }
}

export function hasEnvelope(value: unknown): value is KubeObject {
  return envelopeFault(value) === undefined;
}

/** As much of a malformed object as can be read. Dropping it instead would lift the limits that it sets. */
export function salvage(value: unknown): KubeObject {
  const metadata = (field: string) => valueAt(value, ["metadata", field]);
  const asMap = (map: unknown): StringMap =>
    Object.fromEntries(Object.entries(isFields(map) ? map : {}).map(([key, item]) => [key, textOf(item)]));
  return {
    ...(isFields(value) ? value : {}),
    apiVersion: textOf(valueAt(value, ["apiVersion"])),
    kind: textOf(valueAt(value, ["kind"])),
    metadata: {
      name: textOf(metadata("name")),
      namespace: textOf(metadata("namespace")),
      uid: textOf(metadata("uid")),
      resourceVersion: textOf(metadata("resourceVersion")),
      deletionTimestamp: textOf(metadata("deletionTimestamp")),
      labels: asMap(metadata("labels")),
      annotations: asMap(metadata("annotations")),
      finalizers: itemsOf(metadata("finalizers")).map(textOf),
      ownerReferences: itemsOf(metadata("ownerReferences")).filter(isOwner),
    },
  };
}
