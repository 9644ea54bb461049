import { defineRule, type KubeObject, NAMESPACE, type Namespace, type Rule, type RuleContext } from "@espalier/core";
import { deepEqual, quote } from "@espalier/core/helpers";
import { ancestorsOf } from "../hierarchy/last-place.ts";
import { requireAdmin } from "../hierarchy/move-rules.ts";
import { ANCESTORS, namesIn } from "../hierarchy/our-keys.ts";
import { isCutOff } from "../hierarchy/standing.ts";
import { ANCHOR, CONFIG_NAME, CONFIG_RESOURCE, HIERARCHY } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { amountOf } from "./amounts.ts";
import { BY_USERS } from "./guards.ts";
import { QUOTA, quotasIn, quotasOver, readQuota } from "./hierarchical.ts";
import { exceeds } from "./quantity.ts";

// A quota binds the admins of its own namespace too. So every way of getting out from under it needs a right from above.

/** The namespace whose admins may loosen this one's quotas. An orphan's parent may be gone, and then the nearest of its last ancestors stands in. */
function overseerOf(namespace: Namespace): string | undefined {
  return ancestorsOf(namespace).findLast((name) => name !== namespace.name && namespace.cluster.namespace(name));
}

/** Denies the deed unless the writer may loosen the quotas that are in this namespace. Returns whether they may. */
function requireRightToLoosen(context: RuleContext, home: Namespace | undefined, deed: string): boolean {
  const overseer = home && overseerOf(home);
  if (overseer !== undefined) return requireAdmin(context, [overseer], deed);
  const { group, resource } = CONFIG_RESOURCE;
  if (context.can({ verb: "update", group, resource, name: CONFIG_NAME })) return true;
  context.deny(`${deed} needs update on the HNCConfiguration, since the quota is in a root`);
  return false;
}

function loosens(before: KubeObject, after: KubeObject): boolean {
  const [was, is] = [readQuota(before), readQuota(after)];
  if (is.scopes.length > 0 && !deepEqual(was.scopes, is.scopes)) return true;
  return [...was.hard].some(([key, limit]) => !is.hard.has(key) || exceeds(amountOf(is.hard, key), limit));
}

export const looseningRule: Rule = defineRule({
  id: "quotas/loosening",
  description:
    "Loosening or deleting a quota needs admin on its namespace's parent, and in a root the right to update the HNCConfiguration",
  help: "Ask someone who has that right to make the change.",
  match: { kinds: [QUOTA], operations: ["UPDATE", "DELETE"] },
  sentOnly: BY_USERS,
  validate(context) {
    const { operation, object, oldObject, trusted } = context;
    if (trusted || !oldObject || (operation === "UPDATE" && !loosens(oldObject, object))) return;
    const deed = `${operation === "DELETE" ? "deleting" : "loosening"} the quota ${quote(object.metadata.name)}`;
    requireRightToLoosen(context, context.namespace, deed);
  },
});

/** A way in which a write frees a namespace of the quotas that are in `home`. */
interface Escape {
  readonly home: string;
  readonly deed: string;
}

/** What the namespace and those below it escape by getting a new place. */
function escapesByMove(name: string, { before, after }: RuleContext): Escape[] {
  const [was, is] = [before.namespace(name), after.namespace(name)];
  if (!was || !is) return [];
  const keepsParent = was.parent?.name === is.parent?.name;
  if (keepsParent && isCutOff(was) === isCutOff(is)) return [];

  const kept = quotasOver(is).map(({ id }) => id);
  const escapes = quotasOver(was)
    .filter(({ id }) => !kept.includes(id))
    .map(({ target }) => ({ home: target.namespace ?? "", deed: `taking ${quote(name)} out from under a quota` }));
  // The new parent's admins could loosen its own quotas. Any other move already needs admin above the old parent.
  const choosesOverseer = (!was.parent || isCutOff(was)) && overseerOf(was) !== overseerOf(is);
  if (choosesOverseer && quotasIn(before, name).length > 0)
    escapes.push({ home: name, deed: `giving ${quote(name)} a parent, whose admins could loosen its quota,` });
  return escapes;
}

function recordedAncestors(namespace: KubeObject): readonly string[] {
  return namesIn(namespace, ANCESTORS);
}

/**
 * A namespace's quotas go with it. Subnamespaces that are to go too count as survivors, since a racing write can
 * detach them, and a pod with a long grace period can put off their deletion. So do orphans that were once below it.
 */
function escapesByDeletion(name: string, { before }: RuleContext): Escape[] {
  if (quotasIn(before, name).length === 0) return [];
  if (before.childrenOf(name).size === 0 && before.find(recordedAncestors, NAMESPACE, name).length === 0) return [];
  return [{ home: name, deed: `deleting ${quote(name)} frees those below it of a quota, and that` }];
}

function escapesAt(name: string, context: RuleContext): Escape[] {
  const { before, after } = context;
  if (!after.get(NAMESPACE, name)) return escapesByDeletion(name, context);
  // A namespace that is made gives its orphans a new place.
  const moved = before.get(NAMESPACE, name) ? [name] : [...after.childrenOf(name)];
  return moved.flatMap((each) => escapesByMove(each, context));
}

export const leavingRule: Rule = defineRule({
  id: "quotas/leaving",
  description:
    "Taking a namespace out from under a quota, or giving a root that has one a parent, needs the right to loosen that quota",
  help: "Ask someone who has that right to make the change.",
  match: [
    { kinds: [NAMESPACE], operations: ["CREATE", "UPDATE", "DELETE"], subresources: NAMESPACE_SUBRESOURCES },
    { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
    { kinds: [ANCHOR], operations: ["CREATE", "DELETE"] },
  ],
  validate(context) {
    const { cluster, trusted, auditing } = context;
    if (trusted || auditing || (cluster.isSynced(QUOTA) && cluster.objects(QUOTA).size === 0)) return;
    const escapes = context.after.reshaped.toSorted().flatMap((name) => escapesAt(name, context));
    for (const { home, deed } of escapes) {
      if (!requireRightToLoosen(context, context.before.namespace(home), deed)) return;
    }
  },
});
