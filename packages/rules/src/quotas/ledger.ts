import { type Fields, type KubeObject, withValue } from "@espalier/core";
import { textOf } from "@espalier/core/helpers";
import { type Amounts, amountOf, amountsIn, listOfAmounts, NO_AMOUNTS, sumOf } from "./amounts.ts";
import type { Quota } from "./hierarchical.ts";
import { formatQuantity, minus, parseQuantity, plus, ZERO } from "./quantity.ts";

// A quota's status holds what each namespace may be using, and `status.used` is the sum of that. Every change is a
// write that fails if another came first, so all replicas work on one ledger.
//
// It is one string, because the API server spends far more on a thousand fields than on a thousand lines. The first line
// names the generated ResourceQuota and the keys. Each other line is a namespace, a version, and an amount for each key.

export interface Entry {
  readonly amounts: Amounts;
  /** The version of the namespace's ResourceQuota up to which this is known to be enough. Only a later one may lower it. */
  readonly version: number;
}

export function headOf({ generatedName, hard }: Quota): string {
  return [generatedName, ...[...hard.keys()].sort()].join(" ");
}

export function ledgerTextOf(object: KubeObject): string {
  return textOf(object.status?.ledger);
}

/** Whether the ledger is one for the quota's present scopes and keys. */
export function isOpen(object: KubeObject, quota: Quota): boolean {
  return ledgerTextOf(object).startsWith(`${headOf(quota)}\n`);
}

export function versionOf({ metadata }: KubeObject): number {
  return Number(metadata.resourceVersion) || 0;
}

function parseLine(line: string, keys: readonly string[]): Entry {
  const [, version, ...written] = line.split(" ");
  return {
    version: Number(version) || 0,
    amounts: new Map(keys.map((key, i) => [key, parseQuantity(written[i]) ?? ZERO])),
  };
}

/** The part of a line after the version. Equal amounts are spelt alike, so lines are compared without being parsed. */
export function spell(amounts: Amounts, keys: readonly string[]): string {
  return keys.map((key) => formatQuantity(amountOf(amounts, key))).join(" ");
}

export function lineFor(namespace: string, { amounts, version }: Entry, keys: readonly string[]): string {
  return `${namespace} ${version} ${spell(amounts, keys)}`;
}

/** A ledger's lines by namespace, and how to read one. */
export class Ledger {
  readonly generatedName: string;
  readonly keys: readonly string[];
  readonly version: number;
  readonly #text: string;

  constructor(object: KubeObject) {
    this.#text = ledgerTextOf(object);
    const [generatedName = "", ...keys] = this.#text.slice(0, Math.max(this.#text.indexOf("\n"), 0)).split(" ");
    this.generatedName = generatedName;
    this.keys = keys;
    this.version = versionOf(object);
  }

  lines(): Map<string, string> {
    const lines = this.#text.split("\n").slice(1, -1);
    return new Map(lines.map((line) => [line.slice(0, line.indexOf(" ")), line]));
  }

  read(line: string): Entry {
    return parseLine(line, this.keys);
  }

  /** Where a namespace's line starts and ends, with its line break. One that has none goes at the end. */
  #rangeOf(namespace: string): [start: number, end: number] {
    const start = this.#text.indexOf(`\n${namespace} `) + 1;
    return start > 0 ? [start, this.#text.indexOf("\n", start) + 1] : [this.#text.length, this.#text.length];
  }

  entryFor(namespace: string): Entry {
    const line = this.#text.slice(...this.#rangeOf(namespace)).trimEnd();
    return line === "" ? { amounts: NO_AMOUNTS, version: 0 } : this.read(line);
  }

  /** The text with one namespace's entry set. It touches no other line, since each booking comes through here. */
  textWith(namespace: string, entry: Entry): string {
    const [start, end] = this.#rangeOf(namespace);
    return `${this.#text.slice(0, start)}${lineFor(namespace, entry, this.keys)}\n${this.#text.slice(end)}`;
  }
}

export function totalIn(object: KubeObject): Amounts {
  return amountsIn(object.status?.used);
}

/** The total once one entry has been replaced by another. */
export function totalWith(total: Amounts, old: Amounts, fresh: Amounts, keys: readonly string[]): Amounts {
  return new Map(keys.map((key) => [key, plus(minus(amountOf(total, key), amountOf(old, key)), amountOf(fresh, key))]));
}

export function totalOf(lines: Iterable<string>, keys: readonly string[]): Amounts {
  return sumOf([...lines].map((line) => parseLine(line, keys).amounts));
}

/** The object with a ledger and its total, in the fields that HNC's status has. */
export function withLedger(object: KubeObject, { hard }: Quota, ledger: string, total: Amounts): KubeObject {
  const [limits, used] = [listOfAmounts(hard), listOfAmounts(total, hard.keys())];
  const summaryOf = (isLimit: boolean) =>
    Object.keys(limits)
      .filter((key) => key.startsWith("limits.") === isLimit)
      .map((key) => `${key}: ${used[key]}/${limits[key]}`)
      .join(", ");
  const fields = { hard: limits, used, requestsSummary: summaryOf(false), limitsSummary: summaryOf(true), ledger };
  const status: Fields = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
  return withValue(object, ["status"], status);
}
