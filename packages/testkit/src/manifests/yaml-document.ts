import { LIMITS } from "@espalier/core";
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

export function eventsOf(text: string): Event[] {
  // The parser counts the document and the innermost scalar as levels too.
  return parseEvents(text, { maxDepth: LIMITS.nesting + 2 });
}

/** The value of one document, as kubectl reads it. */
export function parseYamlDocument(text: string): unknown {
  const limit = READ_LIMITS.yamlDocumentCharacters;
  if (text.length > limit)
    throw new Unreadable(`a YAML document may hold ${inMib(limit)}; split it, or use JSON`, 0, false);
  let events: Event[] | undefined;
  try {
    events = eventsOf(text);
    if (text.includes("*")) boundAliases(events, text);
    if (text.includes("\\/")) refuseEscapedSlash(events, text);
    return constructFromEvents(events, { source: text, schema: KUBECTL_SCHEMA })[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Unreadable(withoutQuotation(error.reason), error.mark?.position ?? 0, events !== undefined);
  }
}

/** The library quotes the alias or tag at fault, which may be a password that starts with `*` or `!`. */
function withoutQuotation(reason: string): string {
  if (reason.includes("maxDepth")) return `nested deeper than ${LIMITS.nesting} levels`;
  if (reason === "duplicated mapping key") return "duplicate key: kubectl would keep only the last; remove one";
  return reason.replace(/ ?(".*"|!<.*>|: .*)/s, "");
}

/** Counts what the aliases stand for before any is expanded, so that a bomb costs only its own length. */
function boundAliases(events: readonly Event[], text: string): void {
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
      "anchorStart" in event && event.anchorStart >= 0 ? text.slice(event.anchorStart, event.anchorEnd) : "";
    if (event.type === EVENT_ID.ALIAS) {
      const size = sizes.get(anchor) ?? 1;
      if (size === 0) throw new Unreadable("an alias refers to a value that holds it", event.anchorStart, false);
      values += size;
      aliased += size;
      if (aliased <= READ_LIMITS.aliasedValues) continue;
      throw new Unreadable(`aliases expand to more than ${READ_LIMITS.aliasedValues} values`, event.anchorStart, false);
    }
    if (event.type !== EVENT_ID.SCALAR) open.push({ anchor, start: values });
    if (anchor) sizes.set(anchor, event.type === EVENT_ID.SCALAR ? 1 : 0);
    values++;
  }
}

function refuseEscapedSlash(events: readonly Event[], text: string): void {
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.DOUBLE_QUOTED) continue;
    if (text.slice(event.valueStart, event.valueEnd).replaceAll("\\\\", "").includes("\\/")) {
      throw new Unreadable("kubectl does not accept the escape \\/ in YAML; write / alone", event.valueStart, true);
    }
  }
}
