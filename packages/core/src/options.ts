import * as z from "zod";
import { type LevelEntry, levelsSchema, SubtreeLevels } from "./admission/levels.ts";
import type { ActiveRule } from "./admission/rule-set.ts";
import { parseOrThrow } from "./fault.ts";
import { fieldOf, isFields } from "./json.ts";
import { isLabelKey, isLabelValue, isNamespaceName } from "./names.ts";
import { ownedGuardFor } from "./owned/guard.ts";
import type { Pack } from "./pack.ts";
import { definitionsIn } from "./planning/conditions.ts";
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
  /**
   * Namespaces that the webhooks are never sent, besides `kube-system` and the host's own.
   * No rule is enforced in them, so they are excluded from the tree.
   */
  readonly exemptNamespaces?: readonly string[];
  /** By rule id: one level, or a list in which the last entry that covers the namespace wins. Left out: `enforce`. */
  readonly levels?: { readonly [ruleId: string]: Level | readonly LevelEntry[] };
  /** From discovery: what the cluster serves besides the built-in resources and those of its CRDs. */
  readonly resources?: readonly Resource[];
  /**
   * A promise that the host plans everything first, and then every key that it is given, or else never plans at all.
   * It saves the work of naming the affected keys for a host that has skipped some.
   */
  readonly plansEveryKey?: boolean;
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

const text = z.string();

const rule = z
  .strictObject({
    id: text.min(1),
    description: text.optional(),
    help: text.optional(),
    judgesTeardown: z.boolean().optional(),
    match: z.preprocess((value) => [value].flat(), z.array(match)),
    sentOnly: z
      .strictObject({
        webhook: text.refine(isNamespaceName, "expected a DNS label"),
        namespaceLabel: text.optional(),
        condition: text.optional(),
        exceptTrusted: z.boolean().optional(),
        hasOwnPath: z.boolean().optional(),
      })
      .optional(),
    mutate: callback.optional(),
    validate: callback.optional(),
  })
  .refine(({ mutate, validate }) => mutate || validate, "a rule needs `validate` or `mutate`");

const kindList = z.array(
  z.object({ apiVersion: text.min(1), kind: text.regex(/^[A-Z]/, 'expected a kind, such as "Secret"') }),
);
const kinds = z.preprocess((value) => (typeof value === "function" ? [] : value), kindList);
const ownership = z.strictObject({
  kinds,
  label: text.refine(isLabelKey, "expected a label key").optional(),
  hasOwnGuard: z.boolean().optional(),
  whyPruned: callback.optional(),
});

const condition = z.strictObject({
  reason: text.min(1),
  help: text,
  storedAs: z.union([text.min(1), z.literal(false)]).optional(),
  supersedes: z.array(text).optional(),
  isSecondary: z.boolean().optional(),
});

const resources = z.array(
  z.object({ group: text, version: text, kind: text, resource: text, namespaced: z.boolean() }),
);

const pack = z
  .strictObject({
    name: text.min(1),
    rules: z.array(rule).optional(),
    conditions: z.array(condition).optional(),
    watches: kinds.optional(),
    owns: z.preprocess((value) => (Array.isArray(value) ? { kinds: value } : value), ownership.optional()),
    plan: callback.optional(),
    planCluster: callback.optional(),
    plansExcluded: z.boolean().optional(),
    partsShareNothing: z.boolean().optional(),
    writeOrder: kindList.optional(),
    permissions: callback.optional(),
    collectorPasses: callback.optional(),
    resources: resources.optional(),
    options: z.unknown().optional(),
    tree: z
      .strictObject({
        parentOf: callback,
        ancestorsOf: callback.optional(),
        reshapedBy: callback,
        excludes: callback,
        consequences: callback,
      })
      .optional(),
  })
  .refine(
    ({ name, owns }) => !owns || owns.label || isLabelValue(name),
    "its name marks what it owns, so it must be a label value",
  );

const optionsSchema = z.strictObject({
  packs: z.array(pack),
  objects: z
    .custom((value) => typeof value === "object" && Symbol.iterator in Object(value), "expected a list of objects")
    .optional(),
  trustedUsers: z.array(text.min(1)).optional(),
  exemptNamespaces: z.array(text.refine(isNamespaceName, "expected a namespace's name")).optional(),
  levels: z.record(text, levelsSchema).optional(),
  resources: resources.optional(),
  plansEveryKey: z.boolean().optional(),
});

/** Checks the options, and gives the rules that are not turned off. */
export function activeRules(options: EngineOptions): ActiveRule[] {
  parseOrThrow(optionsSchema, options, "createEngine");
  const { packs, levels } = options;
  const rules = packs.flatMap((pack) => pack.rules ?? []).concat(ownedGuardFor(packs) ?? []);
  const ids = rules.map(({ id }) => id);
  const repeated = (names: string[]) => names.filter((name, i) => names.indexOf(name) < i);
  const unknown = Object.keys(levels ?? {}).filter((id) => !ids.includes(id));
  const faults = [
    ...repeated(packs.map(({ name }) => name)).map((name) => `two packs are named "${name}"`),
    ...repeated(ids).map((id) => `two rules have the id "${id}"`),
    ...repeated(definitionsIn(packs).map(({ reason }) => reason)).map(
      (reason) => `two conditions have the reason "${reason}"`,
    ),
    ...unknown.map((id) => `levels: no rule has the id "${id}" (there are ${ids.join(", ")})`),
    ...(packs.filter(({ tree }) => tree).length > 1 ? ["only one pack may shape the tree"] : []),
  ];
  if (faults.length > 0) throw new Error(`createEngine: ${faults.join("; ")}`);
  return rules.flatMap((rule): ActiveRule[] => {
    const given = fieldOf(levels, rule.id) ?? "enforce";
    const bySubtree = typeof given === "string" ? undefined : new SubtreeLevels(given);
    const level = bySubtree?.strictest ?? (given as Level);
    return level === "off" ? [] : [{ rule, level, bySubtree }];
  });
}
