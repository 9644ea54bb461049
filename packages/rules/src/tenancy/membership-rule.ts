import { defineRule, isKind, NAMESPACE, type Namespace, type Rule, type RuleContext } from "@espalier/core";
import { isNearly, quote } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import {
  includes,
  type Membership,
  membershipsOf,
  namedMemberships,
  ownMemberships,
  TENANT,
  TENANT_LABEL,
  updateOfTenant,
} from "./membership.ts";
import { isOwner } from "./tenants.ts";

export const membershipRule: Rule = defineRule({
  id: "tenancy/membership",
  description: "Taking a namespace out of a tenant, or claiming one for it, needs update on the Tenant",
  help: "Ask someone who may update the Tenant to make the change.",
  match: [
    { kinds: [NAMESPACE], operations: ["CREATE", "UPDATE", "DELETE"], subresources: NAMESPACE_SUBRESOURCES },
    { kinds: [HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
    { kinds: [ANCHOR], operations: ["CREATE", "DELETE"] },
  ],
  validate(context) {
    if (context.auditing && isKind(context.object, NAMESPACE)) {
      warnOfMissingTenants(context);
      warnOfMisspeltLabel(context);
    }
    if (context.trusted || context.auditing) return;
    denyClaims(context);
    denyLeaving(context);
  },
});

/** A name that no Tenant has may be misspelt, and then sets no registry list. */
function warnOfMissingTenants({ object, cluster, warn }: RuleContext): void {
  if (!cluster.isSynced(TENANT)) return;
  for (const { tenant, path } of namedMemberships(object)) {
    if (!cluster.get(TENANT, tenant)) warn(`tenant ${quote(tenant)} does not exist`, path);
  }
}

function warnOfMisspeltLabel({ object, warn }: RuleContext): void {
  if (namedMemberships(object).length > 0) return;
  for (const key of Object.keys(object.metadata.labels ?? {})) {
    if (key !== TENANT_LABEL && isNearly(key, TENANT_LABEL))
      warn(`the label ${quote(key)} names no tenant; did you mean ${quote(TENANT_LABEL)}?`, [
        "metadata",
        "labels",
        key,
      ]);
  }
}

function denyClaims({ operation, object, oldObject, userInfo, cluster, can, deny }: RuleContext): void {
  if (operation === "DELETE" || !isKind(object, NAMESPACE)) return;
  const had = oldObject ? namedMemberships(oldObject) : [];
  const isNew = operation === "CREATE";
  for (const { tenant, namespace, path } of namedMemberships(object)) {
    if (includes(had, tenant)) continue;
    const owned = isNew ? cluster.get(TENANT, tenant) : undefined;
    if ((owned && isOwner(owned, userInfo)) || can(updateOfTenant(tenant))) continue;
    const need = `needs update on that Tenant${isNew ? ", or being its owner" : ""}`;
    deny(`putting namespace ${quote(namespace)} into tenant ${quote(tenant)} ${need}`, path);
  }
}

function denyLeaving({ before, after, can, deny }: RuleContext): void {
  const leavers = new Map<string, string>();
  const compare = (name: string, kept: (survivor: Namespace) => readonly Membership[]) => {
    const [was, is] = [before.namespace(name), after.namespace(name)];
    if (!was || !is) return;
    for (const { tenant } of membershipsOf(was)) {
      if (!leavers.has(tenant) && !includes(kept(is), tenant)) leavers.set(tenant, name);
    }
  };
  // A descendant can lose a tenant only if the highest namespace that changes place above it does.
  for (const name of after.reshaped.toSorted()) {
    const [existed, exists] = [before, after].map((cluster) => cluster.get(NAMESPACE, name) !== undefined);
    const changed = existed && exists ? [name] : [...after.childrenOf(name)].sort();
    // An orphan keeps its tenants by its record, but making one still takes it out of their tree.
    for (const each of changed) compare(each, exists ? membershipsOf : ({ object }) => ownMemberships(object));
  }
  for (const [tenant, name] of leavers) {
    if (!can(updateOfTenant(tenant)))
      deny(`taking namespace ${quote(name)} out of tenant ${quote(tenant)} needs update on that Tenant`);
  }
}
