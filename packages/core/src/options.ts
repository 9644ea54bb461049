import * as z from "zod";
import type { ActiveRule } from "./admission/rule-set.ts";
import { parseOrThrow } from "./fault.ts";
import { fieldOf, isFields } from "./json.ts";
import type { Pack } from "./pack.ts";
import type { Resource } from "./resources.ts";
import type { Level } from "./rule.ts";

export interface EngineOptions {
  readonly packs: readonly Pack[];
  /**
   * A complete snapshot. A live host leaves it out and calls `sync`.
   * The engine keeps the objects that it is given, so do not change them afterwards.
   */
  readonly objects?: Iterable<object>;
  /** The exact names of whoever applies the plan. */
  readonly trustedUsers?: readonly string[];
  /** By rule id. A rule that is not named is enforced. */
  readonly levels?: { readonly [ruleId: string]: Level };
  /** From discovery: what the cluster serves besides the built-in resources and those of its CRDs. */
  readonly resources?: readonly Resource[];
}

const callback = z.custom((value) => typeof value === "function", "expected a function");

// A resource's name, such as `pods`, would match nothing, and the rule would never run.
const kindMatch = z.custom(
  (kind) => /^[A-Z]/.test(String(isFields(kind) ? kind.kind : kind)),
  'expected a kind, such as "Deployment"',
);

const match = z.strictObject({
  kinds: z.preprocess((kinds) => (typeof kinds === "function" ? [] : kinds), z.array(kindMatch).optional()),
  operations: z.array(z.enum(["CREATE", "UPDATE", "DELETE"])).optional(),
  subresources: z.array(z.string()).optional(),
});

const rule = z
  .object({
    id: z.string().min(1),
    match: z.preprocess((value) => [value].flat(), z.array(match)),
    mutate: callback.optional(),
    validate: callback.optional(),
  })
  .refine(({ mutate, validate }) => mutate || validate, "a rule needs `validate` or `mutate`");

const text = z.string();

const optionsSchema = z.strictObject({
  packs: z.array(z.object({ name: z.string().min(1), rules: z.array(rule).optional() })),
  objects: z
    .custom((value) => typeof value === "object" && Symbol.iterator in Object(value), "expected a list of objects")
    .optional(),
  trustedUsers: z.array(text.min(1)).optional(),
  levels: z.record(text, z.enum(["enforce", "warn", "off"])).optional(),
  resources: z
    .array(z.object({ group: text, version: text, kind: text, resource: text, namespaced: z.boolean() }))
    .optional(),
});

/** Checks the options, and gives the rules that are not turned off. */
export function activeRules(options: EngineOptions): ActiveRule[] {
  parseOrThrow(optionsSchema, options, "createEngine");
  const { packs, levels } = options;
  const rules = packs.flatMap((pack) => pack.rules ?? []);
  const ids = rules.map(({ id }) => id);
  const repeated = (names: string[]) => names.filter((name, i) => names.indexOf(name) < i);
  const unknown = Object.keys(levels ?? {}).filter((id) => !ids.includes(id));
  const problems = [
    ...repeated(packs.map(({ name }) => name)).map((name) => `two packs are named "${name}"`),
    ...repeated(ids).map((id) => `two rules have the id "${id}"`),
    ...unknown.map((id) => `levels: no rule has the id "${id}" (there are ${ids.join(", ")})`),
    ...(packs.filter(({ tree }) => tree).length > 1 ? ["only one pack may shape the tree"] : []),
  ];
  if (problems.length > 0) throw new Error(`createEngine: ${problems.join("; ")}`);
  return rules.flatMap((rule) => {
    const level = fieldOf(levels, rule.id) ?? "enforce";
    return level === "off" ? [] : [{ rule, level }];
  });
}
