import { type KubeObject, valueAt } from "@espalier/core";
import {
  type Fault,
  faultAt,
  isFields,
  itemsOf,
  labelSelectorSchema,
  listed,
  parseField,
  quote,
  toPointer,
} from "@espalier/core/helpers";
import * as z from "zod";
import { listOf } from "../../schemas.ts";
import type { RulesForm, Steps } from "../constraint.ts";
import type { Clause, Limit } from "../limit.ts";
import { PULL_POLICIES } from "../pods.ts";
import { describeSelector } from "./allowlist.ts";
import { rangeIn } from "./options.ts";
import { DENY_ALL, limitOf, optionalText, patternIn, texts } from "./written.ts";

export const RULES: Steps = ["spec", "rules"];

type Values = Omit<Clause, "action">;

const anyList = listOf(z.unknown());
const anyMap = z.looseObject({}).nullish();
/** A misspelt field would leave an empty selector, which selects every namespace. */
const namespaceSelector = z
  .strictObject({ matchLabels: z.unknown().optional(), matchExpressions: z.unknown().optional() })
  .transform((fields): unknown => fields)
  .pipe(labelSelectorSchema);
const actionSchema = z.enum(["allow", "deny", "audit"]).nullish();
const port = z.int().min(1).max(65535);
const portRange = z.object({ from: port, to: port }).refine(({ from, to }) => from <= to, "`from` is above `to`");
const matcherSchema = z.object({
  exact: texts,
  exp: optionalText,
  negate: z.boolean().nullish(),
  policy: listOf(z.enum(PULL_POLICIES)),
});

/** Why Espalier leaves this part of a rule to Capsule, if it does. */
export function whyLeftOut(rule: unknown, { part }: RulesForm): string | undefined {
  if (itemsOf(valueAt(rule, ["audience"])).length > 0) return "it has an audience";
  const written = JSON.stringify([valueAt(rule, ["enforce", ...part]), valueAt(rule, ["namespaceSelector"])]);
  return /\{\{/.test(written) ? "it is a template" : undefined;
}

export function readRules(tenant: KubeObject, form: RulesForm, faults: Fault[]): Limit | undefined {
  const written = valueAt(tenant, RULES);
  if (written == null) return undefined;
  const rules = parseField(anyList, written, RULES, faults);
  const clauses = rules ? rules.flatMap((rule, i) => clausesOf(rule, [...RULES, i], form, faults)) : [DENY_ALL];
  return clauses.length > 0 ? limitOf(tenant, RULES, clauses) : undefined;
}

function clausesOf(rule: unknown, at: Steps, form: RulesForm, faults: Fault[]): Clause[] {
  const own: Fault[] = [];
  const read = <T>(schema: z.ZodType<T>, steps: Steps) =>
    parseField(schema, valueAt(rule, steps), [...at, ...steps], own);
  const part = ["enforce", ...form.part];
  for (const depth of part.keys()) read(anyMap, part.slice(0, depth));
  const items = read(anyList, part) ?? [];
  if ((items.length === 0 && own.length === 0) || whyLeftOut(rule, form)) return [];

  const action = read(actionSchema, ["enforce", "action"]) ?? "deny";
  const namespaces =
    valueAt(rule, ["namespaceSelector"]) == null ? undefined : read(namespaceSelector, ["namespaceSelector"]);
  const picked = form.targets && read(listOf(z.enum(form.targets.among)), ["enforce", ...form.targets.at]);
  if (form.targets?.isRequired && !picked?.length && own.length === 0)
    own.push(
      faultAt(
        [...at, "enforce", ...form.targets.at],
        `name the kinds that this is for: ${form.targets.among.join(", ")}`,
      ),
    );
  const isInDoubt = own.length > 0;
  const values = items.map((item, i) => valuesOf(item, [...at, ...part, i], form, own));
  faults.push(...own);

  const scope = {
    path: toPointer([...at, ...part]),
    ...(!isInDoubt && { namespaces, targets: picked?.length ? picked : undefined }),
  };
  const where = scope.namespaces?.length ? ` in namespaces with ${describeSelector(scope.namespaces)}` : "";
  // What cannot be read allows nothing, and denies all that it might have.
  if (own.length > 0 && action === "deny") return [{ ...DENY_ALL, ...scope }];
  if (isInDoubt) return [{ action, text: "none, until the Tenant is mended", ...scope }];
  // Within a rule the first item that matches counts, and among clauses the last.
  return values.toReversed().map((each) => ({ ...each, ...scope, action, text: each.text + where }));
}

const NOTHING: Values = { text: "none" };

function valuesOf(item: unknown, steps: Steps, { items }: RulesForm, faults: Fault[]): Values {
  if (items === "matchers" || items === "images") return matcherIn(item, steps, faults);
  if (items === "ports") {
    const ports = parseField(portRange, item, steps, faults);
    return ports ? { ports, text: `${ports.from} to ${ports.to}` } : NOTHING;
  }
  const name = parseField(items === "cidrs" ? z.string() : z.enum(items), item, steps, faults);
  if (name === undefined) return NOTHING;
  if (items !== "cidrs") return { names: new Set([name]), text: quote(name) };
  return { ranges: rangeIn(name, steps, faults), text: name };
}

function matcherIn(item: unknown, steps: Steps, faults: Fault[]): Values {
  const matcher = parseField(matcherSchema, item, steps, faults);
  if (!matcher) return NOTHING;
  const { exact, exp, negate, policy } = matcher;
  const regex = patternIn({ value: exp, steps: [...steps, "exp"] }, faults);
  if (!exp && !exact?.length) faults.push(faultAt(steps, "give `exact` or `exp`", isFields(item) ? item : undefined));
  // Negated, a pattern that matches nothing would match all.
  if (exp ? !regex : !exact?.length) return NOTHING;
  const parts = [listed((exact ?? []).map(quote)), regex && `what matches ${quote(regex.source)}`].filter(Boolean);
  return {
    names: new Set(exact),
    pattern: regex?.pattern,
    negate: negate ?? false,
    pullPolicies: policy?.length ? policy : undefined,
    text: negate ? `all but ${parts.join(" and ")}` : parts.join(", or "),
  };
}
