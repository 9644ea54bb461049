import type { AccessCheck, Can, UserInfo } from "@espalier/core";

/** Who writes. Without a `user`, a cluster admin, who passes every access check and is not a trusted user. */
export interface Actor {
  readonly user?: string;
  readonly groups?: readonly string[];
  /** The namespaces where the user may update `hierarchyconfigurations`. */
  readonly adminOf?: readonly string[];
  /** Further access checks that the user passes. A field left out matches anything. */
  readonly can?: readonly Partial<AccessCheck>[];
}

export function credentialsOf({ user, groups, adminOf = [], can = [] }: Actor): { userInfo: UserInfo; can: Can } {
  if (user === undefined)
    return { userInfo: { username: "cluster-admin", groups: ["system:masters"] }, can: () => true };
  const admin = { verb: "update", group: "hnc.x-k8s.io", resource: "hierarchyconfigurations" };
  const grants: Partial<AccessCheck>[] = [...adminOf.map((namespace) => ({ ...admin, namespace })), ...can];
  const covers = (grant: Partial<AccessCheck>, check: AccessCheck) =>
    Object.entries(grant).every(([field, value]) => value === (check[field as keyof AccessCheck] ?? ""));
  return {
    userInfo: { username: user, groups: [...(groups ?? []), "system:authenticated"] },
    can: (check) => grants.some((grant) => covers(grant, check)),
  };
}
