import { LIMITS } from "@espalier/core/helpers";
import { constructFromEvents, EVENT_ID, type Event, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { inMib, READ_LIMITS } from "./limits.ts";
import { KUBECTL_SCHEMA } from "./yaml-schema.ts";

/** Why a document cannot be read, and where in its text. */
export class Unreadable extends Error {
  readonly offset: number;
  /** Whether it is sound YAML that holds something which we refuse to guess at. */
  readonly isOddity: boolean;

  constructor(message: string, offset: number, isOddity: boolean) {
    super(message);
    this.offset = offset;
    this.isOddity = isOddity;
  }
}

export interface ParsedYaml {
  readonly events: Event[];
  /** The text that the events' offsets refer to. */
  readonly source: string;
  /** Turns such an offset into one in the text as it was written. */
  readonly written: (offset: number) => number;
}

/** How much parsing the lines of one document may cost to indent, in characters. */
const INDENT_BUDGET = 50_000_000;

/**
 * Inside `[…]`, `{…}` and quotes, kubectl takes any indentation, such as a closing bracket under its key.
 * The library refuses too little, so such a line gets more, which in those places has no meaning.
 */
export function parseLeniently(text: string): ParsedYaml {
  const insertions: { at: number; length: number }[] = [];
  const written = (offset: number) =>
    insertions.reduceRight((rest, { at, length }) => (rest > at ? Math.max(rest - length, at) : rest), offset);
  for (let source = text, spent = 0; ; spent += source.length) {
    try {
      // The parser counts the document and the innermost scalar as levels too.
      return { events: parseEvents(source, { maxDepth: LIMITS.nesting + 2 }), source, written };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, column = 0 } = error.mark ?? {};
      if (error.reason !== "deficient indentation" || position >= source.length || spent > INDENT_BUDGET) {
        throw new Unreadable(withoutQuotation(error.reason), written(position), false);
      }
      const [at, length] = [position - column, column + 16];
      insertions.push({ at, length });
      source = source.slice(0, at) + " ".repeat(length) + source.slice(at);
    }
  }
}

/** The value of one document, as kubectl reads it. */
export function parseYamlDocument(text: string): unknown {
  const limit = READ_LIMITS.yamlDocumentCharacters;
  if (text.length > limit)
    throw new Unreadable(`a YAML document may hold ${inMib(limit)}; split it, or use JSON`, 0, false);
  const parsed = parseLeniently(text);
  const { events, source, written } = parsed;
  if (source.includes("*")) boundAliases(parsed);
  if (source.includes("\\/")) refuseEscapedSlash(parsed);
  try {
    return constructFromEvents(events, { source, schema: KUBECTL_SCHEMA })[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Unreadable(withoutQuotation(error.reason), written(error.mark?.position ?? 0), true);
  }
}

/** The library quotes the alias or tag at fault, which may be a password that starts with `*` or `!`. */
function withoutQuotation(reason: string): string {
  if (reason.includes("maxDepth")) return `nested deeper than ${LIMITS.nesting} levels`;
  if (reason === "deficient indentation") return "a bracket or a quote is not closed";
  if (reason === "duplicated mapping key") return "duplicate key: kubectl would keep only the last; remove one";
  return reason.replace(/ ?(".*"|!<.*>|: .*)/s, "");
}

/** Counts what the aliases stand for before any is expanded, so that a bomb costs only its own length. */
function boundAliases({ events, source, written }: ParsedYaml): void {
  const sizes = new Map<string, number>();
  const open: { anchor: string; start: number }[] = [];
  let values = 0;
  let aliased = 0;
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
      if (size === 0)
        throw new Unreadable("an alias refers to a value that holds it", written(event.anchorStart), false);
      values += size;
      aliased += size;
      if (aliased <= READ_LIMITS.aliasedValues) continue;
      throw new Unreadable(
        `aliases expand to more than ${READ_LIMITS.aliasedValues} values`,
        written(event.anchorStart),
        false,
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
      throw new Unreadable(
        "kubectl does not accept the escape \\/ in YAML; write / alone",
        written(event.valueStart),
        true,
      );
    }
  }
}
