import type * as z from "zod";
import { valueAt } from "./json.ts";
import { toPointer } from "./patch.ts";

/** Something wrong with one field of an object. */
export interface Fault {
  readonly path: string;
  readonly message: string;
  /** The value at fault, where the message does not show it. It tells an old fault from a new one. */
  readonly value?: unknown;
}

/** Such as `spec.resources[0].mode`. */
export function describeField(path: readonly (string | number)[]): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`))
    .join("")
    .replace(/^\./, "");
}

/** A fault whose message starts with the field's name. */
export function faultAt(path: readonly (string | number)[], cause: string, value?: unknown): Fault {
  const field = describeField(path);
  return { path: toPointer(path), message: field ? `${field}: ${cause}` : cause, value };
}

/** The value as the schema reads it. If it does not fit, its faults are added to the list instead. */
export function parseField<T>(
  schema: z.ZodType<T>,
  value: unknown,
  path: readonly (string | number)[],
  faults: Fault[],
): T | undefined {
  const result = schema.safeParse(value);
  for (const issue of result.error?.issues ?? []) {
    const within = issue.path.filter((step) => typeof step !== "symbol");
    faults.push(faultAt([...path, ...within], issue.message, valueAt(value, within)));
  }
  return result.data;
}

/** For a caller's own mistakes, such as bad options: throws one error that lists them all. */
export function parseOrThrow<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const faults: Fault[] = [];
  const parsed = parseField(schema, value, [], faults);
  if (parsed === undefined) throw new Error(`${subject}: ${faults.map((fault) => fault.message).join("; ")}`);
  return parsed;
}

/** The faults that an update brings. One that was there before does not count, even at another place in its list. */
export function newFaults(after: readonly Fault[], before: readonly Fault[] = []): readonly Fault[] {
  if (after.length === 0 || before.length === 0) return after;
  const fingerprint = ({ message, value }: Fault) => JSON.stringify([message.replace(/\[\d+\]/g, "[]"), value]);
  const old = new Map<string, number>();
  for (const key of before.map(fingerprint)) old.set(key, (old.get(key) ?? 0) + 1);
  return after.filter((fault) => {
    const key = fingerprint(fault);
    const left = old.get(key) ?? 0;
    old.set(key, left - 1);
    return left <= 0;
  });
}
