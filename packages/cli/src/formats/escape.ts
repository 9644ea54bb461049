// Users' text stays text: each output has its own way of being misled, and its own escape here.

/** Control characters, line separators, and those that reorder what is shown. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

function unicodeEscape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line that a terminal shows as it is. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (char) => (char === "\n" ? "\\n" : unicodeEscape(char)));
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape)}\n`;
}

function entities(text: string, special: RegExp, prefix: string): string {
  return text.replace(special, (char) => `${prefix}${char.charCodeAt(0)};`);
}

/** For an attribute or for text. XML cannot hold most control characters even as references. */
export function xml(text: string): string {
  return entities(text.split("\n").map(printable).join("\n"), /[<>&"'\n]/g, "&#");
}

/** For a table cell or a list item. It can be no link, mention, emphasis or HTML. */
export function markdown(text: string): string {
  const escaped = entities(printable(text), /[<>&|`*_~[\]\\!$]/g, "&#");
  // GitHub makes mentions and links even of escaped text, unless the word is broken.
  return escaped.replace(/@|(?<!&)#|:(?=\/\/)|www(?=\.)/g, "$&&#8203;");
}

/** For the inside of a quoted Mermaid label. */
export function mermaid(text: string): string {
  return entities(printable(text), /[^\w ,.:/()=-]/g, "#");
}

/** For the message of a GitHub workflow command, or with `isProperty` for one of its properties. */
export function workflowCommand(text: string, isProperty = false): string {
  const visible = text.split("\n").map(printable).join("\n");
  return visible.replace(isProperty ? /[%\n:,]/g : /[%\n]/g, encodeURIComponent);
}

export type Colour = "red" | "yellow" | "green" | "bold" | "dim";

/** Colours text that has already been made printable, or leaves it alone. */
export type Paint = (colour: Colour, text: string) => string;

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}
