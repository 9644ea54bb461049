import {
  alters,
  type Cluster,
  CRD,
  definePack,
  ifKnown,
  isKind,
  isTerminating,
  itemsOf,
  type KubeObject,
  kindOf,
  NAMESPACE,
  type Pack,
  type Permission,
  resourceDefinedBy,
  subtreeOf,
} from "@espalier/core";
import { CONFIG, HIERARCHY, HNC_GROUP, isCopy } from "../hnc.ts";
import { clashRule } from "./clash-rule.ts";
import { ENFORCED } from "./cluster-entries.ts";
import { configurationOf, fromConfiguration } from "./configuration.ts";
import { clusterConfigurationRule, overrideRule } from "./configuration-rules.ts";
import { nameOf } from "./entries.ts";
import type { PropagationOptions } from "./exclusions.ts";
import { ALLOW_PROPAGATE } from "./modes.ts";
import { copyGuardRule, isPlansCopy, selectorRule } from "./object-rules.ts";
import { planPropagation } from "./plan-copies.ts";
import { conditionTypes, planClusterStatus } from "./plan-status.ts";

const watches = fromConfiguration((cluster) => {
  const propagated = ifKnown(() => configurationOf(cluster).active.map(({ kind }) => kind));
  return [CONFIG, NAMESPACE, HIERARCHY, CRD, ...(propagated ?? ENFORCED.map(kindOf))];
});

const terminating = (namespace: KubeObject) => (isTerminating(namespace) ? namespace.metadata.name : undefined);

export function propagationPack(options: PropagationOptions): Pack {
  return definePack({
    name: "propagation",
    options,
    watches,
    rules: [clusterConfigurationRule, overrideRule, copyGuardRule, selectorRule, clashRule],
    plan: planPropagation,
    planCluster: planClusterStatus,
    permissions,

    isCopy: (_object, context) => isPlansCopy(context),

    affects(change, cluster) {
      const { object, before, after } = change;
      if (isKind(object, CRD)) return alters(change, resourceDefinedBy) ? "everything" : [];
      const halted: string[] = [];
      cluster.indexed(conditionTypes, HIERARCHY).forEach((_types, _name, namespace) => void halted.push(namespace));
      if (isKind(object, CONFIG)) return alters(change, ({ spec }) => spec) ? "everything" : ["", ...halted];
      const ending = cluster
        .indexed(terminating, NAMESPACE)
        .values()
        .flatMap((name) => subtreeOf(cluster, name));
      const cutOff = [...halted, ...ending];
      if (isKind(object, HIERARCHY) || isKind(object, NAMESPACE)) {
        const isListing = itemsOf(cluster.get(CONFIG, "config")?.status?.unverifiedNamespaces).length > 0;
        return isListing || alters(change, conditionTypes) ? ["", ...cutOff] : cutOff;
      }
      const counts = alters(change, isCopy) ? [""] : [];
      const isSource = (before && !isCopy(before)) || (after && !isCopy(after));
      return isSource ? [...counts, ...cutOff, ...subtreeOf(cluster, object.metadata.namespace ?? "")] : counts;
    },
  });
}

function permissions(cluster: Cluster): Permission[] {
  const rbac = ["rbac.authorization.k8s.io"];
  return [
    {
      apiGroups: [HNC_GROUP],
      resources: ["hncconfigurations"],
      verbs: ["patch"],
      reason: "record counts and conditions",
    },
    ...configurationOf(cluster).active.map(({ entry: { resource }, highest }) => ({
      apiGroups: [resource.group],
      resources: [resource.resource],
      ...(highest >= ALLOW_PROPAGATE
        ? { verbs: ["create", "patch", "delete"], reason: `keep copies of ${nameOf(resource)}` }
        : { verbs: ["patch", "delete"], reason: `remove copies of ${nameOf(resource)}, and their finalizers` }),
    })),
    {
      apiGroups: rbac,
      resources: ["roles"],
      verbs: ["escalate"],
      reason: "copy Roles that grant rights which the controller does not hold itself",
    },
    {
      apiGroups: rbac,
      resources: ["roles", "clusterroles"],
      verbs: ["bind"],
      reason: "copy RoleBindings to roles whose rights the controller does not hold itself",
    },
  ];
}
