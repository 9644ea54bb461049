import { type Cluster, defineRule, derive, type MutateContext, type Rule, type RuleContext } from "@espalier/core";
import { faultAt, quote, textOf } from "@espalier/core/helpers";
import { type Allowlist, defaultGiver, describeRefusal, refusing } from "./allowlist.ts";
import { clusterDefaultOf, fieldsAlongWith, isDefault } from "./classes.ts";
import type { Constraint } from "./constraint.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { TENANT } from "./membership.ts";
import { allTenants, limitsOf } from "./tenants.ts";
import { matchOf, type Use, usesFor } from "./uses.ts";

export interface TenancyOptions {
  /** Images that a webhook replaces in each pod. A template may name them, and its pods are judged. */
  readonly placeholderImages: readonly string[];
}

/** The rule that holds objects to their tenants' lists for one constraint, and gives them the default. */
export function allowlistRule(constraint: Constraint, { placeholderImages }: TenancyOptions): Rule {
  const { id, description, help, noun, classes, defaulting } = constraint;
  const needsName = constraint.whenUnnamed === "deny";
  const column = CONSTRAINTS.indexOf(constraint);
  const usesIn = usesFor(constraint);
  const noTenantHasList = derive(
    (cluster) => cluster.isSynced(TENANT) && !allTenants(cluster).some(({ lists }) => lists[column]),
  );
  const listsFor = (context: RuleContext) => limitsOf(context.namespace)[column] ?? [];

  /** An update is judged only for what it changes. */
  function changedUses({ object, oldObject }: RuleContext): readonly Use[] {
    if (!oldObject) return usesIn(object);
    const old = new Set(usesIn(oldObject).map(({ written }) => written || undefined));
    return usesIn(object).filter(({ written }) => !old.has(written || undefined));
  }

  function mutate(context: MutateContext): void {
    const { operation, object, cluster } = context;
    if (!classes || object.kind !== defaulting?.kind || !defaulting.operations.includes(operation)) return;
    const giver = defaultGiver(listsFor(context), constraint, cluster);
    if (!giver?.default) return;
    for (const use of changedUses(context)) {
      if (use.name === giver.default || !isUnchosen(use, constraint, cluster)) continue;
      const chosen = cluster.get(classes.kind, giver.default);
      if (!chosen) {
        context.deny(
          `the default ${noun} of tenant ${quote(giver.tenant)}, ${quote(giver.default)}, does not exist`,
          use.steps,
        );
        continue;
      }
      context.set(use.steps, giver.default);
      for (const [field, value] of Object.entries(fieldsAlongWith(chosen, constraint)))
        context.set(use.steps.with(-1, field), value);
    }
  }

  function validate(context: RuleContext): void {
    const { cluster } = context;
    // A Tenant that is named but missing forbids classes, so for those the namespace is always looked up.
    if (!classes && noTenantHasList(cluster)) return;
    const uses = changedUses(context);
    if (uses.length === 0 || (needsName && listsFor(context).length === 0)) return;
    for (const use of uses) {
      const { steps, written } = use;
      const name = use.isTemplate ? nameOnceMade(use, listsFor(context), constraint, cluster) : use.name;
      if (
        constraint.name === "registry" &&
        context.object.kind !== "Pod" &&
        placeholderImages.includes(textOf(written))
      ) {
        if (context.auditing)
          context.warn(`image ${quote(textOf(written))} is filled in later, so only the pods can be judged`, steps);
      } else if (typeof name !== "string") context.deny(faultAt(steps, "expected a string").message, steps, 400);
      else if (name !== "") {
        const list = refusing(listsFor(context), name, constraint, cluster);
        if (list) context.deny(describeRefusal(name, constraint, list), steps);
      } else if (needsName) denyUnnamed(context, use, listsFor(context));
    }
  }

  function denyUnnamed({ deny }: RuleContext, { written, steps }: Use, lists: readonly Allowlist[]): void {
    const list = lists.find(({ path }) => path !== undefined);
    // An image's tag has no part in it.
    const [named] = textOf(written).split(/[:@]/);
    const what = named ? `${quote(named)} names` : "this names";
    if (list) deny(`${what} no ${noun}, and tenant ${quote(list.tenant)} needs one; ${list.summary}`, steps);
  }

  return defineRule({ id, description, help, match: matchOf(constraint), ...(defaulting && { mutate }), validate });
}

/** The class of what is made from a template: the tenants' default or the cluster's, unless it has chosen one. */
function nameOnceMade(use: Use, lists: readonly Allowlist[], constraint: Constraint, cluster: Cluster): unknown {
  const { classes } = constraint;
  if (!classes || !isUnchosen(use, constraint, cluster)) return use.name;
  return (
    defaultGiver(lists, constraint, cluster)?.default ??
    (use.name || (clusterDefaultOf(classes, cluster)?.metadata.name ?? ""))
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
