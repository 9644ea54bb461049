// Part of every JavaScript runtime, but not of the language's own types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const LISTED = 10;
const QUOTED = 120;
const PLAIN = /^[\w.-]{0,120}$/;

/** Code-unit order, which is the same in every locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** A scalar as text, and anything else as `""`. `String` throws on a map that has the key `toString`. */
export function textOf(value: unknown): string {
  return typeof value === "object" || value === undefined ? "" : String(value);
}

/** A user's value as it stands in a message: quoted, escaped and cut to a readable length. */
export function quote(value: string): string {
  if (PLAIN.test(value)) return `"${value}"`;
  return JSON.stringify(value.length > QUOTED ? `${value.slice(0, QUOTED)}…` : value);
}

/** Joins items for a message. A long list is cut, with a count of the rest. */
export function listed(items: readonly string[], separator = ", ", most = LISTED): string {
  const shown = items.slice(0, most).join(separator);
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function toUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function toBase64(text: string): string {
  return toUtf8(text).toBase64();
}
