import {
  type Cluster,
  defineRule,
  derive,
  ifKnown,
  type MutateContext,
  type Rule,
  type RuleContext,
} from "@espalier/core";
import { faultAt, quote, textOf } from "@espalier/core/helpers";
import { selectableLabelsOf } from "../hierarchy/metadata.ts";
import { clusterDefaultOf, fieldsAlongWith, isDefault } from "./classes.ts";
import type { Constraint } from "./constraint.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import {
  defaultGiver,
  describeMissingDefault,
  describeRefusal,
  isAudited,
  type Limit,
  refusing,
  type Scene,
  whyNeedsName,
} from "./limit.ts";
import { TENANT } from "./membership.ts";
import type { Use } from "./readings.ts";
import { allTenants, limitsOf } from "./tenants.ts";
import { identityOfUse, matchOf, usesFor } from "./uses.ts";

export interface TenancyOptions {
  /** Images that a webhook replaces in each pod. A template may name them, and its pods are judged. */
  readonly placeholderImages: readonly string[];
}

type Named = Use & { readonly name: string };

/** The rule that holds objects to their tenants' limits for one constraint, and gives them the default. */
export function constraintRule(constraint: Constraint, { placeholderImages }: TenancyOptions): Rule {
  const { id, description, help, noun, classes, defaulting } = constraint;
  const needsName = constraint.whenUnnamed === "deny";
  const column = CONSTRAINTS.indexOf(constraint);
  const usesIn = usesFor(constraint);
  const noTenantHasLimit = derive(
    (cluster) => cluster.isSynced(TENANT) && !allTenants(cluster).some(({ limits }) => limits[column]),
  );
  const limitsFor = (context: RuleContext) => limitsOf(context.namespace)[column] ?? [];
  const sceneOf = (context: RuleContext): Scene => ({
    constraint,
    cluster: context.cluster,
    labels: () => selectableLabelsOf(context.namespace),
  });

  /** An update is judged only for what it changes. */
  function changedUses({ object, oldObject, cluster }: RuleContext): readonly Use[] {
    if (!oldObject) return usesIn(object, cluster);
    const old = new Set(usesIn(oldObject, cluster).map((use) => identityOfUse(use, constraint)));
    return usesIn(object, cluster).filter((use) => !old.has(identityOfUse(use, constraint)));
  }

  function mutate(context: MutateContext): void {
    const { operation, object, cluster } = context;
    if (!classes || object.kind !== defaulting?.kind || !defaulting.operations.includes(operation)) return;
    const giver = defaultGiver(limitsFor(context), { constraint, cluster });
    if (!giver?.default) return;
    for (const use of changedUses(context)) {
      if (use.name === giver.default || !isUnchosen(use, constraint, cluster)) continue;
      const chosen = cluster.get(classes.kind, giver.default);
      if (!chosen) {
        context.deny(describeMissingDefault(constraint, giver), use.steps);
        continue;
      }
      context.set(use.steps, giver.default);
      for (const [field, value] of Object.entries(fieldsAlongWith(chosen, constraint)))
        context.set(use.steps.with(-1, field), value);
    }
  }

  function validate(context: RuleContext): void {
    // Most namespaces have few of the limits, and that is quicker to find out than what the object uses.
    const known = ifKnown(() => limitsFor(context));
    if (known?.length === 0) return;
    // A Tenant that is named but missing forbids classes, so for those an unknown namespace is never ruled out.
    if (!known && !classes && noTenantHasLimit(context.cluster)) return;
    for (const use of changedUses(context)) if (use.name !== "" || needsName) judge(use, context);
  }

  function judge(use: Use, context: RuleContext): void {
    const { steps, written } = use;
    const limits = limitsFor(context);
    const name = use.isTemplate ? nameOnceMade(use, limits, sceneOf(context)) : use.name;
    const isPlaceholder =
      steps.at(-1) === "image" && context.object.kind !== "Pod" && placeholderImages.includes(textOf(written));
    if (typeof name !== "string") context.deny(faultAt(steps, "expected a string").message, steps, 400);
    else if (isPlaceholder) {
      if (context.auditing)
        context.warn(`image ${quote(textOf(written))} is filled in later, so only the pods can be judged`, steps);
    } else if (name === "") denyUnnamed(use, limits, context);
    else judgeNamed(name === use.name ? (use as Named) : { ...use, name }, limits, context);
  }

  function judgeNamed(use: Named, limits: readonly Limit[], context: RuleContext): void {
    const scene = sceneOf(context);
    const refusal = refusing(limits, use, scene);
    if (refusal) context.deny(describeRefusal(use.name, constraint, refusal), use.steps);
    if (refusal || constraint.form.is !== "rules") return;
    for (const { tenant } of limits.filter((limit) => isAudited(limit, use, scene)))
      context.warn(`tenant ${quote(tenant)} audits the ${noun} ${quote(use.name)}`, use.steps);
  }

  function denyUnnamed(use: Use, limits: readonly Limit[], context: RuleContext): void {
    const question = { ...use, name: "" };
    const cause = limits.map((limit) => whyNeedsName(limit, question, sceneOf(context))).find(Boolean);
    // An image's tag has no part in it.
    const [named] = textOf(use.written).split(/[:@]/);
    if (cause) context.deny(`${named && named !== "0" ? quote(named) : "this"} names${cause}`, use.steps);
  }

  return defineRule({ id, description, help, match: matchOf(constraint), ...(defaulting && { mutate }), validate });
}

/** The class of what is made from a template: the tenants' default or the cluster's, unless it has chosen one. */
function nameOnceMade(use: Use, limits: readonly Limit[], scene: Scene): unknown {
  const { constraint, cluster } = scene;
  const { classes } = constraint;
  if (!classes || !isUnchosen(use, constraint, cluster)) return use.name;
  return (
    defaultGiver(limits, scene)?.default ?? (use.name || (clusterDefaultOf(classes, cluster)?.metadata.name ?? ""))
  );
}

/** Whether the object has no class, or only the one that the API server gave it. */
function isUnchosen({ name, written }: Use, { classes, whenUnnamed }: Constraint, cluster: Cluster): boolean {
  // For a claim, an empty storage class is a choice: it asks for a volume that has none.
  if (name === "") return written === undefined || whenUnnamed === "allow";
  if (typeof name !== "string" || !classes) return false;
  if (classes.defaultMeansNone) return clusterDefaultOf(classes, cluster)?.metadata.name === name;
  const named = cluster.get(classes.kind, name);
  return named !== undefined && isDefault(named, classes);
}
