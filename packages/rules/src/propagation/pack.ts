import {
  alters,
  type Cluster,
  CRD,
  definePack,
  ifKnown,
  isKind,
  kindOf,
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
import { copyGuardRule, selectorRule } from "./object-rules.ts";
import { planPropagation } from "./plan-copies.ts";
import { conditionTypes, planClusterStatus } from "./plan-status.ts";

const watches = fromConfiguration((cluster) => {
  const propagated = ifKnown(() => configurationOf(cluster).active.map(({ kind }) => kind));
  return [CONFIG, HIERARCHY, CRD, ...(propagated ?? ENFORCED.map(kindOf))];
});

export function propagationPack(options: PropagationOptions): Pack {
  return definePack({
    name: "propagation",
    options,
    watches,
    rules: [clusterConfigurationRule, overrideRule, copyGuardRule, selectorRule, clashRule],
    plan: planPropagation,
    planCluster: planClusterStatus,
    permissions,

    // Anyone can write the label on a kind that does not propagate, and that must not get an object past a mutator.
    isCopy: (object, { trusted, cluster }) =>
      isCopy(object) && (trusted || configurationOf(cluster).activePolicy(object) !== undefined),

    affects(change, cluster) {
      const { object, before, after } = change;
      if (isKind(object, CRD)) return alters(change, resourceDefinedBy) ? "everything" : [];
      if (isKind(object, CONFIG)) return alters(change, ({ spec }) => spec) ? "everything" : [""];
      if (isKind(object, HIERARCHY)) return alters(change, conditionTypes) ? [""] : [];
      const counts = alters(change, isCopy) ? [""] : [];
      const isSource = (before && !isCopy(before)) || (after && !isCopy(after));
      return isSource ? counts.concat(subtreeOf(cluster, object.metadata.namespace ?? "")) : counts;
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
        : { verbs: ["delete"], reason: `remove copies of ${nameOf(resource)}` }),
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
