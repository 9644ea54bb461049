import { alters, CRD, definePack, isKind, isTerminating, type KubeObject, NAMESPACE, type Pack } from "@espalier/core";
import { ANCHOR, HIERARCHY, HNC_GROUP, HNC_RESOURCES } from "../hnc.ts";
import { anchorRule, anchorStateRule } from "./anchor-rule.ts";
import { anchorConsequences } from "./anchors.ts";
import { configurationRule } from "./configuration-rule.ts";
import { lastPlaceRule, ourKeysRule } from "./last-place-rule.ts";
import { moveRightsRule, moveRule } from "./move-rules.ts";
import { namespaceAnnotationsRule, namespaceDeletionRule, namespaceLabelsRule } from "./namespace-rules.ts";
import { annotatedParent, treeShape } from "./parents.ts";
import { planAnchors } from "./plan-anchors.ts";
import { planNamespace } from "./plan-namespace.ts";
import { recordHierarchy } from "./record.ts";
import type { Scope } from "./scope.ts";
import { isBeingUninstalled } from "./standing.ts";

const claimOnName = (object: KubeObject) => [annotatedParent(object), isTerminating(object)];

export function hierarchyPack(scope: Scope): Pack {
  return definePack({
    name: "hierarchy",
    options: scope,
    resources: HNC_RESOURCES,
    watches: [NAMESPACE, HIERARCHY, ANCHOR, CRD],
    rules: [
      configurationRule,
      namespaceLabelsRule,
      namespaceAnnotationsRule,
      namespaceDeletionRule,
      ourKeysRule,
      anchorRule,
      anchorStateRule,
      moveRule,
      moveRightsRule,
      lastPlaceRule,
    ],
    tree: treeShape,
    consequences: anchorConsequences,
    holdsDeletes: (cluster) => HNC_RESOURCES.some((resource) => isBeingUninstalled(cluster, resource)),
    plan(context) {
      planNamespace(context);
      planAnchors(context);
    },
    record: recordHierarchy,

    affects(change, cluster) {
      const { object } = change;
      const { name } = object.metadata;
      if (isKind(object, CRD)) return name.endsWith(HNC_GROUP) && alters(change, isTerminating) ? "everything" : [];
      const home = isKind(object, NAMESPACE) ? name : (object.metadata.namespace ?? "");
      const parents = [change.before, change.after].flatMap(
        (side) => (side && (annotatedParent(side) ?? side.spec?.parent)) || [],
      );
      const above = [home, ...parents.map(String), cluster.namespace(home)?.parent?.name ?? ""];
      const waiting = above.flatMap((wanted) => [...cluster.objects(ANCHOR).named(wanted).keys()]);
      if (isKind(object, HIERARCHY) || !alters(change, claimOnName)) return waiting;
      // An anchor's state depends on the namespace of its name, and on the other anchors that want that name.
      const anchors = cluster.objects(ANCHOR);
      const names = isKind(object, NAMESPACE) ? [name, ...anchors.inNamespace(name).keys()] : [name];
      return [...waiting, ...names.flatMap((wanted) => [...anchors.named(wanted).keys()])];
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
