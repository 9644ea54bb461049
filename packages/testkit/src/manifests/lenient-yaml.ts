import { LIMITS } from "@espalier/core/helpers";
import { type Event, parseEvents, YAMLException } from "js-yaml";
import { itemText, listItemsIn } from "./list-items.ts";
import { Unreadable, withoutQuotation } from "./unreadable.ts";

// Inside `[…]`, `{…}` and quotes, kubectl takes any indentation, such as a closing bracket under its key.
// The library refuses too little, so such a line gets more, which in those places has no meaning.

export interface ParsedYaml {
  readonly events: Event[];
  /** The text that the events' offsets refer to. */
  readonly source: string;
  /** Turns such an offset into one in the text as it was written. */
  readonly written: (offset: number) => number;
}

/** Spaces to put before a line, at an offset in the text as it was written. */
interface Indent {
  readonly at: number;
  readonly length: number;
}

/** How much parsing the lines of one document may cost to indent, in characters. */
const INDENT_BUDGET = 50_000_000;

export function parseLeniently(text: string): ParsedYaml {
  return parseIndenting(text, indentsOfItems).parsed;
}

/** Each fault costs another parse, so at the first one `findMany` may name all that it can. */
function parseIndenting(
  text: string,
  findMany?: (text: string) => Indent[],
): { parsed: ParsedYaml; indents: Indent[] } {
  let indents: Indent[] = [];
  for (let spent = 0; ;) {
    const { source, written } = indented(text, indents);
    try {
      // The parser counts the document and the innermost scalar as levels too.
      const events = parseEvents(source, { maxDepth: LIMITS.nesting + 2 });
      return { parsed: { events, source, written }, indents };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, column = 0 } = error.mark ?? {};
      if (error.reason !== "deficient indentation" || position >= source.length)
        throw new Unreadable(withoutQuotation(error.reason), written(position));
      if (spent > INDENT_BUDGET)
        throw new Unreadable(
          "too many lines in brackets or quotes are indented no deeper than their key",
          written(position),
        );
      const many = spent === 0 ? (findMany?.(text) ?? []) : [];
      const found = many.length > 0 ? many : [{ at: written(position - column), length: column + 16 }];
      spent += source.length;
      indents = [...indents, ...found].sort((a, b) => a.at - b.at);
    }
  }
}

/** The items of a List are short, so it is cheap to find the loose lines of each on its own. */
function indentsOfItems(text: string): Indent[] {
  const items = listItemsIn(text);
  if (!items) return [];
  return items.starts.flatMap((start, i) => {
    try {
      const { indents } = parseIndenting(itemText(text, items, i));
      return indents.map(({ at, length }) => ({ at: start + at, length }));
    } catch {
      // The parse of the whole text will say what is wrong, if anything is.
      return [];
    }
  });
}

function indented(text: string, indents: readonly Indent[]): Omit<ParsedYaml, "events"> {
  let source = "";
  /** Where each indent starts in the source. */
  const starts: number[] = [];
  for (const [i, { at, length }] of indents.entries()) {
    source += text.slice(indents[i - 1]?.at ?? 0, at);
    starts.push(source.length);
    source += " ".repeat(length);
  }
  source += text.slice(indents.at(-1)?.at ?? 0);

  const written = (offset: number) => {
    const i = lastAtOrBefore(starts, offset);
    const indent = indents[i];
    return indent ? indent.at + Math.max(offset - (starts[i] ?? 0) - indent.length, 0) : offset;
  };
  return { source, written };
}

/** The index of the last of these ascending offsets that is not past the given one, or -1. */
export function lastAtOrBefore(offsets: readonly number[], offset: number): number {
  let [low, high] = [-1, offsets.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((offsets[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
