import {
  type Cluster,
  defineRule,
  isKind,
  isTerminating,
  type Match,
  NAMESPACE,
  type Namespace,
  type Rule,
  type RuleContext,
} from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY, HIERARCHY_RESOURCE } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { denyBelowHalt } from "./configuration-rule.ts";
import { belongsTo, rootOf } from "./last-place.ts";
import { adminOf, type Move, moveOf } from "./moves.ts";
import { LOST_PARENT } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { standingOf } from "./standing.ts";

const match: readonly Match[] = [
  { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
  { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  { kinds: [ANCHOR], operations: ["CREATE"] },
];

export const moveRule: Rule = defineRule({
  id: "hierarchy/move",
  description: "A new parent exists, is part of a working tree, and closes no cycle",
  help: "Name a parent that exists, is neither halted nor being deleted, and does not lie below this namespace.",
  match,
  validate(context) {
    const move = moveOf(context);
    if (!move) return;
    const { name, to, byAnchor, path } = move;
    const { operation, object, before, after, trusted, deny } = context;
    const mover = before.namespace(name);
    // For a user's edit of the configuration, that rule has said so already.
    const judged = isKind(object, HIERARCHY) && operation !== "DELETE" && !trusted;
    if ((mover && !judged && denyBelowHalt(context, mover)) || to === undefined || to === LOST_PARENT) return;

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
    "Whoever moves a namespace or cuts it off is admin of the trees that it leaves and joins, and of orphans that it adopts",
  help: "Ask an admin of the namespaces named to make the move.",
  match: [...match, { kinds: [NAMESPACE, ANCHOR], operations: ["DELETE"] }],
  validate(context) {
    const { operation, object, trusted } = context;
    if (trusted) return;
    if (operation === "DELETE" && !isKind(object, HIERARCHY)) return denyCuttingOff(context);
    const move = moveOf(context);
    if (!move) return;
    const { name, path } = move;
    const admins = move.byAnchor ? [] : adminsFor(move, context.before);
    if (!requireAdmin(context, admins, `moving ${quote(name)}`, path) || !move.isNew) return;
    const orphans = [...context.before.childrenOf(name)];
    // Whoever is no admin of the orphans must not learn which tree they are from.
    if (!requireAdmin(context, orphans, `${quote(name)} would adopt orphans, which`, path)) return;
    const left = orphans.flatMap((orphan) => rootLeftBy(orphan, context) ?? []);
    requireAdmin(context, left, `${quote(name)} would take orphans out of their tree, which`, path);
  },
});

/** Denies the write, as the deed that is described, unless the writer is admin of all these namespaces. Returns whether they are. */
export function requireAdmin(
  { can, deny }: RuleContext,
  names: readonly string[],
  deed: string,
  path?: Move["path"],
): boolean {
  const lacking = [...new Set(names)].filter((name) => !can(adminOf(name))).sort();
  if (lacking.length === 0) return true;
  deny(`${deed} needs admin (update on ${HIERARCHY_RESOURCE.resource}) in ${listed(lacking.map(quote))}`, path);
  return false;
}

/** Inside one tree, the deepest namespace above both parents. Otherwise the old root and the new parent. */
function adminsFor({ name, from, to }: Move, cluster: Cluster): string[] {
  const parentNamed = (parent: string | undefined) =>
    parent !== undefined && isManaged(cluster, parent) ? cluster.namespace(parent) : undefined;
  const [oldParent, newParent] = [parentNamed(from), parentNamed(to)];
  const joining = newParent?.path() ?? [];
  const shared = oldParent?.path().findLast((ancestor, depth) => ancestor.name === joining[depth]?.name);
  if (shared) return [shared.name];

  const needed = to === undefined || to === LOST_PARENT ? [] : [to];
  const mover = cluster.namespace(name);
  const root = mover ? rootOf(mover, cluster) : name;
  // With no record, a cycle has no root, so the parent itself stands for it.
  if (root === name) return oldParent ? [oldParent.name, ...needed] : needed;
  return newParent && belongsTo(newParent, root) ? needed : [root, ...needed];
}

function rootLeftBy(name: string, { before, after }: RuleContext): string | undefined {
  const [was, is] = [before.namespace(name), after.namespace(name)];
  const root = was && rootOf(was, before);
  return is && root !== undefined && !belongsTo(is, root) ? root : undefined;
}

/** A delete that leaves an orphan is a move out of the tree, unless the root goes too. */
function denyCuttingOff(context: RuleContext): void {
  const { before, after } = context;
  const survives = (name: string) => after.get(NAMESPACE, name) !== undefined;
  const doomed = after.reshaped.filter((name) => !survives(name));
  const orphans = doomed.flatMap((name) => [...after.childrenOf(name)].filter(survives)).sort();
  const roots = orphans.flatMap((name) => before.namespace(name) ?? []).map((orphan) => rootOf(orphan, before));
  requireAdmin(context, roots.filter(survives), `cutting ${listed(orphans.map(quote))} off from the tree`);
}
