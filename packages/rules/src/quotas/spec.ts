import { valueAt } from "@espalier/core";
import { type Fault, faultAt, isFields, isLabelKey, LIMITS, parseField, quote } from "@espalier/core/helpers";
import * as z from "zod";
import { listOf } from "../schemas.ts";
import type { Amounts } from "./amounts.ts";
import { isStandardKey, takesWholeNumbers } from "./keys.ts";
import { type Quantity, storedQuantity, toWhole, ZERO } from "./quantity.ts";
import { SCOPE_NAMES, SCOPE_OPERATORS, type Scope, suits, takesValues } from "./scopes.ts";

type Steps = readonly (string | number)[];

/** The spec of a ResourceQuota, or of anything that has its fields. A part that is at fault grants nothing. */
export interface QuotaSpec {
  readonly hard: Amounts;
  readonly scopes: readonly Scope[];
  readonly faults: readonly Fault[];
}

const scopeName = z.enum(SCOPE_NAMES);
const term = z.object({
  scopeName,
  operator: z.enum(SCOPE_OPERATORS),
  values: z.array(z.string()).max(LIMITS.entries).optional(),
});

export const scopeSelectorSchema: z.ZodType<{ matchExpressions?: Scope[] }> = z.object({
  matchExpressions: z.array(term).max(LIMITS.entries).optional(),
});

export function readQuotaSpec(spec: unknown, steps: Steps = ["spec"]): QuotaSpec {
  const faults: Fault[] = [];
  const hard = readHard(valueAt(spec, ["hard"]), [...steps, "hard"], faults);
  const known = faults.length;
  const bare = parseField(listOf(scopeName), valueAt(spec, ["scopes"]), [...steps, "scopes"], faults) ?? [];
  const selector = parseField(
    scopeSelectorSchema.nullish(),
    valueAt(spec, ["scopeSelector"]),
    [...steps, "scopeSelector"],
    faults,
  );
  const placed = [
    ...bare.map((name, i) => ({
      scope: { scopeName: name, operator: "Exists" } as Scope,
      at: [...steps, "scopes", i],
    })),
    ...(selector?.matchExpressions ?? []).map((scope, i) => ({
      scope,
      at: [...steps, "scopeSelector", "matchExpressions", i],
    })),
  ];
  const scopes = placed.map(({ scope }) => scope);
  for (const { scope, at } of placed) faults.push(...scopeFaults(scope, at, scopes, hard));
  // Without its scopes, a quota limits more.
  return { hard, scopes: faults.length > known ? [] : scopes, faults };
}

function readHard(list: unknown, steps: Steps, faults: Fault[]): Amounts {
  const hard = new Map<string, Quantity>();
  if (list != null && !isFields(list)) faults.push(faultAt(steps, "expected a map", list));
  for (const [key, written] of Object.entries(isFields(list) ? list : {})) {
    const refuse = (cause: string) => faults.push(faultAt([...steps, key], cause, written));
    if (!isLabelKey(key) || (!key.includes("/") && !isStandardKey(key))) {
      refuse(`${quote(key)} is not a key of a quota; a count is written as count/RESOURCE.GROUP`);
      continue;
    }
    const quantity = storedQuantity(written);
    const cause = causeAgainst(key, quantity);
    if (cause) refuse(cause);
    hard.set(key, quantity && !cause ? quantity : ZERO);
  }
  return hard;
}

function causeAgainst(key: string, quantity: Quantity | undefined): string | undefined {
  if (!quantity) return "expected a quantity, such as 10, 500m or 2Gi";
  if (quantity.billionths < 0n) return "a limit cannot be negative";
  return takesWholeNumbers(key) && toWhole(quantity).billionths !== quantity.billionths
    ? "expected a whole number"
    : undefined;
}

function scopeFaults(scope: Scope, at: Steps, all: readonly Scope[], hard: Amounts): Fault[] {
  const { scopeName: name, operator, values = [] } = scope;
  const needsValues = operator === "In" || operator === "NotIn";
  if (operator !== "Exists" && !takesValues(scope)) return [faultAt([...at, "operator"], `${name} takes only Exists`)];
  if (needsValues !== values.length > 0)
    return [faultAt([...at, "values"], `${operator} takes ${needsValues ? "some" : "no"} values`)];
  if (all.some((other) => other.scopeName === `Not${name}`))
    return [faultAt(at, `${name} and Not${name} exclude each other`)];
  const unsuited = [...hard.keys()].find((key) => isStandardKey(key) && !suits(scope, key));
  return unsuited ? [faultAt(at, `${quote(unsuited)} cannot be limited under the scope ${name}`)] : [];
}
