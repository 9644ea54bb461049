import {
  type Cluster,
  defineRule,
  faultAt,
  type MutateContext,
  quote,
  type Rule,
  type RuleContext,
} from "@espalier/core";
import { type Allowlist, defaultGiver, describeRefusal, refusing } from "./allowlist.ts";
import { globalDefaultOf } from "./classes.ts";
import { TENANT } from "./membership.ts";
import { PRIORITY, SUBJECTS, type Subject, type Use } from "./subjects.ts";
import { allTenants, fromTenants, limitsIn } from "./tenants.ts";

/** The rule that holds objects to their tenants' lists for one subject, and gives them the default. */
export function allowlistRule(subject: Subject): Rule {
  const { id, noun, classKind, match, required, uses, defaulting } = subject;
  const column = SUBJECTS.indexOf(subject);
  const isUnused = fromTenants(
    (cluster) => cluster.isSynced(TENANT) && !allTenants(cluster).some(({ lists }) => lists[column]),
  );
  const listsFor = (context: RuleContext) => limitsIn(context.cluster)(context.namespace)[column] ?? [];

  /** An update is judged only for what it changes. */
  function changedUses({ object, oldObject }: RuleContext): readonly Use[] {
    return oldObject ? withoutOld(uses(object), uses(oldObject)) : uses(object);
  }

  function mutate(context: MutateContext): void {
    const { operation, object, cluster } = context;
    if (!classKind || object.kind !== defaulting?.kind || (operation !== "CREATE" && !defaulting.onUpdate)) return;
    if (subject !== PRIORITY && isUnused(cluster)) return;
    const giver = defaultGiver(listsFor(context), subject, cluster);
    if (!giver?.default) return;
    for (const use of changedUses(context)) {
      if (use.name === giver.default || !isUnchosen(use, subject, cluster)) continue;
      const chosen = cluster.get(classKind.kind, giver.default);
      if (chosen) defaulting.apply(context, chosen, use.steps);
      else
        context.deny(
          `the default ${noun} of tenant ${quote(giver.tenant)}, ${quote(giver.default)}, does not exist`,
          use.steps,
        );
    }
  }

  function validate(context: RuleContext): void {
    const { cluster } = context;
    // A missing Tenant forbids only classes, so with no list anywhere the namespace need not even be known.
    if (!classKind && isUnused(cluster)) return;
    if (required && listsFor(context).length === 0) return;
    for (const use of changedUses(context)) {
      const { name, steps } = use;
      if (typeof name !== "string") context.deny(faultAt(steps, "expected a string").message, steps, 400);
      else if (name !== "") {
        const list = refusing(listsFor(context), name, subject, cluster);
        if (list) context.deny(describeRefusal(name, subject, list), steps);
      } else if (required) denyUnnamed(context, use, listsFor(context));
    }
  }

  function denyUnnamed({ deny }: RuleContext, { written, steps }: Use, lists: readonly Allowlist[]): void {
    const list = lists.find(({ path }) => path !== undefined);
    const what = typeof written === "string" && written !== "" ? `${quote(written)} names` : "this names";
    if (list) deny(`${what} no ${noun}, and tenant ${quote(list.tenant)} needs one; ${list.summary}`, steps);
  }

  return defineRule({
    id,
    description: `Every tenant of a namespace allows the ${noun} that its objects name${defaulting ? ", or gives them its default" : ""}`,
    help: `Name an allowed ${noun}, or add this one to the Tenant.`,
    match,
    ...(defaulting && { mutate }),
    validate,
  });
}

function withoutOld(uses: readonly Use[], oldUses: readonly Use[]): Use[] {
  const old = oldUses.map(({ written }) => written || undefined);
  return uses.filter(({ written }) => !old.includes(written || undefined));
}

/** Whether the object has no class, or only the one that the API server gave it. */
function isUnchosen({ name, written }: Use, subject: Subject, cluster: Cluster): boolean {
  // For a claim, an empty storage class is a choice: it asks for a volume that has none.
  if (name === "") return written === undefined || !subject.required;
  if (typeof name !== "string" || !subject.classKind) return false;
  if (subject === PRIORITY) return globalDefaultOf(cluster)?.metadata.name === name;
  const named = cluster.get(subject.classKind.kind, name);
  return named !== undefined && subject.classKind.isDefault(named);
}
