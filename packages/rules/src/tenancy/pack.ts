import { type Cluster, definePack, derive, type Kind, type Pack, type Permission, targetOf } from "@espalier/core";
import { CONFIG, CONFIG_RESOURCE } from "../hnc.ts";
import { resourceOf } from "../hosting/resolve.ts";
import { LIMIT_RANGE } from "../quotas/pod-resources.ts";
import { planBookings } from "./bookings.ts";
import { collectorPasses } from "./collector.ts";
import type { Constraint } from "./constraint.ts";
import { constraintRule, type TenancyOptions } from "./constraint-rule.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { INGRESS_KIND, OPTIONAL_RESOURCES } from "./kinds.ts";
import { TENANT, TENANT_RESOURCE } from "./membership.ts";
import { membershipRule } from "./membership-rule.ts";
import { nodeSelectorRule, planNodeSelector } from "./node-selector.ts";
import { needsIngresses, reportCollisions } from "./settings/hostname-collision.ts";
import { SETTINGS } from "./settings/index.ts";
import { reportExceededQuotas } from "./settings/namespace-quota.ts";
import { faultsOf, tenantRule } from "./tenant-rule.ts";
import { allTenants } from "./tenants.ts";
import { VOLUME, volumeRule } from "./volume-rule.ts";

const invalidTenants = derive((cluster) =>
  allTenants(cluster).flatMap((tenant) =>
    faultsOf(tenant).map(({ message, path }) => ({
      target: targetOf(tenant.object),
      reason: "InvalidTenant",
      message,
      path,
    })),
  ),
);

const ALWAYS_READ = [
  TENANT,
  CONFIG,
  ...CONSTRAINTS.flatMap(({ classes }) => (classes && !classes.isWatchedOnDemand ? [classes.kind] : [])),
];

/** The kind that is read only for a Tenant that has this constraint. */
function readOnDemand({ classes, name }: Constraint): Kind[] {
  if (name === "qos-class") return [LIMIT_RANGE];
  return classes?.isWatchedOnDemand ? [classes.kind] : [];
}

const watches = derive((cluster) => {
  const tenants = cluster.isSynced(TENANT) ? allTenants(cluster) : [];
  const inUse = CONSTRAINTS.filter((_, i) => tenants.some(({ limits }) => limits[i]));
  const ingresses = needsIngresses(cluster) ? [INGRESS_KIND] : [];
  const volumes = tenants.length > 0 ? [VOLUME] : [];
  return [...ALWAYS_READ, ...inUse.flatMap(readOnDemand), ...ingresses, ...volumes];
});

/** An installation must also serve the Tenants that are made later. */
function permissions(cluster: Cluster): Permission[] {
  const unwatched = [...CONSTRAINTS.flatMap(readOnDemand), INGRESS_KIND, VOLUME].filter(
    (kind) => !cluster.isWatched(kind),
  );
  const reading = unwatched.map((kind) => {
    const { group, resource } = resourceOf(kind, cluster.resources);
    return {
      apiGroups: [group],
      resources: [resource],
      verbs: ["list", "watch"],
      reason: "read once a Tenant's restrictions need it",
    };
  });
  const booking = [TENANT_RESOURCE, CONFIG_RESOURCE].map(({ group, resource }) => ({
    apiGroups: [group],
    resources: [resource],
    verbs: ["patch"],
    reason: "book namespaces and hosts, so that two writes which race cannot both take one",
  }));
  return [...reading, ...booking];
}

export function tenancyPack(options: TenancyOptions): Pack {
  return definePack({
    name: "tenancy",
    partsShareNothing: true,
    options,
    resources: [TENANT_RESOURCE, ...OPTIONAL_RESOURCES],
    watches,
    rules: [
      tenantRule,
      membershipRule,
      volumeRule,
      nodeSelectorRule,
      ...CONSTRAINTS.map((constraint) => constraintRule(constraint, options)),
      ...SETTINGS.map(({ rule }) => rule),
    ],
    conditions: [
      {
        reason: "InvalidTenant",
        storedAs: false,
        help: "Correct the field. Until then that part of the Tenant allows nothing.",
      },
      // A check tells of these two through their rules, which have levels.
      {
        reason: "NamespaceQuotaExceeded",
        storedAs: false,
        isSecondary: true,
        help: "Delete a namespace, or raise the quota. Until then the tenant gets no new one.",
      },
      {
        reason: "HostnameCollision",
        storedAs: false,
        isSecondary: true,
        help: "Change or delete one of the two Ingresses.",
      },
    ],
    plan(context) {
      context.separately(() => planNodeSelector(context));
      context.separately(() => reportCollisions(context));
    },
    planCluster(context) {
      for (const condition of invalidTenants(context.cluster)) context.report(condition);
      context.separately(() => reportExceededQuotas(context));
      for (const kind of [TENANT, CONFIG]) context.separately(() => planBookings(kind, context));
    },
    permissions,
    collectorPasses,
  });
}
