import { type Cluster, compareText, itemsOf, type KubeObject, listed, type PlanContext, valueAt } from "@espalier/core";
import { isManaged } from "../hierarchy/scope.ts";
import { CONFIG, CONFIG_NAME, CONFIG_TARGET, HIERARCHY } from "../hnc.ts";
import { type StatusCondition, statusConditions } from "../status.ts";
import { configurationOf, requireDefinitions } from "./configuration.ts";
import { ALLOW_PROPAGATE, IGNORE, modeName } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { sourcesOf } from "./sources.ts";
import { UNVERIFIED, unverifiedNamespaces } from "./unverified.ts";

/** Keeps the HNCConfiguration's status. Every count is an index's size, so this costs the same in any cluster. */
export function planClusterStatus({ cluster, update, report }: PlanContext): void {
  const config = cluster.get(CONFIG, CONFIG_NAME);
  if (!config) return;
  const { listed: policies, faults, pending } = configurationOf(cluster);
  if (pending) requireDefinitions(cluster);
  const own = faults.map(({ reason, message, path }) => ({ target: CONFIG_TARGET, reason, message, path }));
  for (const condition of own) report(condition);

  const resources = policies
    .map((policy) => resourceStatus(policy, cluster))
    .sort((a, b) => compareText(a.group, b.group) || compareText(a.resource, b.resource));
  const conditions = [...statusConditions(own, () => "BadConfiguration"), ...namespaceConditions(cluster)];
  const always = { resources, [UNVERIFIED]: unverifiedNamespaces(cluster, config) };
  const status = conditions.length > 0 ? { ...always, conditions } : always;
  update(config, { ...config, status }, "record the counts and conditions");
}

function outsider({ metadata }: KubeObject, cluster: Cluster): true | undefined {
  return isManaged(cluster, metadata.namespace ?? "") ? undefined : true;
}

function resourceStatus({ kind, entry, highest }: Policy, cluster: Cluster): { group: string; resource: string } {
  const { group, version, resource } = entry.resource;
  const status = { group, version, resource, mode: modeName(entry.setting.mode) };
  if (highest === IGNORE) return status;
  const sources = sourcesOf(cluster, kind).size;
  const numPropagatedObjects = cluster.objects(kind).size - sources - cluster.indexed(outsider, kind).size;
  return Object.assign(status, highest >= ALLOW_PROPAGATE && { numSourceObjects: sources }, { numPropagatedObjects });
}

/** The types of the conditions stored on a namespace's configuration, if it has any. */
export function conditionTypes({ status }: KubeObject): string[] | undefined {
  const types = itemsOf(status?.conditions).map((condition) => valueAt(condition, ["type"]));
  const known = ["ActivitiesHalted", "BadConfiguration"].filter((type) => types.includes(type));
  return known.length > 0 ? known : undefined;
}

function namespaceConditions(cluster: Cluster): StatusCondition[] {
  const troubled = new Map<string, string[]>();
  cluster.indexed(conditionTypes, HIERARCHY).forEach((types, _name, namespace) => {
    for (const type of types) if (!troubled.get(type)?.push(namespace)) troubled.set(type, [namespace]);
  });
  return [...troubled.keys()].sort().map((reason) => ({
    type: "NamespaceCondition",
    status: "True",
    reason,
    message: `these namespaces have the condition ${reason}: ${listed(troubled.get(reason)?.sort() ?? [])}`,
  }));
}
