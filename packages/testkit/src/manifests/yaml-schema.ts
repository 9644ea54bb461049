import { isFields } from "@espalier/core/helpers";
import {
  boolYaml11Tag,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  mapTag,
  NOT_RESOLVED,
  nullCoreTag,
  Schema,
  strTag,
} from "js-yaml";

// kubectl's YAML is neither 1.1 nor 1.2. These tags give js-yaml the values that Go's reader gives.

const YAML = "tag:yaml.org,2002:";

export const TOO_BIG = "an integer past 2^53 cannot be read exactly; quote it";
export const NOT_FINITE = "infinity and NaN have no JSON form; quote the value";

/** A scalar whose meaning depends on where it stands. Its container deals with it, and knows the position. */
class Special {
  readonly refusal: string | undefined;

  constructor(refusal?: string) {
    this.refusal = refusal;
  }
}

const MERGE = new Special();

const INTEGER = /^[-+]?(0x[\da-f]+|0o?[0-7]+|0b[01]+|\d+)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const INFINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

function resolveNumber(source: string): number | Special | typeof NOT_RESOLVED {
  const text = source.startsWith(".") ? source : source.replaceAll("_", "");
  if (INTEGER.test(text)) {
    const magnitude = Number(text.replace(/^[-+]/, "").replace(/^0(?=[0-7]+$)/, "0o"));
    if (!Number.isSafeInteger(magnitude)) return new Special(TOO_BIG);
    return text.startsWith("-") ? 0 - magnitude : magnitude;
  }
  if (FLOAT.test(text)) return Number.isFinite(Number(text)) ? Number(text) + 0 : NOT_RESOLVED;
  return INFINITE.test(source) ? new Special(NOT_FINITE) : NOT_RESOLVED;
}

const readOnly = { identify: () => false };

const NUMBER_STARTS = [..."+-.0123456789"];

const integer = defineScalarTag(`${YAML}int`, {
  ...readOnly,
  implicit: true,
  implicitFirstChars: NUMBER_STARTS,
  resolve: resolveNumber,
});

const scalars = [
  defineScalarTag(`${YAML}float`, { ...readOnly, resolve: resolveNumber }),
  defineScalarTag(`${YAML}binary`, { ...readOnly, resolve: (source) => Buffer.from(source, "base64").toString() }),
  defineScalarTag(`${YAML}timestamp`, { ...readOnly, resolve: (source) => source }),
  defineScalarTag("!", { ...readOnly, matchByTagPrefix: true, resolve: (source) => source }),
  // The library's own merge lets a key written before `<<` win, where kubectl lets the merged one.
  defineScalarTag("tag:espalier:merge", {
    ...readOnly,
    implicit: true,
    implicitFirstChars: ["<"],
    resolve: (source) => (source === "<<" ? MERGE : NOT_RESOLVED),
  }),
];

const sequence = defineSequenceTag<unknown[]>(`${YAML}seq`, {
  ...readOnly,
  create: () => [],
  addItem(list, item) {
    list.push(item === MERGE ? "<<" : item);
    return item instanceof Special ? item.refusal : undefined;
  },
});

/** The keys that a map got by merging, which a later key may replace without being a duplicate. */
const mergedKeys = new WeakMap<object, Set<string>>();

function merge(map: Record<string, unknown>, value: unknown): string {
  const merged = mergedKeys.get(map) ?? new Set();
  mergedKeys.set(map, merged);
  for (const source of [value].flat().reverse()) {
    if (!isFields(source) || source instanceof Special) return "<< takes a map or a list of maps";
    for (const [key, item] of Object.entries(source)) {
      mapTag.addPair(map, key, item);
      merged.add(key);
    }
  }
  return "";
}

const mapping = defineMappingTag<Record<string, unknown>>(`${YAML}map`, {
  ...mapTag,
  has: (map, key) => mapTag.has(map, key) && !mergedKeys.get(map)?.delete(String(key)),
  addPair(map, key, value) {
    if (typeof key === "object")
      return key === MERGE ? merge(map, value) : "a key must be a string, a number or a boolean";
    if (value instanceof Special) return value.refusal ?? mapTag.addPair(map, key, "<<");
    return mapTag.addPair(map, key, value);
  },
  finalize: undefined,
});

/** What a document has been found to need. */
export interface Allowances {
  /** As in kubectl, the last value of a repeated key counts. */
  readonly repeatsKey?: boolean;
  /** What to make of a decimal integer past 2^53, instead of refusing it. */
  readonly readBigInteger?: (digits: string) => number | string;
}

function lenientInteger(readBigInteger: NonNullable<Allowances["readBigInteger"]>) {
  const isBig = (source: string) => /^-?[1-9]\d*$/.test(source) && !Number.isSafeInteger(Number(source));
  return defineScalarTag(`${YAML}int`, {
    ...readOnly,
    implicit: true,
    implicitFirstChars: NUMBER_STARTS,
    resolve: (source) => (isBig(source) ? readBigInteger(source) : resolveNumber(source)),
  });
}

export function kubectlSchema({ repeatsKey, readBigInteger }: Allowances): Schema {
  const map = repeatsKey ? { ...mapping, has: () => false } : mapping;
  const int = readBigInteger ? lenientInteger(readBigInteger) : integer;
  return new Schema([strTag, sequence, map, nullCoreTag, boolYaml11Tag, int, ...scalars]);
}
