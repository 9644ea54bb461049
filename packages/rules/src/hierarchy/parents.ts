import { type Change, type Cluster, isKind, isTerminating, type KubeObject } from "@espalier/core";
import { alters } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY, HIERARCHY_NAME, HNC_GROUP, MANAGED_BY, SUBNAMESPACE_OF } from "../hnc.ts";
import { annotationOf, HELD_PARENT } from "./our-keys.ts";
import { isManaged } from "./scope.ts";
import { hierarchyOf } from "./specs.ts";

/** Another system manages this namespace. It may be a root, but nobody's child. */
export function isExternal(namespace: KubeObject): boolean {
  const manager = namespace.metadata.annotations?.[MANAGED_BY];
  return Boolean(manager) && manager !== HNC_GROUP;
}

export function annotatedParent(namespace: KubeObject): string | undefined {
  return namespace.metadata.annotations?.[SUBNAMESPACE_OF] || undefined;
}

/** The parent of a subnamespace, anchor or not. */
export function subnamespaceParent(namespace: KubeObject): string | undefined {
  return isTerminating(namespace) || isExternal(namespace) ? undefined : annotatedParent(namespace);
}

/** No namespace has this name, so one that lost its parent to two racing writes halts, rather than go free. */
export const LOST_PARENT = "(lost)";

/** The parent that a namespace asks for, which may be missing or excluded. */
export function declaredParent(namespace: KubeObject, cluster: Cluster): string | undefined {
  const configured = hierarchyOf(cluster, namespace)?.parent;
  if (isExternal(namespace) || !isManaged(cluster, namespace.metadata.name)) return undefined;
  const held = annotationOf(namespace, HELD_PARENT) === undefined ? undefined : LOST_PARENT;
  return subnamespaceParent(namespace) ?? configured ?? held;
}

const definition = (object: KubeObject) => [object.spec, isTerminating(object)];

export function parentOf(namespace: KubeObject, cluster: Cluster): string | undefined {
  const parent = declaredParent(namespace, cluster);
  return parent !== undefined && isManaged(cluster, parent) ? parent : undefined;
}

export function reshapedBy(change: Change): string | undefined {
  const { name, namespace } = change.object.metadata;
  if (isKind(change.object, ANCHOR)) return alters(change, definition) ? name : undefined;
  const isHierarchy = isKind(change.object, HIERARCHY) && name === HIERARCHY_NAME;
  return isHierarchy && alters(change, definition) ? namespace : undefined;
}
