import { type AccessCheck, isKind, isTerminating, NAMESPACE, type RuleContext } from "@espalier/core";
import { namedMemberships, TENANT, TENANT_RESOURCE } from "./membership.ts";

/**
 * Deleting a Tenant has the garbage collector delete the namespaces that it owns, or release them. No user can bring that
 * about, since the Tenant goes by its name here, and not by the `uid` of an ownerReference, which a user can change.
 */
export function collectorPasses(check: AccessCheck, { operation, object, oldObject, cluster }: RuleContext): boolean {
  if (!oldObject || !isKind(object, NAMESPACE)) return false;
  const hasEnded = (name: string) => {
    const tenant = cluster.get(TENANT, name);
    return !tenant || isTerminating(tenant);
  };
  const ended = namedMemberships(oldObject)
    .map(({ tenant }) => tenant)
    .filter(hasEnded);
  const isAboutTenant = check.group === TENANT_RESOURCE.group && check.resource === TENANT_RESOURCE.resource;
  if (isAboutTenant) return ended.includes(check.name ?? "");
  return operation === "DELETE" && ended.length > 0;
}
