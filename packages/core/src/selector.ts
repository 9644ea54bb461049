import * as z from "zod";
import { fieldOf } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { isLabelKey, isLabelValue } from "./names.ts";
import type { StringMap } from "./object.ts";
import { quote } from "./text.ts";

export interface Requirement {
  readonly key: string;
  readonly operator: "In" | "NotIn" | "Exists" | "DoesNotExist" | "Gt" | "Lt";
  readonly values: readonly string[];
}

/** Requirements that must all hold. */
export type Selector = readonly Requirement[];

/** A Kubernetes `LabelSelector`. */
export interface LabelSelector {
  readonly matchLabels?: StringMap;
  readonly matchExpressions?: readonly { key: string; operator: string; values?: readonly string[] }[];
}

const INTEGER = /^[+-]?\d{1,18}$/;

export function selects(selector: Selector, labels: StringMap | ReadonlyMap<string, string> | undefined): boolean {
  return selector.every(({ key, operator, values }) => {
    const value = labels instanceof Map ? labels.get(key) : fieldOf(labels as StringMap | undefined, key);
    if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
    if (operator === "In" || operator === "NotIn") return values.includes(value) === (operator === "In");
    if (operator === "Exists" || operator === "DoesNotExist") return operator === "Exists";
    if (!INTEGER.test(value)) return false;
    const [label, bound] = [BigInt(value), BigInt(values[0] ?? 0)];
    return operator === "Gt" ? label > bound : label < bound;
  });
}

const labelKey = z.string().refine(isLabelKey, "not a valid label key");
const labelValue = z.string().refine(isLabelValue, "not a valid label value");

const expression = z
  .object({
    key: labelKey,
    operator: z.enum(["In", "NotIn", "Exists", "DoesNotExist"]),
    values: z.array(labelValue).nullish(),
  })
  .refine(({ operator, values }) => operator.endsWith("In") === Boolean(values?.length), {
    path: ["values"],
    message: "In and NotIn need values, and Exists and DoesNotExist take none",
  });

/** Reads a `LabelSelector`. */
export const labelSelectorSchema: z.ZodType<Selector> = z
  .object({
    matchLabels: z.record(labelKey, labelValue).nullish(),
    matchExpressions: z.array(expression).max(LIMITS.entries).nullish(),
  })
  .transform(({ matchLabels, matchExpressions }) => [
    ...Object.entries(matchLabels ?? {}).map(([key, value]) => ({ key, operator: "In" as const, values: [value] })),
    ...(matchExpressions ?? []).map((term) => ({ ...term, values: term.values ?? [] })),
  ]);

const OPERATORS = new Map<string, Requirement["operator"]>([
  ["=", "In"],
  ["==", "In"],
  ["!=", "NotIn"],
  [">", "Gt"],
  ["<", "Lt"],
  ["in", "In"],
  ["notin", "NotIn"],
]);

/** Reads a selector as `kubectl -l` does. Returns the cause if it is malformed. */
export function parseSelector(text: string): Selector | string {
  if (text.length > LIMITS.patternLength) return `longer than ${LIMITS.patternLength} characters`;
  const tokens = text.match(/!=|==|[!=<>(),]|[^ \t\r\n!=<>(),]+/g) ?? [];
  const terms: string[][] = tokens.length > 0 ? [[]] : [];
  let inList = false;
  for (const token of tokens) {
    if (token === "(" || token === ")") inList = token === "(";
    if (token === "," && !inList) terms.push([]);
    else terms.at(-1)?.push(token);
  }
  const requirements = terms.map(parseTerm);
  return requirements.find((term) => typeof term === "string") ?? (requirements as Requirement[]);
}

function parseTerm(tokens: readonly string[]): Requirement | string {
  const negated = tokens[0] === "!";
  const [key, symbol, ...operand] = negated ? tokens.slice(1) : tokens;
  if (key === undefined) return "a term is empty";
  if (!isLabelKey(key)) return `${quote(key)} is not a valid label key`;
  if (symbol === undefined) return { key, operator: negated ? "DoesNotExist" : "Exists", values: [] };

  const operator = OPERATORS.get(symbol);
  if (negated || !operator) return `unexpected ${quote(symbol)} after ${quote(key)}`;
  const takesList = symbol.endsWith("in");
  if (takesList && (operand[0] !== "(" || operand.at(-1) !== ")")) return `"${symbol}" needs values in parentheses`;
  const written = takesList ? operand.slice(1, -1).join(" ").split(",") : [operand.join(" ")];
  const values = written.map((value) => value.trim());
  const bad = values.find((value) => !isLabelValue(value));
  if (bad !== undefined) return `${quote(bad)} is not a valid label value`;
  if (/[<>]/.test(symbol) && !INTEGER.test(values[0] ?? "")) return `"${symbol}" needs an integer`;
  return { key, operator, values };
}
