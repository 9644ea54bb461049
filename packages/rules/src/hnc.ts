import type { Kind, KubeObject, Resource, Target } from "@espalier/core";
import { kindOf } from "@espalier/core/helpers";

export const HNC_GROUP = "hnc.x-k8s.io";

function hncResource(kind: string, namespaced: boolean): Resource {
  return { group: HNC_GROUP, version: "v1alpha2", kind, resource: `${kind.toLowerCase()}s`, namespaced };
}

export const HIERARCHY_RESOURCE: Resource = hncResource("HierarchyConfiguration", true);
export const ANCHOR_RESOURCE: Resource = hncResource("SubnamespaceAnchor", true);
export const CONFIG_RESOURCE: Resource = hncResource("HNCConfiguration", false);
export const QUOTA_RESOURCE: Resource = hncResource("HierarchicalResourceQuota", true);
/** Those that make the tree. */
export const HNC_RESOURCES: readonly Resource[] = [HIERARCHY_RESOURCE, ANCHOR_RESOURCE, CONFIG_RESOURCE];

export const HIERARCHY: Kind = kindOf(HIERARCHY_RESOURCE);
export const ANCHOR: Kind = kindOf(ANCHOR_RESOURCE);
export const CONFIG: Kind = kindOf(CONFIG_RESOURCE);

export const HIERARCHY_NAME = "hierarchy";
export const CONFIG_NAME = "config";
export const CONFIG_TARGET: Target = { ...CONFIG, name: CONFIG_NAME };

export function hierarchyTarget(namespace: string): Target {
  return { apiVersion: HIERARCHY.apiVersion, kind: HIERARCHY.kind, namespace, name: HIERARCHY_NAME };
}

export const DEPTH_SUFFIX = ".tree.hnc.x-k8s.io/depth";
export const INCLUDED_LABEL = "hnc.x-k8s.io/included-namespace";
export const INHERITED_FROM_LABEL = "hnc.x-k8s.io/inherited-from";
export const SUBNAMESPACE_OF = "hnc.x-k8s.io/subnamespace-of";
export const MANAGED_BY = "hnc.x-k8s.io/managed-by";
export const HAS_SUBNAMESPACE_FINALIZER = "hnc.x-k8s.io/hasSubnamespace";
export const ANCHOR_FINALIZER = "hnc.x-k8s.io";

/** Whether the prefix of a label or annotation key ends in HNC's group. */
export function isHncKey(key: string): boolean {
  return key.includes(`${HNC_GROUP}/`);
}

/** A copy is whatever carries the label, with any value. */
export function isCopy(object: KubeObject): boolean {
  return object.metadata.labels?.[INHERITED_FROM_LABEL] !== undefined;
}

/** The namespace of a copy's source. */
export function originOf(copy: KubeObject): string {
  return copy.metadata.labels?.[INHERITED_FROM_LABEL] ?? "";
}

/** The types of HNC's conditions. */
export const HALTED = "ActivitiesHalted";
export const BAD_CONFIGURATION = "BadConfiguration";
