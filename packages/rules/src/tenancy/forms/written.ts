import { type Fields, type KubeObject, valueAt } from "@espalier/core";
import { type Fault, faultAt, isFields, parseField, toPointer } from "@espalier/core/helpers";
import * as z from "zod";
import { compileRegex, type Pattern } from "../../patterns.ts";
import { listOf } from "../../schemas.ts";
import type { Steps } from "../constraint.ts";
import { type Clause, type Limit, summaryOf } from "../limit.ts";

export const texts: z.ZodType<string[] | null | undefined> = listOf(z.string());
export const optionalText: z.ZodType<string | null | undefined> = z.string().nullish();

/** A field of a Tenant that is set. */
export interface Written {
  readonly value: unknown;
  readonly steps: Steps;
}

/** The first of these spellings that is set. So is a field on the way to one that is no map, and it is at fault. */
export function writtenIn(tenant: KubeObject, spellings: readonly Steps[]): Written | undefined {
  for (const steps of spellings) {
    const value = valueAt(tenant, steps);
    if (value != null) return { value, steps };
  }
  for (const steps of spellings.filter((each) => each.length > 2)) {
    const holder = steps.slice(0, -1);
    const value = valueAt(tenant, holder);
    if (value != null && !isFields(value)) return { value: UNREADABLE, steps: holder };
  }
  return undefined;
}

/** Stands for what lies below a field that is no map. No schema takes it. */
export const UNREADABLE: unique symbol = Symbol("unreadable");

/** The value as the schema reads it, or nothing if it is at fault. */
export function parseWritten<T>(schema: z.ZodType<T>, { value, steps }: Written, faults: Fault[]): T | undefined {
  if (value !== UNREADABLE) return parseField(schema, value, steps, faults);
  faults.push(faultAt(steps, "expected a map"));
  return undefined;
}

/** Nothing if it is no map. */
export function mapIn({ value, steps }: Written, faults: Fault[]): Fields | undefined {
  if (isFields(value)) return value;
  faults.push(faultAt(steps, "expected a map", value === UNREADABLE ? undefined : value));
  return undefined;
}

/** An unanchored pattern. An empty one is none, and so is one that is at fault. */
export function patternIn(written: Written, faults: Fault[]): { source: string; pattern: Pattern } | undefined {
  const source = parseWritten(optionalText, written, faults);
  const pattern = source ? compileRegex(source, "anywhere") : undefined;
  if (typeof pattern === "string") faults.push(faultAt(written.steps, pattern, source));
  return source && typeof pattern === "function" ? { source, pattern } : undefined;
}

export function limitOf(tenant: KubeObject, steps: Steps, clauses: readonly Clause[]): Limit {
  return { tenant: tenant.metadata.name, path: toPointer(steps), clauses, summary: summaryOf(clauses) };
}

/** What a denial comes to if it cannot be read. */
export const DENY_ALL: Clause = { action: "deny", negate: true, text: "all, until the Tenant is mended" };
