import {
  type AccessCheck,
  inherit,
  isKind,
  type Kind,
  type KubeObject,
  type Namespace,
  type Resource,
} from "@espalier/core";
import { kindOf, toPointer } from "@espalier/core/helpers";
import { annotationOf, HELD_TENANTS, namesIn, TENANTS } from "../hierarchy/our-keys.ts";
import { isCutOff } from "../hierarchy/standing.ts";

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

export function updateOfTenant(name: string): AccessCheck {
  return { verb: "update", group: TENANT_RESOURCE.group, resource: TENANT_RESOURCE.resource, name };
}

/** The tenants that a namespace itself names, by label and then by ownerReference. */
export function namedMemberships({ metadata: { name, labels, ownerReferences } }: KubeObject): readonly Membership[] {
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

/** The first list, and then those of the second that name another tenant. */
function joined(nearer: readonly Membership[], further: readonly Membership[]): readonly Membership[] {
  if (nearer.length === 0 || further.length === 0) return nearer.length === 0 ? further : nearer;
  return [...nearer, ...further.filter(({ tenant }) => !includes(nearer, tenant))];
}

function listedUnder(key: string, object: KubeObject): readonly Membership[] {
  const namespace = object.metadata.name;
  const tenants = namesIn(object, key);
  if (tenants.length === 0) return NONE;
  return tenants.map((tenant) => ({ tenant, namespace, path: toPointer(["metadata", "annotations", key]) }));
}

/** The tenants that a namespace has wherever it stands. */
export function ownMemberships(object: KubeObject): readonly Membership[] {
  return joined(namedMemberships(object), listedUnder(HELD_TENANTS, object));
}

/** All the tenants of a namespace, nearest first. One that is cut off keeps those that it last had. */
export const membershipsOf: (namespace: Namespace) => readonly Membership[] = inherit<readonly Membership[]>(
  (namespace, inherited = NONE) => {
    const { object } = namespace;
    const goesByRecord = annotationOf(object, TENANTS) !== undefined && isCutOff(namespace);
    return joined(ownMemberships(object), goesByRecord ? joined(listedUnder(TENANTS, object), inherited) : inherited);
  },
);
