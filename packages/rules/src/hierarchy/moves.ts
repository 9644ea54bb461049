import { type AccessCheck, type FieldPath, isKind, NAMESPACE, type RuleContext } from "@espalier/core";
import { ANCHOR, HIERARCHY, HIERARCHY_NAME, HIERARCHY_RESOURCE, HNC_GROUP, SUBNAMESPACE_OF } from "../hnc.ts";
import { anchorState, carriesOutAnchor } from "./anchors.ts";
import { annotatedParent, declaredParent, isExternal } from "./parents.ts";
import { isManaged } from "./scope.ts";

/** Whatever changes a parent is a move, and so is making a namespace, which may adopt orphans. */
export interface Move {
  readonly name: string;
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly isNew: boolean;
  readonly byAnchor: boolean;
  readonly path: FieldPath;
}

/** The namespace that the write may move, and the field that does it. */
function subjectOf(context: RuleContext): [name: string, path: FieldPath] | undefined {
  const { operation, object, oldObject, cluster } = context;
  const { name } = object.metadata;
  if (isKind(object, ANCHOR)) return anchorState(cluster, object) === "Missing" ? [name, "/metadata/name"] : undefined;
  if (isKind(object, HIERARCHY)) {
    const parent = operation === "DELETE" ? undefined : object.spec?.parent;
    if (name !== HIERARCHY_NAME || parent === oldObject?.spec?.parent) return undefined;
    return isManaged(cluster, object.metadata.namespace ?? "") ? [context.namespace.name, "/spec/parent"] : undefined;
  }
  const stays =
    oldObject && annotatedParent(oldObject) === annotatedParent(object) && isExternal(oldObject) === isExternal(object);
  // Turning external is refused for its own reason while there is a parent.
  if (stays || (oldObject && isExternal(object)) || carriesOutAnchor(context)) return undefined;
  return [name, annotatedParent(object) ? ["metadata", "annotations", SUBNAMESPACE_OF] : "/metadata/name"];
}

export function moveOf(context: RuleContext): Move | undefined {
  const subject = context.auditing ? undefined : subjectOf(context);
  if (!subject) return undefined;
  const [name, path] = subject;
  const { before, after, object } = context;
  const [was, is] = [before.get(NAMESPACE, name), after.get(NAMESPACE, name)];
  const [from, to] = [was && declaredParent(was, before), is && declaredParent(is, after)];
  if (was && from === to) return undefined;
  return { name, from, to, isNew: !was, byAnchor: isKind(object, ANCHOR), path };
}

/** The check that makes a user admin of a namespace. */
export function adminOf(namespace: string): AccessCheck {
  return { verb: "update", group: HNC_GROUP, resource: HIERARCHY_RESOURCE.resource, namespace };
}
