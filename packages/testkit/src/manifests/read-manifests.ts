import { type FieldPath, type KubeObject, valueAt, withValue } from "@espalier/core";
import { envelopeFault, hasEnvelope, isFields, textOf, toSteps } from "@espalier/core/helpers";
import { InputError } from "../input-error.ts";
import { type Document, type ReadOptions, readDocuments } from "./documents.ts";
import type { Position } from "./positions.ts";

/** An object, and where it was written. */
export interface Manifest extends Position {
  readonly object: KubeObject;
  readonly file: string | undefined;
  /** Where a field stands, or else the nearest thing above it that is written out. */
  locate(path: FieldPath): Position;
}

class DocumentManifest implements Manifest {
  readonly object: KubeObject;
  readonly file: string | undefined;
  readonly #document: Document;
  readonly #steps: readonly (string | number)[];

  constructor(object: KubeObject, document: Document, steps: readonly (string | number)[]) {
    this.object = object;
    this.file = document.file;
    this.#document = document;
    this.#steps = steps;
  }

  get line(): number {
    return this.locate([]).line;
  }

  get column(): number {
    return this.locate([]).column;
  }

  locate(path: FieldPath): Position {
    return this.#document.locate([...this.#steps, ...toSteps(path)]);
  }
}

/** Reads YAML or JSON as kubectl does. Throws an {@link InputError} on anything else, and if there is no object. */
export function readManifests(input: string | Uint8Array, options: Pick<ReadOptions, "file"> = {}): Manifest[] {
  const documents = readDocuments(input, options);
  if (documents.length === 0) throw new InputError({ file: options.file, message: "there is no object in the input" });
  return documents.flatMap(manifestsIn);
}

export function manifestsIn(document: Document): Manifest[] {
  const { value } = document;
  // kubectl takes anything that has `items` for a list.
  if (!isFields(value) || value.items === undefined || !value.kind) return [toManifest(value, document, [])];
  if (!Array.isArray(value.items ?? [])) throw new InputError(document.faultAt(["items"], "items: expected a list"));
  const implied = { apiVersion: value.apiVersion, kind: textOf(value.kind).replace(/List$/, "") };
  return ((value.items ?? []) as unknown[]).map((item, i) => {
    if (Array.isArray(valueAt(item, ["items"])))
      throw new InputError(document.faultAt(["items", i], "a list cannot hold a list"));
    return toManifest(isFields(item) && !item.kind && !item.apiVersion ? { ...implied, ...item } : item, document, [
      "items",
      i,
    ]);
  });
}

function toManifest(value: unknown, document: Document, steps: readonly (string | number)[]): Manifest {
  if (hasEnvelope(value)) return new DocumentManifest(value, document, steps);
  const object = withEmptyValues(value);
  if (hasEnvelope(object)) return new DocumentManifest(object, document, steps);
  if (!isFields(value)) throw new InputError(document.faultAt(steps, "not a Kubernetes object: expected a map"));
  const { path = "", message, value: written } = envelopeFault(object) ?? {};
  const field = toSteps(path);
  const hint = typeof written === "number" || typeof written === "boolean" ? "; quote the value" : "";
  const cause =
    written === undefined && field.length === 1 ? `not a Kubernetes object: it has no ${field[0]}` : message + hint;
  throw new InputError(document.faultAt([...steps, ...field], cause));
}

/** A label or annotation that is written without a value has the empty one. */
function withEmptyValues(value: unknown): unknown {
  let object = value;
  for (const field of ["labels", "annotations"]) {
    const map = valueAt(value, ["metadata", field]);
    if (!isFields(map)) continue;
    const filled = Object.entries(map).map(([key, item]) => [key, item ?? ""]);
    object = withValue(object, ["metadata", field], Object.fromEntries(filled));
  }
  return object;
}
