import {
  inherit,
  isKind,
  type Kind,
  type KubeObject,
  kindOf,
  type Namespace,
  type Resource,
  toPointer,
} from "@espalier/core";

export const TENANT_RESOURCE: Resource = {
  group: "capsule.clastix.io",
  version: "v1beta2",
  kind: "Tenant",
  resource: "tenants",
  namespaced: false,
};
export const TENANT: Kind = kindOf(TENANT_RESOURCE);
export const TENANT_LABEL = "capsule.clastix.io/tenant";

/** A namespace's tie to a tenant. */
export interface Membership {
  readonly tenant: string;
  /** The namespace that names the tenant, and a JSON pointer to where it does. */
  readonly namespace: string;
  readonly path: string;
}

const LABEL_PATH = toPointer(["metadata", "labels", TENANT_LABEL]);
const NONE: readonly Membership[] = [];

/** The tenants that a namespace itself names, by label and then by ownerReference. */
export function ownMemberships({ metadata: { name, labels, ownerReferences } }: KubeObject): readonly Membership[] {
  const labelled = labels?.[TENANT_LABEL];
  if (!labelled && !ownerReferences) return NONE;
  const own = labelled ? [{ tenant: labelled, namespace: name, path: LABEL_PATH }] : [];
  for (const [i, owner] of (ownerReferences ?? []).entries()) {
    if (!isKind(owner, TENANT) || includes(own, owner.name)) continue;
    own.push({ tenant: owner.name, namespace: name, path: `/metadata/ownerReferences/${i}` });
  }
  return own;
}

export function includes(memberships: readonly Membership[], tenant: string): boolean {
  return memberships.some((membership) => membership.tenant === tenant);
}

/** All the tenants of a namespace, nearest first. */
export const membershipsOf: (namespace: Namespace) => readonly Membership[] = inherit<readonly Membership[]>(
  (namespace, inherited = NONE) => {
    const own = ownMemberships(namespace.object);
    return own.length === 0 ? inherited : [...own, ...inherited.filter(({ tenant }) => !includes(own, tenant))];
  },
);
