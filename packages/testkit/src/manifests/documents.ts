import { isUtf8 } from "node:buffer";
import { LIMITS, nestsDeeperThan, quote } from "@espalier/core/helpers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, type InputFault } from "../input-error.ts";
import { inMib, READ_LIMITS } from "./limits.ts";
import type { ListItems } from "./list-items.ts";
import { findRepeats, Lines, type Outline, offsetIn, offsetInList, outlineOf, type Position } from "./positions.ts";
import { Unreadable } from "./unreadable.ts";
import { parseYamlDocument, type YamlValue } from "./yaml-document.ts";
import { NOT_FINITE, TOO_BIG } from "./yaml-schema.ts";

type Steps = readonly (string | number)[];

/** One YAML document or JSON value of a file. */
export class Document {
  readonly value: unknown;
  readonly file: string | undefined;
  /** As it was written, comments and all. */
  readonly text: string;
  readonly #repeatsKey: boolean;
  readonly #items: ListItems | undefined;
  readonly #start: number;
  readonly #lines: Lines;
  #outline: Outline | undefined;

  constructor({ value, source, repeatsKey, items }: Parsed, start: number, lines: Lines, file: string | undefined) {
    this.value = value;
    this.file = file;
    this.text = source;
    this.#repeatsKey = repeatsKey;
    this.#items = items;
    this.#start = start;
    this.#lines = lines;
  }

  locate(steps: Steps): Position {
    if (this.#items) return this.#lines.at(this.#start + offsetInList(this.text, this.#items, steps));
    try {
      this.#outline ??= outlineOf(this.text);
    } catch {
      // JSON that the YAML parser does not take, such as a very deep one, is placed at its start.
      this.#outline = { offset: 0 };
    }
    return this.#lines.at(this.#start + offsetIn(this.#outline, steps));
  }

  /** Each key that a map has for the second time. Its last value counts. */
  repeatedKeys(): InputFault[] {
    const found: InputFault[] = [];
    if (!this.#repeatsKey) return found;
    findRepeats(this.text, this.#items, (key, offset) => {
      const message = `duplicate key ${quote(key)}: kubectl keeps only the last value`;
      found.push({ file: this.file, ...this.#lines.at(this.#start + offset), message });
    });
    // Keys may be the same without being spelt the same, as `yes` and `true` are.
    return found.length > 0 ? found : [this.faultAt([], "duplicate key: kubectl keeps only the last value")];
  }

  faultAt(steps: Steps, message: string): InputFault {
    return { file: this.file, ...this.locate(steps), message };
  }
}

export interface ReadOptions {
  /** The name to give in positions and errors. */
  readonly file?: string;
  /** Told, before each document, what part of the file has been read. */
  readonly onProgress?: (part: number) => void;
}

export function decode(input: string | Uint8Array): string {
  return typeof input === "string" ? input : legacyHookDecode(input);
}

/** The documents of a file that are not empty, split and read as kubectl does. Throws an {@link InputError}. */
export function readDocuments(input: string | Uint8Array, { file, onProgress }: ReadOptions = {}): Document[] {
  if (input.length > READ_LIMITS.fileBytes) {
    throw new InputError({ file, message: `the file is larger than ${inMib(READ_LIMITS.fileBytes)}` });
  }
  const text = decode(input);
  const lostBytes = typeof input !== "string" && text.includes("\uFFFD") && !isUtf8(input);
  const lines = new Lines(text);
  const documents: Document[] = [];
  let start = 0;
  try {
    for (const [from, to, separator] of splitDocuments(text)) {
      onProgress?.(from / text.length);
      start = from - separator.length;
      if (!/^(---\s*(#|$)|$)/.test(separator)) throw new Unreadable("only a comment may follow --- on its line", 0);
      start = from;
      for (const parsed of parseValues(text.slice(from, to))) {
        const { offset, source, value, isJson } = parsed;
        if (value == null) continue;
        const document = new Document(parsed, from + offset, lines, file);
        // The YAML parser has bounded the depth and checked the numbers, though not the depth behind aliases.
        if (isJson || parsed.items || source.includes("*")) refuseDepth(document);
        if (lostBytes || (isJson && LONG_NUMBER.test(source))) refuseMisreadings(document, lostBytes);
        documents.push(document);
      }
    }
    return documents;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // The parser takes a template's braces for a map, and may stumble far from them.
    const braces = text.slice(start).search(TEMPLATE);
    const offset = start + (braces >= 0 && error.message.startsWith("a key must") ? braces : error.offset);
    throw new InputError({ file, ...lines.at(offset), message: error.message + hintFor(text) });
  }
}

const TEMPLATE = /(?<!\$)\{\{/;

/** Usual causes of a syntax error, which the parser's own words do not name. */
const HINTS: readonly [sign: RegExp, hint: string][] = [
  [/\0/, "Save the file as UTF-8"],
  [TEMPLATE, "This looks like an unrendered Helm template: pipe `helm template` into `espalier check -`"],
  [/^```/m, "Remove the Markdown fence (```)"],
  [/^(<{7}|>{7}) /m, "Resolve the merge conflict"],
  [/(^ *|[:-])\u00a0/m, "The file has a no-break space where YAML needs a plain one"],
];

function hintFor(text: string): string {
  const hint = HINTS.find(([sign]) => sign.test(text))?.[1];
  return hint ? `. ${hint}` : "";
}

/** Where each document's own text starts and ends, and the `---` line before it. */
function* splitDocuments(text: string): Generator<[start: number, end: number, separator: string]> {
  const skipMark = (offset: number) => offset + Number(text[offset] === "\uFEFF");
  let start = skipMark(0);
  let end: number | undefined;
  let separator = "";
  for (const { 0: line, index } of text.matchAll(/^\uFEFF?(?:---|\.\.\.(?!\S)).*(?:\r\n?|\n)?/gm)) {
    // Whatever follows `...` is ignored until the next `---`.
    end ??= index;
    if (line.startsWith(".")) continue;
    yield [start, end, separator];
    [start, end, separator] = [skipMark(index + line.length), undefined, line.trimStart()];
  }
  yield [start, end ?? text.length, separator];
}

interface Parsed extends YamlValue {
  readonly offset: number;
  readonly source: string;
  readonly isJson: boolean;
}

/** Like kubectl, takes text that starts with `{` for JSON values in a row, and for YAML if it is not that. */
function parseValues(text: string): Parsed[] {
  const asJson = (ranges: [number, number][]) => {
    try {
      return ranges.map(([offset, end]) => {
        const source = text.slice(offset, end);
        return { offset, source, value: JSON.parse(source), repeatsKey: false, isJson: true };
      });
    } catch {
      return undefined;
    }
  };
  const json = /^\s*\{/.test(text) ? (asJson([[0, text.length]]) ?? asJson(topLevelMaps(text))) : undefined;
  return json ?? [{ offset: 0, source: text, ...parseYamlDocument(text), isJson: false }];
}

function topLevelMaps(text: string): [number, number][] {
  const ranges: [number, number][] = [];
  let [depth, start, inString] = [0, 0, false];
  for (const { 0: token, index } of text.matchAll(/\\.|["{}]/gs)) {
    if (token === '"') inString = !inString;
    else if (!inString && token === "{") depth++;
    else if (!inString && token === "}" && --depth === 0) {
      ranges.push([start, index + 1]);
      start = index + 1;
    }
  }
  return ranges.length > 0 && text.slice(start).trim() === "" ? ranges : [[0, text.length]];
}

function refuseDepth(document: Document): void {
  if (nestsDeeperThan(document.value, LIMITS.nesting)) {
    throw new InputError(document.faultAt([], `nested deeper than ${LIMITS.nesting} levels`));
  }
}

const LONG_NUMBER = /[:,[]\s*-?\d(\d{15}|[\d.]*[eE])/;

function refuseMisreadings(document: Document, lostBytes: boolean): void {
  const visit = (value: unknown, steps: Steps): void => {
    const refuse = (message: string) => new InputError(document.faultAt(steps, message));
    if (typeof value === "number" && !Number.isFinite(value)) throw refuse(NOT_FINITE);
    if (Number.isInteger(value) && !Number.isSafeInteger(value) && !steps.includes("openAPIV3Schema"))
      throw refuse(TOO_BIG);
    if (lostBytes && [value, steps.at(-1)].some((part) => typeof part === "string" && part.includes("\uFFFD"))) {
      throw refuse("this holds bytes that are not UTF-8; save the file as UTF-8");
    }
    if (typeof value === "object")
      for (const [key, child] of Object.entries(value ?? {})) visit(child, [...steps, key]);
  };
  visit(document.value, []);
}
