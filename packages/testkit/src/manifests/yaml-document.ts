import { isFields, itemsOf } from "@espalier/core/helpers";
import { constructFromEvents, EVENT_ID, SCALAR_STYLE, YAMLException } from "js-yaml";
import { type ParsedYaml, parseLeniently } from "./lenient-yaml.ts";
import { inMib, READ_LIMITS } from "./limits.ts";
import { itemText, type ListItems, listItemsIn, withoutItems } from "./list-items.ts";
import { Unreadable, withoutQuotation } from "./unreadable.ts";
import { type Allowances, kubectlSchema, TOO_BIG } from "./yaml-schema.ts";

export interface YamlValue {
  readonly value: unknown;
  /** Whether some map has one key twice. */
  readonly repeatsKey: boolean;
  /** Set if it is a List that was read item by item. */
  readonly items?: ListItems;
}

/** The value of one document, as kubectl reads it. */
export function parseYamlDocument(text: string): YamlValue {
  const byItems = text.length > SHORT ? parseItemByItem(text) : undefined;
  if (byItems) return byItems;
  const limit = READ_LIMITS.yamlDocumentCharacters;
  if (text.length > limit) throw new Unreadable(`a YAML document may hold ${inMib(limit)}; split it, or use JSON`, 0);
  return parseWhole(text, { aliased: 0 });
}

/** Parsing a document whole takes many times its size in memory, which matters past this many characters. */
const SHORT = 100_000;

/** The values that the aliases of a document have stood for so far. */
interface Spent {
  aliased: number;
}

function parseWhole(text: string, spent: Spent): YamlValue {
  const parsed = parseLeniently(text);
  if (parsed.source.includes("*")) boundAliases(parsed, spent);
  if (parsed.source.includes("\\/")) refuseEscapedSlash(parsed);
  return construct(parsed);
}

/** Nothing if it is no List, or if its items cannot be read apart, as when one uses another's anchor. */
function parseItemByItem(text: string): YamlValue | undefined {
  const items = listItemsIn(text);
  if (!items) return undefined;
  const spent = { aliased: 0 };
  let at = 0;
  const parsePiece = (piece: string) => {
    if (piece.length > READ_LIMITS.yamlDocumentCharacters) throw new Unreadable("this item is too large", 0);
    return parseWhole(piece, spent);
  };
  try {
    const list = parsePiece(withoutItems(text, items));
    if (!isFields(list.value) || list.value.items !== null || list.repeatsKey) return undefined;
    const parsed = items.starts.map((start, i) => {
      at = start;
      return parsePiece(itemText(text, items, i));
    });
    if (!parsed.every(({ value }) => itemsOf(value).length === 1)) return undefined;
    const value = { ...list.value, items: parsed.map((item) => itemsOf(item.value)[0]) };
    return { value, repeatsKey: parsed.some(({ repeatsKey }) => repeatsKey), items };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // Too long to be tried whole, so this is the best account of its fault.
    if (text.length > READ_LIMITS.yamlDocumentCharacters) throw new Unreadable(error.message, at + error.offset);
    return undefined;
  }
}

const USUAL_SCHEMA = kubectlSchema({});

/** The kinds in which an integer past 2^53 does no harm. */
const BIG_INTEGERS: readonly { kind: RegExp; read: Allowances["readBigInteger"] }[] = [
  // The bounds in a CRD's schema are often the largest int64, and nothing here reads them.
  { kind: /^kind: ["']?CustomResourceDefinition\b/m, read: Number },
  // A quantity means the same as text. kubectl itself rounds one that is no int64.
  {
    kind: /^kind: ["']?(Hierarchical)?ResourceQuota\b/m,
    read: (digits) => (BigInt.asIntN(64, BigInt(digits)) === BigInt(digits) ? digits : Number(digits)),
  },
];

function construct(parsed: ParsedYaml, allowances?: Allowances): YamlValue {
  const { events, source, written } = parsed;
  try {
    const schema = allowances ? kubectlSchema(allowances) : USUAL_SCHEMA;
    return { value: constructFromEvents(events, { source, schema })[0], repeatsKey: allowances?.repeatsKey ?? false };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason === "duplicated mapping key") return construct(parsed, { ...allowances, repeatsKey: true });
    const mayHoldBig = error.reason === TOO_BIG && !allowances?.readBigInteger;
    const readBigInteger = mayHoldBig && BIG_INTEGERS.find(({ kind }) => kind.test(source))?.read;
    if (readBigInteger) return construct(parsed, { ...allowances, readBigInteger });
    throw new Unreadable(withoutQuotation(error.reason), written(error.mark?.position ?? 0));
  }
}

/** Counts what the aliases stand for before any is expanded, so that a bomb costs only its own length. */
function boundAliases({ events, source, written }: ParsedYaml, spent: Spent): void {
  const sizes = new Map<string, number>();
  const open: { anchor: string; start: number }[] = [];
  let values = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) sizes.set(closed.anchor, values - closed.start);
      continue;
    }
    const anchor =
      "anchorStart" in event && event.anchorStart >= 0 ? source.slice(event.anchorStart, event.anchorEnd) : "";
    if (event.type === EVENT_ID.ALIAS) {
      const size = sizes.get(anchor) ?? 1;
      if (size === 0) throw new Unreadable("an alias refers to a value that holds it", written(event.anchorStart));
      values += size;
      spent.aliased += size;
      if (spent.aliased <= READ_LIMITS.aliasedValues) continue;
      throw new Unreadable(
        `aliases expand to more than ${READ_LIMITS.aliasedValues} values`,
        written(event.anchorStart),
      );
    }
    if (event.type !== EVENT_ID.SCALAR) open.push({ anchor, start: values });
    if (anchor) sizes.set(anchor, event.type === EVENT_ID.SCALAR ? 1 : 0);
    values++;
  }
}

function refuseEscapedSlash({ events, source, written }: ParsedYaml): void {
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.DOUBLE_QUOTED) continue;
    if (source.slice(event.valueStart, event.valueEnd).replaceAll("\\\\", "").includes("\\/")) {
      throw new Unreadable("kubectl does not accept the escape \\/ in YAML; write / alone", written(event.valueStart));
    }
  }
}
