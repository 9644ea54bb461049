import {
  type Cluster,
  derive,
  type Fault,
  faultAt,
  inherit,
  isFields,
  itemsOf,
  type KubeObject,
  type Namespace,
  type UserInfo,
  valueAt,
} from "@espalier/core";
import { type Allowlist, readAllowlist, withoutTenant } from "./allowlist.ts";
import { membershipsOf, TENANT } from "./membership.ts";
import { SUBJECTS } from "./subjects.ts";

export interface Tenant {
  readonly object: KubeObject;
  /** In the order of `SUBJECTS`. */
  readonly lists: readonly (Allowlist | undefined)[];
  readonly faults: readonly Fault[];
}

export function readTenant(object: KubeObject): Tenant {
  const faults = isFields(object.spec ?? {}) ? [] : [faultAt(["spec"], "expected a map")];
  return { object, lists: SUBJECTS.map((subject) => readAllowlist(object, subject, faults)), faults };
}

export function tenantPolicy({ spec, metadata }: KubeObject): unknown {
  return [spec, metadata.annotations];
}

/** A value that follows from the Tenants, and outlives a change to their statuses. */
export function fromTenants<T>(compute: (cluster: Cluster) => T): (cluster: Cluster) => T {
  return derive([TENANT], compute, tenantPolicy);
}

export function allTenants(cluster: Cluster): Tenant[] {
  return cluster.indexed(readTenant, TENANT).values();
}

/** For each of `SUBJECTS`, the lists that hold in a namespace, nearest first. */
export type Limits = readonly (readonly Allowlist[])[];

const NO_LIMITS: Limits = SUBJECTS.map(() => []);

export const limitsIn: (cluster: Cluster) => (namespace: Namespace) => Limits = fromTenants((cluster) =>
  inherit<Limits>((namespace, inherited = NO_LIMITS) => {
    const memberships = membershipsOf(namespace);
    if (memberships.length === 0 || (namespace.parent && memberships === membershipsOf(namespace.parent)))
      return inherited;
    const tenants = cluster.indexed(readTenant, TENANT);
    return SUBJECTS.map((subject, i) =>
      memberships.flatMap(({ tenant }) => {
        const lists = tenants.get(tenant)?.lists;
        return (lists ? lists[i] : withoutTenant(tenant, subject, "does not exist")) ?? [];
      }),
    );
  }),
);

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
