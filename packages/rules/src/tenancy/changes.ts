import { type Engine, type KubeObject, valueAt } from "@espalier/core";
import { deepEqual, isFields } from "@espalier/core/helpers";
import type { Steps } from "./constraint.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import type { Clause } from "./limit.ts";
import { TENANT } from "./membership.ts";
import { readTenant } from "./tenants.ts";

/** One field of a Tenant that differs between two clusters. A side that lacks it has `undefined`. */
export interface TenantChange {
  readonly tenant: string;
  readonly field: string;
  readonly before: unknown;
  readonly after: unknown;
  /** False only where the change surely allows nothing new. */
  readonly mayWiden: boolean;
}

/** How the Tenants of one cluster are changed or gone in another. */
export function tenantChanges(before: Engine, after: Engine): TenantChange[] {
  const tenants = before.cluster.isSynced(TENANT) ? before.cluster.objects(TENANT).values() : [];
  const names = tenants.map(({ metadata }) => metadata.name).sort();
  return names.flatMap((name) => {
    const [was, is] = [before, after].map(({ cluster }) => cluster.get(TENANT, name));
    const fields = [["spec"], ...ANNOTATIONS].flatMap((top) => differences(was, is, top));
    return fields.map((steps) => ({
      tenant: name,
      field: steps.join("."),
      before: valueAt(was, steps),
      after: valueAt(is, steps),
      mayWiden: !was || !is || !onlyNarrows(was, is, steps),
    }));
  });
}

const ANNOTATIONS = CONSTRAINTS.flatMap(({ tenantAnnotations = {} }) => Object.values(tenantAnnotations)).map((key) => [
  "metadata",
  "annotations",
  `${key}`,
]);

/** The deepest fields that differ. A map that comes or goes is one field, and so is a list. */
function differences(was: unknown, is: unknown, steps: Steps): Steps[] {
  const [old, now] = [valueAt(was, steps), valueAt(is, steps)];
  if (deepEqual(old ?? undefined, now ?? undefined)) return [];
  if (!isFields(old) || !isFields(now)) return [steps];
  return Object.keys({ ...old, ...now })
    .sort()
    .flatMap((key) => differences(was, is, [...steps, key]));
}

function onlyNarrows(was: KubeObject, is: KubeObject, steps: Steps): boolean {
  const column = CONSTRAINTS.findIndex(
    ({ form, tenantFields }) =>
      form.is !== "rules" && tenantFields.some((field) => field.every((step, i) => step === steps[i])),
  );
  const [old, now] = [was, is].map((tenant) => readTenant(tenant).limits[column]?.clauses[0]);
  return now !== undefined && (old === undefined || liesWithin(now, old, steps.at(-1)));
}

function liesWithin(now: Clause, old: Clause, changed: string | number | undefined): boolean {
  if (changed === "allowedRegex") return now.pattern === undefined;
  if (changed === "matchLabels" || changed === "matchExpressions") return now.selector === undefined;
  // Of a selector, a label or a term may have changed, and then the names say nothing.
  const isOfNames = changed === "allowed" || changed === "default" || (!now.selector && !now.pattern);
  if (now.action !== "allow" || !now.names || !isOfNames) return false;
  return [...now.names].every((name) => old.names?.has(name) || old.pattern?.(name));
}
