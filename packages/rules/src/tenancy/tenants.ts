import { type Cluster, inherit, type KubeObject, type Namespace, type UserInfo, valueAt } from "@espalier/core";
import { type Fault, faultAt, isFields, itemsOf } from "@espalier/core/helpers";
import { withAnnotation } from "../hierarchy/our-keys.ts";
import { BOOKINGS } from "./bookings.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { readLimit } from "./forms/index.ts";
import { type Limit, withoutTenant } from "./limit.ts";
import { membershipsOf, TENANT } from "./membership.ts";

export interface Tenant {
  readonly object: KubeObject;
  /** In the order of `CONSTRAINTS`. */
  readonly limits: readonly (Limit | undefined)[];
  readonly faults: readonly Fault[];
}

export function readTenant(object: KubeObject): Tenant {
  const faults = isFields(object.spec ?? {}) ? [] : [faultAt(["spec"], "expected a map")];
  return { object, limits: CONSTRAINTS.map((constraint) => readLimit(object, constraint, faults)), faults };
}

/** A Tenant's status and its bookings are written all the time, and that must not undo all that follows from the rest. */
function withoutStatus(tenant: KubeObject): KubeObject {
  const { apiVersion, kind, metadata, spec } = withAnnotation(tenant, BOOKINGS, undefined);
  return { apiVersion, kind, metadata: { name: metadata.name, annotations: metadata.annotations }, spec };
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

export function tenantNamed(cluster: Cluster, name: string): Tenant | undefined {
  const stored = cluster.indexed(withoutStatus, TENANT).get(name);
  return stored && readOnce(stored);
}

/** For each of `CONSTRAINTS`, the limits that hold in a namespace, nearest first. */
export type Limits = readonly (readonly Limit[])[];

const NONE: readonly Limit[] = [];
const NO_LIMITS: Limits = CONSTRAINTS.map(() => NONE);

export const limitsOf: (namespace: Namespace) => Limits = inherit<Limits>((namespace, inherited = NO_LIMITS) => {
  const { cluster, parent } = namespace;
  const memberships = membershipsOf(namespace);
  if (memberships.length === 0 || (parent && memberships === membershipsOf(parent))) return inherited;
  const tenants = memberships.map(({ tenant: name }) => ({ name, read: tenantNamed(cluster, name) }));
  return CONSTRAINTS.map((constraint, i) => {
    const limits = tenants.flatMap(
      ({ name, read }) => (read ? read.limits[i] : withoutTenant(name, constraint, "does not exist")) ?? [],
    );
    return limits.length > 0 ? limits : NONE;
  });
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
