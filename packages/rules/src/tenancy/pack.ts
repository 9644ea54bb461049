import { definePack, derive, type Pack, targetOf } from "@espalier/core";
import { allowlistRule, type TenancyOptions } from "./allowlist-rule.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { TENANT, TENANT_RESOURCE } from "./membership.ts";
import { membershipRule } from "./membership-rule.ts";
import { tenantRule } from "./tenant-rule.ts";
import { allTenants } from "./tenants.ts";

const conditionsIn = derive((cluster) =>
  allTenants(cluster).flatMap(({ object, faults }) =>
    faults.map(({ message, path }) => ({ target: targetOf(object), reason: "InvalidTenant", message, path })),
  ),
);

export function tenancyPack(options: TenancyOptions): Pack {
  return definePack({
    name: "tenancy",
    resources: [TENANT_RESOURCE],
    watches: [TENANT, ...CONSTRAINTS.flatMap(({ classes }) => classes?.kind ?? [])],
    rules: [tenantRule, membershipRule, ...CONSTRAINTS.map((constraint) => allowlistRule(constraint, options))],
    conditions: [
      {
        reason: "InvalidTenant",
        storedAs: false,
        help: "Correct the field. Until then that part of the list allows nothing.",
      },
    ],
    planCluster({ cluster, report }) {
      for (const condition of conditionsIn(cluster)) report(condition);
    },
  });
}
