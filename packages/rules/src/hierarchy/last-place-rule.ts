import {
  defineRule,
  isKind,
  type KubeObject,
  type MutateContext,
  NAMESPACE,
  type Namespace,
  type Rule,
  type RuleContext,
} from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY, INCLUDED_LABEL } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { includes, membershipsOf, namedMemberships, updateOfTenant } from "../tenancy/membership.ts";
import { releaseToken, withoutNeedlessHolds } from "./holds.ts";
import { unrecordedTies, withPlace } from "./last-place.ts";
import { adminOf, moveOf } from "./moves.ts";
import {
  annotationOf,
  HELD_PARENT,
  HELD_TENANTS,
  NAMESPACE_KEYS,
  namesIn,
  RELEASING,
  withAnnotation,
} from "./our-keys.ts";
import { annotatedParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { hierarchyOf } from "./specs.ts";

export const ourKeysRule: Rule = defineRule({
  id: "hierarchy/our-keys",
  description: "A namespace's record of its place is put right on every write, so that no one can drop or forge it",
  match: { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  mutate(context) {
    const { object, oldObject, trusted, auditing, set } = context;
    if (trusted || auditing) return;
    const wanted = oldObject ? keysAfterUpdate(context, oldObject) : keysOfNew(context);
    for (const key of NAMESPACE_KEYS) set(["metadata", "annotations", key], annotationOf(wanted, key));
    if (object.metadata.annotations && Object.keys(context.object.metadata.annotations ?? {}).length === 0) {
      set("/metadata/annotations", undefined);
    }
  },
});

function keysOfNew({ object, cluster }: MutateContext): KubeObject {
  const named = annotatedParent(object);
  const parent = named !== undefined && isManaged(cluster, named) ? cluster.namespace(named) : undefined;
  return withPlace({ ...NAMESPACE, metadata: { name: object.metadata.name } }, parent);
}

/** The old keys, since this replica may know less than the plan did, and a hold for each tie that the write drops. */
function keysAfterUpdate(context: MutateContext, oldObject: KubeObject): KubeObject {
  const { object } = context;
  const dropsParent = annotatedParent(oldObject) !== undefined && annotatedParent(object) === undefined;
  const holdsParent = dropsParent && hierarchyOf(context.before, object)?.parent !== undefined;
  const kept = holdsParent ? withAnnotation(oldObject, HELD_PARENT, "true") : oldObject;
  return withAnnotation(kept, HELD_TENANTS, heldTenants(context, oldObject).join() || undefined);
}

function heldTenants(context: MutateContext, oldObject: KubeObject): string[] {
  const { object, can } = context;
  const dropped = namedMemberships(oldObject).filter(({ tenant }) => !includes(namedMemberships(object), tenant));
  const held = namesIn(oldObject, HELD_TENANTS);
  if (dropped.length === 0 && held.length === 0) return [];

  const { parent } = context.namespace;
  const isInherited = (tenant: string) => parent !== undefined && includes(membershipsOf(parent), tenant);
  // A hold that has become the only tie goes like a label: when someone who may update the Tenant leaves it out.
  const isLetGo = (tenant: string) =>
    !isInherited(tenant) && !namesIn(object, HELD_TENANTS).includes(tenant) && can(updateOfTenant(tenant));
  const kept = held.filter((tenant) => !isLetGo(tenant));
  return [...new Set([...kept, ...dropped.map(({ tenant }) => tenant).filter(isInherited)])];
}

export const lastPlaceRule: Rule = defineRule({
  id: "hierarchy/last-place",
  description: "A write that a race could turn into a way out waits until the plan has recorded the namespace's place",
  help: "Try again in a moment. If it goes on, see that the controller is running and can write to the namespace.",
  match: [
    { kinds: [NAMESPACE], operations: ["UPDATE", "DELETE"], subresources: NAMESPACE_SUBRESOURCES },
    { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
    { kinds: [ANCHOR], operations: ["DELETE"] },
  ],
  validate(context) {
    const { operation, object, oldObject, trusted, auditing, deny } = context;
    if (trusted || auditing) return;
    const token = isKind(object, HIERARCHY) && operation !== "DELETE" ? annotationOf(object, RELEASING) : undefined;
    if (token !== undefined && token !== annotationOf(oldObject, RELEASING)) {
      return deny(`only the controller writes the annotation ${RELEASING}`, ["metadata", "annotations", RELEASING]);
    }
    const waiting = atRisk(context).filter((namespace) => mustWait(namespace, context));
    if (waiting.length === 0) return;
    const names = listed(waiting.map(({ name }) => quote(name)).sort());
    deny(`the place of ${names} has changed and is not recorded yet; try again shortly`, undefined, 503);
  },
});

/** The namespaces whose records would count if this write met another that cuts them off. */
function atRisk(context: RuleContext): Namespace[] {
  const isDeletion = context.operation === "DELETE" && !isKind(context.object, HIERARCHY);
  const doomed = isDeletion ? context.after.reshaped.filter((name) => !context.after.get(NAMESPACE, name)) : [];
  const moved = isDeletion ? undefined : moveOf(context);
  const names = moved ? [moved.name] : doomed.flatMap((name) => [name, ...context.before.childrenOf(name)]);
  return [...new Set(names)].flatMap((name) => context.before.namespace(name) ?? []);
}

function mustWait(namespace: Namespace, context: RuleContext): boolean {
  const { before, can } = context;
  // Neither the webhook nor the plan has ever seen this namespace, so nobody is keeping records here.
  if (namespace.object.metadata.labels?.[INCLUDED_LABEL] === undefined) return false;
  if (releaseToken(namespace) !== undefined && wouldKeepHold(namespace, context)) return true;
  // Whoever may take a tie away need not wait for it to be recorded.
  const { root, tenants } = unrecordedTies(namespace, before);
  return (root !== undefined && !can(adminOf(root))) || tenants.some((tenant) => !can(updateOfTenant(tenant)));
}

/** Whether a hold that the plan is about to let go would become the only tie, and so undo the write. */
function wouldKeepHold({ name }: Namespace, { after }: RuleContext): boolean {
  const moved = after.namespace(name);
  if (!moved) return false;
  const left = withoutNeedlessHolds(moved.object, moved);
  return [HELD_PARENT, HELD_TENANTS].some((key) => annotationOf(left, key) !== undefined);
}
