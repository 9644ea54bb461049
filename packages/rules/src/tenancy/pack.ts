import { alters, type Cluster, definePack, isKind, type Pack, targetOf } from "@espalier/core";
import { allowlistRule } from "./allowlist-rule.ts";
import { TENANT, TENANT_RESOURCE } from "./membership.ts";
import { membershipRule } from "./membership-rule.ts";
import { SUBJECTS } from "./subjects.ts";
import { tenantRule } from "./tenant-rule.ts";
import { allTenants, fromTenants, tenantPolicy } from "./tenants.ts";

const conditionsIn = fromTenants((cluster) =>
  allTenants(cluster).flatMap(({ object, faults }) =>
    faults.map(({ message, path }) => ({ target: targetOf(object), reason: "InvalidTenant", message, path })),
  ),
);

const JUDGED_KINDS = SUBJECTS.flatMap(({ match }) => match.flatMap(({ kinds }) => (Array.isArray(kinds) ? kinds : [])));

/** A plan can hold copies of a kind that tenants restrict only if that kind is watched. */
function plansJudgedKinds(cluster: Cluster): boolean {
  return JUDGED_KINDS.some((kind) => typeof kind !== "string" && cluster.isWatched(kind));
}

export const tenancyPack: Pack = definePack({
  name: "tenancy",
  resources: [TENANT_RESOURCE],
  watches: [TENANT, ...SUBJECTS.flatMap(({ classKind }) => classKind?.kind ?? [])],
  rules: [tenantRule, membershipRule, ...SUBJECTS.map(allowlistRule)],
  planCluster({ cluster, report }) {
    for (const condition of conditionsIn(cluster)) report(condition);
  },
  affects(change, cluster) {
    if (isKind(change.object, TENANT) && !alters(change, tenantPolicy)) return [];
    return plansJudgedKinds(cluster) ? "everything" : [""];
  },
});
