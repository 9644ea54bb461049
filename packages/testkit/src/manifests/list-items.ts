/** A YAML List cut into its items, which are short and so cheap to parse one at a time. */
export interface ListItems {
  /** Where each item's line starts. */
  readonly starts: readonly number[];
  /** Where the last item ends. */
  readonly end: number;
}

/** Goes by the lines alone. If one of them is really inside quotes or brackets, the pieces will not parse. */
export function listItemsIn(text: string): ListItems | undefined {
  const opening = /^items:[ \t]*(?:#.*)?\r?\n(?:[ \t]*(?:#.*)?\r?\n)*(?=( *)-\s)/m.exec(text);
  if (!opening) return undefined;
  const boundary = new RegExp(`^(?:(${opening[1]}-\\s)|["']?\\w+["']?:)`, "gm");
  boundary.lastIndex = opening.index + opening[0].length;
  const starts: number[] = [];
  for (const { 1: dash, index } of text.matchAll(boundary)) {
    if (!dash) return { starts, end: index };
    starts.push(index);
  }
  return { starts, end: text.length };
}

/** An item as a list of one. */
export function itemText(text: string, { starts, end }: ListItems, i: number): string {
  return text.slice(starts[i], starts[i + 1] ?? end);
}

/** The List with nothing after `items:`. */
export function withoutItems(text: string, { starts, end }: ListItems): string {
  return text.slice(0, starts[0]) + text.slice(end);
}
