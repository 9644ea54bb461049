import {
  type AccessCheck,
  type Cluster,
  defineRule,
  type FieldPath,
  isKind,
  isTerminating,
  listed,
  type Match,
  NAMESPACE,
  type Namespace,
  quote,
  type Rule,
  type RuleContext,
} from "@espalier/core";
import { ANCHOR, HIERARCHY, HIERARCHY_NAME, HIERARCHY_RESOURCE, HNC_GROUP, SUBNAMESPACE_OF } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { anchorState, carriesOutAnchor } from "./anchors.ts";
import { denyBelowHalt } from "./configuration-rule.ts";
import { annotatedParent, declaredParent, isExternal } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { standingOf } from "./standing.ts";

/** Whatever changes a parent is a move, and so is making a namespace, which may adopt orphans. */
interface Move {
  readonly name: string;
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly isNew: boolean;
  readonly byAnchor: boolean;
  readonly path: FieldPath;
}

const match: readonly Match[] = [
  { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
  { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  { kinds: [ANCHOR], operations: ["CREATE"] },
];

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

function moveOf(context: RuleContext): Move | undefined {
  const subject = context.auditing ? undefined : subjectOf(context);
  if (!subject) return undefined;
  const [name, path] = subject;
  const { before, after, object } = context;
  const [was, is] = [before.get(NAMESPACE, name), after.get(NAMESPACE, name)];
  const [from, to] = [was && declaredParent(was, before), is && declaredParent(is, after)];
  if (was && from === to) return undefined;
  return { name, from, to, isNew: !was, byAnchor: isKind(object, ANCHOR), path };
}

export const moveRule: Rule = defineRule({
  id: "hierarchy/move",
  description: "A new parent exists, is part of a working tree, and closes no cycle",
  help: "Name a parent that exists and does not lie below this namespace.",
  match,
  validate(context) {
    const move = moveOf(context);
    if (!move) return;
    const { name, to, byAnchor, path } = move;
    const { operation, object, before, after, trusted, deny } = context;
    const mover = before.namespace(name);
    // For a user's edit of the configuration, that rule has said so already.
    const judged = isKind(object, HIERARCHY) && operation !== "DELETE" && !trusted;
    if ((mover && !judged && denyBelowHalt(context, mover)) || to === undefined) return;

    const refuse = (cause: string, code?: number) =>
      deny(`cannot put ${quote(name)} under ${quote(to)}: ${cause}`, path, code);
    const parent = after.namespace(to);
    if (!isManaged(after, to)) return refuse("that namespace is excluded from the hierarchy");
    if (!parent) return byAnchor ? undefined : refuse("that namespace does not exist");
    const moved = after.namespace(name);
    if (moved?.inCycle) return refuse(`that would close the cycle ${describeCycle(moved)}`, 409);
    if (byAnchor) return;
    const { haltedAt } = standingOf(parent);
    if (haltedAt !== undefined) return refuse(`${quote(haltedAt)} is halted, so there would be no way back`);
    if (isTerminating(parent.object)) refuse("that namespace is being deleted");
  },
});

/** The same words from whichever member it is seen. */
export function describeCycle(member: Namespace): string {
  const names = member.path().map(({ name }) => name);
  const first = names.indexOf(names.toSorted()[0] ?? "");
  return listed([...names.slice(first), ...names.slice(0, first + 1)], " → ");
}

export const moveRightsRule: Rule = defineRule({
  id: "hierarchy/move-rights",
  description:
    "Whoever moves a namespace is admin of the trees that it leaves and joins, and of orphans that it adopts",
  help: "Ask an admin of the namespaces named to make the move.",
  match,
  validate(context) {
    const move = context.trusted ? undefined : moveOf(context);
    if (!move) return;
    const { before, can, deny } = context;
    const lacking = (names: string[]) => names.filter((name) => !can(adminOf(name))).sort();
    const need = (names: string[]) =>
      `needs admin (update on ${HIERARCHY_RESOURCE.resource}) in ${listed(names.map(quote))}`;

    const trees = move.byAnchor ? [] : lacking(adminsFor(move, before));
    if (trees.length > 0) deny(`moving ${quote(move.name)} ${need(trees)}`, move.path);
    const orphans = move.isNew ? lacking([...before.childrenOf(move.name)]) : [];
    if (orphans.length > 0) deny(`${quote(move.name)} would adopt orphans, which ${need(orphans)}`, move.path);
  },
});

function adminOf(namespace: string): AccessCheck {
  return { verb: "update", group: HNC_GROUP, resource: HIERARCHY_RESOURCE.resource, namespace };
}

/** Inside one tree, the deepest namespace above both parents. Otherwise the old root and the new parent. */
function adminsFor({ from, to }: Move, cluster: Cluster): string[] {
  const pathTo = (name: string | undefined) =>
    (name !== undefined && isManaged(cluster, name) && cluster.namespace(name)?.path()) || [];
  const [leaving, joining] = [pathTo(from), pathTo(to)];
  const shared = leaving.findLast(({ name }, depth) => name === joining[depth]?.name);
  if (shared) return [shared.name];
  // A cycle has no root, so the parent itself stands for it.
  const oldRoot = leaving.at(-1)?.inCycle ? from : leaving[0]?.name;
  return (oldRoot === to ? [to] : [oldRoot, to]).filter((name) => name !== undefined);
}
