import {
  type Cluster,
  defineRule,
  type KubeObject,
  NAMESPACE,
  type PlanContext,
  type RuleContext,
  subtreeOf,
} from "@espalier/core";
import { addTo, compareText, quote, textOf } from "@espalier/core/helpers";
import * as z from "zod";
import { anchorState, carriesOutAnchor } from "../../hierarchy/anchors.ts";
import { namesIn, TENANTS } from "../../hierarchy/our-keys.ts";
import { annotatedParent } from "../../hierarchy/parents.ts";
import { ANCHOR, HIERARCHY } from "../../hnc.ts";
import { book, bookedByOthers } from "../bookings.ts";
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
  /** The names that its anchors have asked for, and that the plan has yet to make. The oldest first. */
  readonly awaited: readonly string[];
}

/** The names that anchors in these namespaces wait for, the oldest first. A deleted anchor's namespace may still be on its way. */
function awaitedIn(cluster: Cluster, holders: Iterable<string>): string[] {
  const anchors: KubeObject[] = [];
  const searched = new Set(holders);
  for (const holder of searched) {
    for (const [name, anchor] of cluster.objects(ANCHOR).inNamespace(holder)) {
      if (anchorState(cluster, anchor) !== "Missing") continue;
      anchors.push(anchor);
      // It may exist and hold anchors already, if the watch of namespaces is late.
      searched.add(name);
    }
  }
  const ageOf = ({ metadata }: KubeObject) => `${textOf(metadata.creationTimestamp)} ${metadata.name}`;
  anchors.sort((a, b) => compareText(ageOf(a), ageOf(b)));
  return [...new Set(anchors.map(({ metadata }) => metadata.name))];
}

/** It reads only the tenant's own tree, and is kept until that changes. */
function takeCensus(cluster: Cluster, tenant: string): Census {
  const reached = new Set<string>();
  for (const { metadata } of cluster.find<KubeObject>(tenantsNamedBy, NAMESPACE, tenant)) {
    if (!reached.has(metadata.name)) for (const name of subtreeOf(cluster, metadata.name)) reached.add(name);
  }
  const members = [...reached]
    .flatMap((name) => cluster.namespace(name) ?? [])
    .filter((namespace) => includes(membershipsOf(namespace), tenant))
    .map(({ name }) => name);
  return { members: new Set(members), awaited: awaitedIn(cluster, members) };
}

const censusOf = (cluster: Cluster, tenant: string) => cluster.derived(takeCensus, tenant);

/** How many namespaces the tenant would have with these. */
function sizeWith(context: RuleContext, tenant: string, names: readonly string[]): number {
  const { members, awaited } = censusOf(context.cluster, tenant);
  // The plan makes many subnamespaces at once. Each counts those before it in line, so that together they fit.
  const placeOfOwn = carriesOutAnchor(context) ? awaited.indexOf(context.object.metadata.name) : -1;
  const held = placeOfOwn < 0 ? awaited : awaited.slice(0, placeOfOwn);
  const newcomers = new Set([...held, ...names].filter((name) => !members.has(name)));
  return members.size + newcomers.size;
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

/** Denies the write if the tenant would then have too many. Returns whether they fit. */
function requireRoom({ object, deny }: RuleContext, joining: Joining<number>, size: number): boolean {
  const { namespace, tenant, value, isMalformed } = joining;
  if (size <= value) return true;
  const quota = isMalformed ? "cannot be read" : `is ${value}`;
  const message = `with ${quote(namespace.name)}, tenant ${quote(tenant)} would have ${size} namespaces, and its quota ${quota}`;
  deny(message, fieldToMend(object, namespace, ["metadata", "name"]));
  return false;
}

/** `joining` is that of the first of the namespaces that the write brings in. */
function judge(context: RuleContext, joining: Joining<number>, names: readonly string[]): void {
  const { cluster, trusted, auditing } = context;
  const { tenant } = joining;
  // The plan brings in only the namespaces that anchors have booked.
  const holder = trusted || auditing ? undefined : cluster.get(TENANT, tenant);
  if (!holder) {
    requireRoom(context, joining, auditing ? placeInLine(cluster, joining) : sizeWith(context, tenant, names));
    return;
  }
  const booked = bookedByOthers(holder, [NAMESPACE, HIERARCHY, ANCHOR], context);
  if (!booked) return;
  const takes = [...names, ...awaitedIn(cluster, names)];
  if (requireRoom(context, joining, sizeWith(context, tenant, [...booked, ...takes]))) book(holder, takes, context);
}

const rule = defineRule({
  id: "tenancy/namespace-quota",
  description: "No tenant gets more namespaces than its quota, counting its whole tree",
  help: "Delete a namespace that is no longer needed, or raise the Tenant's namespaceOptions.quota.",
  match: JOINING_WRITES,
  validate(context) {
    const byTenant = new Map<string, Joining<number>[]>();
    for (const joining of joinings(context, setting)) addTo(byTenant, joining.tenant, joining);
    for (const all of byTenant.values()) {
      const names = all.map(({ namespace }) => namespace.name);
      judge(context, all[0] as Joining<number>, names);
    }
  },
});

export const NAMESPACE_QUOTA: Restriction = { setting, rule };

/** A quota may be set or lowered below what the tenant has. */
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
