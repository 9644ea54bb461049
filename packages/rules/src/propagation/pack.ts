import { type Cluster, CRD, definePack, derive, ifKnown, type Pack, type Permission } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { CONFIG, HIERARCHY, HNC_GROUP, INHERITED_FROM_LABEL, originOf } from "../hnc.ts";
import { clashRule } from "./clash-rule.ts";
import { PROPAGATION_CONDITIONS } from "./conditions.ts";
import { configurationOf } from "./configuration.ts";
import { clusterConfigurationRule, overrideRule } from "./configuration-rules.ts";
import { nameOf } from "./entries.ts";
import type { PropagationOptions } from "./exclusions.ts";
import { heldBackRule } from "./held-back-rule.ts";
import { ROLE, ROLE_BINDING } from "./kinds.ts";
import { lossyWriteRule } from "./lossy-write-rule.ts";
import { ALLOW_PROPAGATE } from "./modes.ts";
import { copyGuardRule, selectorRule } from "./object-rules.ts";
import { planPropagation } from "./plan-copies.ts";
import { planClusterStatus } from "./plan-status.ts";

const copiedKinds = derive(
  (cluster) => ifKnown(() => configurationOf(cluster).active.map(({ kind }) => kind)) ?? [ROLE, ROLE_BINDING],
);

export function propagationPack(options: PropagationOptions): Pack {
  return definePack({
    name: "propagation",
    partsShareNothing: true,
    options,
    watches: [CONFIG, HIERARCHY, CRD],
    owns: {
      hasOwnGuard: true,
      kinds: copiedKinds,
      label: INHERITED_FROM_LABEL,
      whyPruned: (copy) => `no source in ${quote(originOf(copy))} reaches this namespace any more`,
    },
    // The API server refuses a binding to a Role that does not exist, unless its maker may bind any.
    writeOrder: [ROLE, ROLE_BINDING],
    rules: [
      lossyWriteRule,
      clusterConfigurationRule,
      overrideRule,
      copyGuardRule,
      selectorRule,
      heldBackRule,
      clashRule,
    ],
    conditions: PROPAGATION_CONDITIONS,
    plansExcluded: true,
    plan: planPropagation,
    planCluster: planClusterStatus,
    permissions,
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
