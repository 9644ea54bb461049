import { type AccessCheck, defineRule, isKind, NAMESPACE, quote, type Rule, type RuleContext } from "@espalier/core";
import { ANCHOR, HIERARCHY } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { includes, membershipsOf, ownMemberships, TENANT, TENANT_RESOURCE } from "./membership.ts";
import { isOwner } from "./tenants.ts";

export const membershipRule: Rule = defineRule({
  id: "tenancy/membership",
  description: "Taking a namespace out of a tenant, or claiming one for it, needs update on the Tenant",
  help: "Ask someone who may update the Tenant to make the change.",
  match: [
    { kinds: [NAMESPACE], operations: ["CREATE", "UPDATE", "DELETE"], subresources: NAMESPACE_SUBRESOURCES },
    { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
    { kinds: [ANCHOR], operations: ["DELETE"] },
  ],
  validate(context) {
    if (context.auditing) warnOfMissingTenants(context);
    if (context.trusted || context.auditing) return;
    denyClaims(context);
    denyLeaving(context);
  },
});

/** Where there are other Tenants, a name that none has is most likely misspelt, and then sets no registry list. */
function warnOfMissingTenants({ object, cluster, warn }: RuleContext): void {
  if (!isKind(object, NAMESPACE) || !cluster.isSynced(TENANT) || cluster.objects(TENANT).size === 0) return;
  for (const { tenant, path } of ownMemberships(object)) {
    if (!cluster.get(TENANT, tenant)) warn(`tenant ${quote(tenant)} does not exist`, path);
  }
}

function updateOf(name: string): AccessCheck {
  return { verb: "update", group: TENANT_RESOURCE.group, resource: TENANT_RESOURCE.resource, name };
}

function denyClaims({ operation, object, oldObject, userInfo, cluster, can, deny }: RuleContext): void {
  if (operation === "DELETE" || !isKind(object, NAMESPACE)) return;
  const had = oldObject ? ownMemberships(oldObject) : [];
  const isNew = operation === "CREATE";
  for (const { tenant, namespace, path } of ownMemberships(object)) {
    if (includes(had, tenant)) continue;
    const owned = isNew ? cluster.get(TENANT, tenant) : undefined;
    if ((owned && isOwner(owned, userInfo)) || can(updateOf(tenant))) continue;
    const need = `needs update on that Tenant${isNew ? ", or being its owner" : ""}`;
    deny(`putting namespace ${quote(namespace)} into tenant ${quote(tenant)} ${need}`, path);
  }
}

function denyLeaving({ before, after, can, deny }: RuleContext): void {
  const leavers = new Map<string, string>();
  // A descendant can lose a tenant only if the highest survivor above it does.
  const highest: string[] = [];
  for (const name of after.reshaped) {
    for (const survivor of after.get(NAMESPACE, name) ? [name] : after.childrenOf(name)) highest.push(survivor);
  }
  for (const name of highest.sort()) {
    const [was, is] = [before.namespace(name), after.namespace(name)];
    if (!was || !is) continue;
    for (const { tenant } of membershipsOf(was)) {
      if (!leavers.has(tenant) && !includes(membershipsOf(is), tenant)) leavers.set(tenant, name);
    }
  }
  for (const [tenant, name] of leavers) {
    if (!can(updateOf(tenant)))
      deny(`taking namespace ${quote(name)} out of tenant ${quote(tenant)} needs update on that Tenant`);
  }
}
