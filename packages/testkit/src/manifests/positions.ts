import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from "js-yaml";
import { lastAtOrBefore, parseLeniently } from "./lenient-yaml.ts";
import { itemText, type ListItems, withoutItems } from "./list-items.ts";

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets in a text into lines and columns, both counted from 1. */
export class Lines {
  readonly #text: string;
  #starts: number[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  at(offset: number): Position {
    if (!this.#starts) {
      this.#starts = [0];
      for (const lineEnd = /\r\n?|\n/g; lineEnd.test(this.#text);) this.#starts.push(lineEnd.lastIndex);
    }
    const line = Math.max(lastAtOrBefore(this.#starts, offset), 0);
    return { line: line + 1, column: offset - (this.#starts[line] ?? 0) + 1 };
  }
}

/** Where a value stands: for a field, at its key. */
export interface Outline {
  readonly offset: number;
  readonly children?: Map<string, Outline>;
}

type OnRepeat = (key: string, offset: number) => void;

function startOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) {
    const isQuoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
    return event.valueStart - Number(isQuoted);
  }
  return "start" in event ? event.start : "anchorStart" in event ? event.anchorStart : 0;
}

/** Parses a document again for its positions. Few documents have a finding, so that is cheaper than keeping them all. */
export function outlineOf(text: string, onRepeat?: OnRepeat): Outline {
  const { events, source, written } = parseLeniently(text);
  let next = 1;
  const read = (at?: number): Outline => {
    const event = events[next++];
    const offset = at ?? written(Math.max(event ? startOf(event) : 0, 0));
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return { offset };
    const children = new Map<string, Outline>();
    for (let item = events[next]; item && item.type !== EVENT_ID.POP; item = events[next]) {
      if (event.type === EVENT_ID.SEQUENCE) {
        children.set(String(children.size), read());
        continue;
      }
      const key = item.type === EVENT_ID.SCALAR ? getScalarValue(source, item) : "";
      const keyOffset = read().offset;
      if (children.has(key) && key !== "<<") onRepeat?.(key, keyOffset);
      children.set(key, read(keyOffset));
    }
    next++;
    return { offset, children };
  };
  return read();
}

/** Where a field of a List that was read item by item stands. Only the piece that holds it is parsed. */
export function offsetInList(text: string, items: ListItems, steps: readonly (string | number)[]): number {
  const [field, index, ...rest] = steps;
  const [first = 0] = items.starts;
  const start = field === "items" ? items.starts[Number(index)] : undefined;
  if (start !== undefined) return start + offsetIn(outlineOf(itemText(text, items, Number(index))), [0, ...rest]);
  const offset = offsetIn(outlineOf(withoutItems(text, items)), steps);
  return offset < first ? offset : offset + items.end - first;
}

export function findRepeats(text: string, items: ListItems | undefined, onRepeat: OnRepeat): void {
  if (!items) outlineOf(text, onRepeat);
  else
    for (const [i, start] of items.starts.entries())
      outlineOf(itemText(text, items, i), (key, offset) => onRepeat(key, start + offset));
}

/** The offset of the field, or of the nearest thing above it that is written out. */
export function offsetIn(outline: Outline, steps: readonly (string | number)[]): number {
  let nearest = outline;
  for (const step of steps) {
    const child = nearest.children?.get(String(step));
    if (!child) break;
    nearest = child;
  }
  return nearest.offset;
}
