import { isKind, type KubeObject, type StringMap } from "@espalier/core";
import { fieldOf, isFields } from "@espalier/core/helpers";

/** `${NAME}`, or with a default `${NAME:=value}`. A doubled `$` leaves the rest as text. */
const VARIABLE = /(\$?)\$\{([A-Za-z_]\w*)(?::?[=-]([^{}]*))?\}/g;

/** No rule reads these, and scripts in them are full of the shell's own variables. */
const PAYLOADS = ["data", "stringData", "binaryData"];

/** The first thing in a text that something else is to fill in. */
export function unfilledIn(text: string): string | undefined {
  return /\$\{[A-Za-z_][^}"]*\}?|\{\{[^}"]*(\}\})?/.exec(text)?.[0];
}

/** The object with each variable replaced by its value or else its default, as Flux does. The others stay. */
export function withVariables(object: KubeObject, values: StringMap): KubeObject {
  const { labels, annotations } = object.metadata;
  const isOff = [labels, annotations].some((keys) => keys?.["kustomize.toolkit.fluxcd.io/substitute"] === "disabled");
  if (isOff || isKind(object, { apiVersion: "v1", kind: "Secret" })) return object;
  const fields = Object.entries(object).map(([key, value]) => [
    key,
    PAYLOADS.includes(key) ? value : filled(value, values, key !== "metadata"),
  ]);
  return Object.fromEntries(fields);
}

function filled(value: unknown, values: StringMap, mayChangeType: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => filled(item, values, mayChangeType));
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, filled(child, values, mayChangeType)]));
  if (typeof value !== "string") return value;
  const text = value.replace(VARIABLE, (whole, doubled: string, name: string, fallback?: string) =>
    doubled ? whole : fieldOf(values, name) || (fallback ?? fieldOf(values, name) ?? whole),
  );
  // The replacement is made in the YAML's text, so it may well give a number or a boolean.
  const isScalar = mayChangeType && text !== value && /^(true|false|0|[1-9]\d{0,14})$/.test(text);
  return isScalar ? JSON.parse(text) : text;
}
