import {
  type Cluster,
  defineRule,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type PlanContext,
  type RuleContext,
  subtreeOf,
} from "@espalier/core";
import { addTo, compareText, quote } from "@espalier/core/helpers";
import * as z from "zod";
import { anchorState, carriesOutAnchor } from "../../hierarchy/anchors.ts";
import { namesIn, TENANTS } from "../../hierarchy/our-keys.ts";
import { annotatedParent } from "../../hierarchy/parents.ts";
import { ANCHOR } from "../../hnc.ts";
import { fieldToMend, JOINING_WRITES, type Joining, joinings } from "../joining.ts";
import { includes, membershipsOf, ownMemberships, TENANT } from "../membership.ts";
import { defineSetting, type Restriction } from "../setting.ts";
import { allTenants } from "../tenants.ts";

const setting = defineSetting({
  tenantFields: [
    ["spec", "namespaceOptions", "quota"],
    ["spec", "namespaceQuota"],
  ],
  schema: z.int().min(1),
  whenMalformed: 0,
  describe: (quota) => `at most ${quota} namespaces`,
});

/** The tenants that a namespace may have other than through its parent. One that is cut off goes by its record. */
function tenantsNamedBy(namespace: KubeObject): string[] | undefined {
  const names = [...ownMemberships(namespace).map(({ tenant }) => tenant), ...namesIn(namespace, TENANTS)];
  return names.length > 0 ? [...new Set(names)] : undefined;
}

interface Census {
  /** Those that are being deleted too. */
  readonly members: ReadonlySet<string>;
  /** The names that its anchors have asked for, and that the plan has yet to make. */
  readonly awaited: ReadonlySet<string>;
}

/** It reads only the tenant's own tree, and is kept until that changes. */
function takeCensus(cluster: Cluster, tenant: string): Census {
  const reached = new Set<string>();
  for (const { metadata } of cluster.find<KubeObject>(tenantsNamedBy, NAMESPACE, tenant)) {
    if (!reached.has(metadata.name)) for (const name of subtreeOf(cluster, metadata.name)) reached.add(name);
  }
  const members = [...reached]
    .flatMap((name) => cluster.namespace(name) ?? [])
    .filter((namespace) => includes(membershipsOf(namespace), tenant));
  const anchors = members.flatMap(({ name }) => [...cluster.objects(ANCHOR).inNamespace(name).values()]);
  const waiting = anchors.filter((anchor) => !isTerminating(anchor) && anchorState(cluster, anchor) === "Missing");
  return {
    members: new Set(members.map(({ name }) => name)),
    awaited: new Set(waiting.map(({ metadata }) => metadata.name)),
  };
}

const censusOf = (cluster: Cluster, tenant: string) => cluster.derived(takeCensus, tenant);

/** How many namespaces the tenant would have with these. */
function sizeWith(context: RuleContext, tenant: string, names: readonly string[]): number {
  const { members, awaited } = censusOf(context.cluster, tenant);
  // An anchor holds its place from the moment it is admitted, but must not stand in the way of an earlier one.
  const held = carriesOutAnchor(context) ? new Set<string>() : awaited;
  return members.size + held.size + names.filter((name) => !members.has(name) && !held.has(name)).length;
}

/** In an audit, which namespaces are too many must be chosen: those that exist already count first. */
function placeInLine(cluster: Cluster, { tenant, namespace }: Joining<number>): number {
  const rankOf = (name: string) => {
    const object = cluster.get(NAMESPACE, name);
    return `${object?.metadata.uid ? 0 : object && annotatedParent(object) ? 1 : 2}${name}`;
  };
  const own = rankOf(namespace.name);
  return [...censusOf(cluster, tenant).members].filter((name) => compareText(rankOf(name), own) <= 0).length;
}

const rule = defineRule({
  id: "tenancy/namespace-quota",
  description: "No tenant gets more namespaces than its quota, counting its whole tree",
  help: "Delete a namespace that is no longer needed, or raise the Tenant's namespaceOptions.quota.",
  match: JOINING_WRITES,
  validate(context) {
    const byTenant = new Map<string, Joining<number>[]>();
    for (const joining of joinings(context, setting)) addTo(byTenant, joining.tenant, joining);
    for (const [tenant, all] of byTenant) {
      const [first] = all as [Joining<number>];
      const size = context.auditing
        ? placeInLine(context.cluster, first)
        : sizeWith(
            context,
            tenant,
            all.map(({ namespace }) => namespace.name),
          );
      if (size <= first.value) continue;
      const quota = first.isMalformed ? "cannot be read" : `is ${first.value}`;
      const message = `with ${quote(first.namespace.name)}, tenant ${quote(tenant)} would have ${size} namespaces, and its quota ${quota}`;
      context.deny(message, fieldToMend(context.object, first.namespace, ["metadata", "name"]));
    }
  },
});

export const NAMESPACE_QUOTA: Restriction = { setting, rule };

/** Two writes that race may each take the last place, and a quota may be lowered. */
export function reportExceededQuotas({ cluster, report }: PlanContext): void {
  if (!setting.maySomeTenantHave(cluster)) return;
  for (const { object } of allTenants(cluster)) {
    const { name } = object.metadata;
    const quota = setting.of(cluster, name);
    const size = quota && quota.value > 0 ? censusOf(cluster, name).members.size : 0;
    if (!quota || size <= quota.value) continue;
    const message = `tenant ${quote(name)} has ${size} namespaces, and its quota is ${quota.value}`;
    report({ target: { ...TENANT, name }, reason: "NamespaceQuotaExceeded", message, path: quota.path });
  }
}
