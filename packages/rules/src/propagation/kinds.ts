import { isKind, type Kind } from "@espalier/core";

export const ROLE: Kind = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "Role" };
export const ROLE_BINDING: Kind = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "RoleBinding" };

const core = (kind: string): Kind => ({ apiVersion: "v1", kind });

const GRANTING = [ROLE, ROLE_BINDING, core("Secret"), core("ConfigMap"), core("ServiceAccount")];
const RESTRICTING = [
  { apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" },
  core("LimitRange"),
  core("ResourceQuota"),
];

export function restricts(kind: Kind): boolean {
  return RESTRICTING.some((listed) => isKind(kind, listed));
}

export function grants(kind: Kind): boolean {
  return GRANTING.some((listed) => isKind(kind, listed));
}

/** A copy of such a kind is in force for as long as it exists, even while it is being deleted. */
export function grantsOrRestricts(kind: Kind): boolean {
  return restricts(kind) || grants(kind);
}
