import { type Cluster, inherit, type KubeObject, type Namespace, type UserInfo, valueAt } from "@espalier/core";
import { type Fault, faultAt, isFields, itemsOf } from "@espalier/core/helpers";
import { type Allowlist, readAllowlist, withoutTenant } from "./allowlist.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { membershipsOf, TENANT } from "./membership.ts";

export interface Tenant {
  readonly object: KubeObject;
  /** In the order of `CONSTRAINTS`. */
  readonly lists: readonly (Allowlist | undefined)[];
  readonly faults: readonly Fault[];
}

export function readTenant(object: KubeObject): Tenant {
  const faults = isFields(object.spec ?? {}) ? [] : [faultAt(["spec"], "expected a map")];
  return { object, lists: CONSTRAINTS.map((constraint) => readAllowlist(object, constraint, faults)), faults };
}

/** Capsule writes a Tenant's status all the time, and that must not undo all that follows from the rest. */
function withoutStatus({ apiVersion, kind, metadata: { name, annotations }, spec }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, annotations }, spec };
}

const tenantsRead = new WeakMap<KubeObject, Tenant>();

function readOnce(object: KubeObject): Tenant {
  const tenant = tenantsRead.get(object) ?? readTenant(object);
  tenantsRead.set(object, tenant);
  return tenant;
}

export function allTenants(cluster: Cluster): Tenant[] {
  return cluster.indexed(withoutStatus, TENANT).values().map(readOnce);
}

/** For each of `CONSTRAINTS`, the lists that hold in a namespace, nearest first. */
export type Limits = readonly (readonly Allowlist[])[];

const NO_LIMITS: Limits = CONSTRAINTS.map(() => []);

export const limitsOf: (namespace: Namespace) => Limits = inherit<Limits>((namespace, inherited = NO_LIMITS) => {
  const { cluster, parent } = namespace;
  const memberships = membershipsOf(namespace);
  if (memberships.length === 0 || (parent && memberships === membershipsOf(parent))) return inherited;
  return CONSTRAINTS.map((constraint, i) =>
    memberships.flatMap(({ tenant }) => {
      const stored = cluster.indexed(withoutStatus, TENANT).get(tenant);
      return (stored ? readOnce(stored).lists[i] : withoutTenant(tenant, constraint, "does not exist")) ?? [];
    }),
  );
});

const OLD_OWNERS = { User: "user", Group: "group", ServiceAccount: "serviceaccount" };

export function isOwner(tenant: KubeObject, { username, groups }: UserInfo): boolean {
  const { spec, status, metadata, apiVersion } = tenant;
  const annotated = Object.entries(apiVersion.endsWith("/v1alpha1") ? OLD_OWNERS : {}).flatMap(([kind, key]) => {
    const names = metadata.annotations?.[`owners.capsule.clastix.io/${key}`]?.split(",") ?? [];
    return names.map((name) => ({ kind, name: name.trim() }));
  });
  return [spec?.owner, ...itemsOf(spec?.owners), ...itemsOf(status?.owners), ...annotated].some((owner) => {
    const [kind, name] = [valueAt(owner, ["kind"]), valueAt(owner, ["name"])];
    if (typeof name !== "string" || name === "") return false;
    return kind === "Group"
      ? groups?.includes(name)
      : (kind === "User" || kind === "ServiceAccount") && name === username;
  });
}
