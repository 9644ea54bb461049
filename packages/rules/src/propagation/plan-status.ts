import { type Cluster, type KubeObject, type PlanContext, type StatusEntry, valueAt, withValue } from "@espalier/core";
import { addTo, compareText, itemsOf, listed } from "@espalier/core/helpers";
import { isManaged } from "../hierarchy/scope.ts";
import { BAD_CONFIGURATION, CONFIG, CONFIG_NAME, CONFIG_TARGET, HALTED, HIERARCHY } from "../hnc.ts";
import { configurationOf, requireDefinitions } from "./configuration.ts";
import { ALLOW_PROPAGATE, IGNORE, modeName } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { sourcesOf } from "./sources.ts";
import { UNVERIFIED, unverifiedNamespaces } from "./unverified.ts";

/** Keeps the HNCConfiguration's status. Every count is an index's size, so this costs the same in any cluster. */
export function planClusterStatus({ cluster, report, storeConditionsIn }: PlanContext): void {
  const config = cluster.get(CONFIG, CONFIG_NAME);
  if (!config) return;
  const { listed: policies, faults, pending } = configurationOf(cluster);
  if (pending) requireDefinitions(cluster);
  for (const { reason, message, path } of faults) report({ target: CONFIG_TARGET, reason, message, path });

  const resources = policies
    .map((policy) => resourceStatus(policy, config, cluster))
    .sort((a, b) => compareText(a.group, b.group) || compareText(a.resource, b.resource));
  const status = {
    conditions: config.status?.conditions,
    resources,
    [UNVERIFIED]: unverifiedNamespaces(cluster, config),
  };
  const desired = { ...config, status: withValue(status, ["conditions"], status.conditions) };
  storeConditionsIn({
    current: config,
    desired,
    reason: "record the counts and conditions",
    entries: namespaceConditions(cluster),
  });
}

function outsider({ metadata }: KubeObject, cluster: Cluster): true | undefined {
  return isManaged(cluster, metadata.namespace ?? "") ? undefined : true;
}

function resourceStatus(
  { kind, entry, highest }: Policy,
  config: KubeObject,
  cluster: Cluster,
): { group: string; resource: string } {
  const { group, version, resource } = entry.resource;
  const status = { group, version, resource, mode: modeName(entry.setting.mode) };
  if (highest === IGNORE) return status;
  if (!cluster.isSynced(kind)) {
    // The counts stay as they were last known.
    const isSame = (old: unknown) => valueAt(old, ["resource"]) === resource && valueAt(old, ["group"]) === group;
    return { ...Object(itemsOf(config.status?.resources).find(isSame)), ...status };
  }
  const sources = sourcesOf(cluster, kind).size;
  const numPropagatedObjects = cluster.objects(kind).size - sources - cluster.indexed(outsider, kind).size;
  return Object.assign(status, highest >= ALLOW_PROPAGATE && { numSourceObjects: sources }, { numPropagatedObjects });
}

/** The types of the conditions stored on a namespace's configuration, if it has any. */
function conditionTypes({ status }: KubeObject): string[] | undefined {
  const types = itemsOf(status?.conditions).map((condition) => valueAt(condition, ["type"]));
  const known = [HALTED, BAD_CONFIGURATION].filter((type) => types.includes(type));
  return known.length > 0 ? known : undefined;
}

function namespaceConditions(cluster: Cluster): StatusEntry[] {
  const troubled = new Map<string, string[]>();
  cluster.indexed(conditionTypes, HIERARCHY).forEach((types, _name, namespace) => {
    for (const type of types) addTo(troubled, type, namespace);
  });
  return [...troubled.keys()].sort().map((reason) => ({
    type: "NamespaceCondition",
    status: "True",
    reason,
    message: `these namespaces have the condition ${reason}: ${listed(troubled.get(reason)?.sort() ?? [])}`,
  }));
}
