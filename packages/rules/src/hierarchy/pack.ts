import { CRD, definePack, NAMESPACE, type Pack } from "@espalier/core";
import { ANCHOR, HIERARCHY, HNC_GROUP, HNC_RESOURCES } from "../hnc.ts";
import { anchorRule, anchorStateRule } from "./anchor-rule.ts";
import { anchorConsequences } from "./anchors.ts";
import { HIERARCHY_CONDITIONS } from "./conditions.ts";
import { configurationRule } from "./configuration-rule.ts";
import { finalizeRule } from "./finalize-rule.ts";
import { ancestorsOf } from "./last-place.ts";
import { lastPlaceRule, ourKeysRule } from "./last-place-rule.ts";
import { managedKeysRule } from "./managed-keys-rule.ts";
import { moveRightsRule, moveRule } from "./move-rules.ts";
import { namespaceAnnotationsRule, namespaceDeletionRule, namespaceLabelsRule } from "./namespace-rules.ts";
import { parentOf, reshapedBy } from "./parents.ts";
import { planAnchors } from "./plan-anchors.ts";
import { planConfiguration } from "./plan-configuration.ts";
import { planNamespace } from "./plan-namespace.ts";
import { excludes, type Scope } from "./scope.ts";

export function hierarchyPack(scope: Scope): Pack {
  return definePack({
    name: "hierarchy",
    partsShareNothing: true,
    options: scope,
    resources: HNC_RESOURCES,
    watches: [NAMESPACE, HIERARCHY, ANCHOR, CRD],
    rules: [
      configurationRule,
      namespaceLabelsRule,
      namespaceAnnotationsRule,
      namespaceDeletionRule,
      finalizeRule,
      managedKeysRule,
      ourKeysRule,
      anchorRule,
      anchorStateRule,
      moveRule,
      moveRightsRule,
      lastPlaceRule,
    ],
    conditions: HIERARCHY_CONDITIONS,
    tree: {
      parentOf,
      ancestorsOf,
      reshapedBy,
      consequences: anchorConsequences,
      excludes: (name) => excludes(scope, name),
    },
    plansExcluded: true,
    plan(context) {
      context.separately(() => planNamespace(context));
      context.separately(() => planAnchors(context));
      context.separately(() => planConfiguration(context));
    },

    permissions: () => [
      {
        apiGroups: [""],
        resources: ["namespaces"],
        verbs: ["create", "patch", "delete"],
        reason: "make and delete subnamespaces, and keep tree labels and managed keys",
      },
      {
        apiGroups: [HNC_GROUP],
        resources: ["hierarchyconfigurations"],
        verbs: ["create", "patch"],
        reason: "record children, conditions and a subnamespace's parent",
      },
      {
        apiGroups: [HNC_GROUP],
        resources: ["subnamespaceanchors"],
        verbs: ["patch"],
        reason: "keep each anchor's state and finalizer",
      },
    ],
  });
}
