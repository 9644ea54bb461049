import { type Cluster, type KubeObject, NAMESPACE, type Target, targetOf, valueAt } from "@espalier/core";
import { addTo, itemsOf, quote } from "@espalier/core/helpers";
import { membershipsOf, TENANT } from "../../tenancy/membership.ts";
import { allQuotas, type Quota, quotasOver } from "../hierarchical.ts";
import { type QuotaSpec, readQuotaSpec } from "../spec.ts";

/** A limit on some namespaces together: a hierarchical quota, or one of a Tenant's `resourceQuotas`. */
export interface Budget extends QuotaSpec {
  readonly target: Target;
  /** Where the target has its `hard`. */
  readonly steps: readonly (string | number)[];
  /** Such as `the quota "acme/pods"`. */
  readonly title: string;
  readonly namespaces: readonly string[];
}

/** `v1alpha1` has a bare list, and keeps the scope in an annotation. */
function quotasOfTenant({ metadata, spec }: KubeObject): { specs: QuotaSpec[]; steps: string[]; isShared: boolean } {
  const steps = Array.isArray(spec?.resourceQuotas) ? ["resourceQuotas"] : ["resourceQuotas", "items"];
  const scope =
    valueAt(spec, ["resourceQuotas", "scope"]) ?? metadata.annotations?.["capsule.clastix.io/resource-quota-scope"];
  const specs = itemsOf(valueAt(spec, steps)).map((item) => readQuotaSpec(item));
  return { specs, steps: ["spec", ...steps], isShared: scope !== "Namespace" };
}

function budgetsOfTenant(tenant: KubeObject, members: readonly string[]): Budget[] {
  const { specs, steps, isShared } = quotasOfTenant(tenant);
  const groups = isShared ? [members] : members.map((member) => [member]);
  return specs.flatMap((spec, i) =>
    groups.map((namespaces) => ({
      ...spec,
      target: targetOf(tenant),
      steps: [...steps, i, "hard"],
      title: `the quota of tenant ${quote(tenant.metadata.name)}${isShared ? "" : ` in ${quote(namespaces.join())}`}`,
      namespaces,
    })),
  );
}

function limitingTenants(cluster: Cluster): KubeObject[] {
  const tenants = cluster.isWatched(TENANT) ? cluster.objects(TENANT).values() : [];
  return tenants.filter((tenant) => quotasOfTenant(tenant).specs.length > 0);
}

/** The specs of all the budgets, which are quicker to find than what they cover. */
export function budgetSpecsIn(cluster: Cluster): QuotaSpec[] {
  return [...allQuotas(cluster), ...limitingTenants(cluster).flatMap((tenant) => quotasOfTenant(tenant).specs)];
}

export function budgetsIn(cluster: Cluster): Budget[] {
  if (budgetSpecsIn(cluster).length === 0) return [];
  const covered = new Map<Quota, string[]>();
  const members = new Map<string, string[]>();
  for (const name of cluster
    .objects(NAMESPACE)
    .values()
    .map(({ metadata }) => metadata.name)
    .sort()) {
    const namespace = cluster.namespace(name);
    if (!namespace) continue;
    for (const quota of quotasOver(namespace)) addTo(covered, quota, name);
    for (const { tenant } of membershipsOf(namespace)) addTo(members, tenant, name);
  }
  return [
    ...[...covered].map(([quota, namespaces]) => ({
      ...quota,
      steps: ["spec", "hard"],
      title: `the quota ${quote(quota.id)}`,
      namespaces,
    })),
    ...limitingTenants(cluster).flatMap((tenant) => budgetsOfTenant(tenant, members.get(tenant.metadata.name) ?? [])),
  ];
}
