import type { Engine, Fields, Permission } from "@espalier/core";
import { requiredPermissions } from "@espalier/rules";
import { type InstallationOptions, NAME } from "./options.ts";

const RBAC = "rbac.authorization.k8s.io";

const EVENTS: Permission = { apiGroups: [""], resources: ["events"], verbs: ["create"], reason: "report conditions" };

function clusterRole(name: string, rules: readonly Permission[], aggregateTo: readonly string[] = []): Fields {
  const labels = Object.fromEntries(aggregateTo.map((role) => [`${RBAC}/aggregate-to-${role}`, "true"]));
  const metadata = { name, labels: aggregateTo.length > 0 ? labels : undefined };
  return { apiVersion: `${RBAC}/v1`, kind: "ClusterRole", metadata, rules };
}

/** The host's account and its rights. Each rule still has its `reason`. */
export function hostRights(
  engine: Engine,
  { namespace, serviceAccount }: InstallationOptions,
  more: readonly Permission[] = [],
): Fields[] {
  return [
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: serviceAccount, namespace } },
    clusterRole(NAME, [...requiredPermissions(engine), ...more, EVENTS]),
    {
      apiVersion: `${RBAC}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: NAME },
      roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: NAME },
      subjects: [{ kind: "ServiceAccount", name: serviceAccount, namespace }],
    },
  ];
}

const TREE = {
  apiGroups: ["hnc.x-k8s.io"],
  resources: ["hierarchyconfigurations", "subnamespaceanchors", "hierarchicalresourcequotas"],
};

/** What Kubernetes' own roles gain. `edit` only reads, since whoever can delete an anchor can delete a namespace. */
export const USER_ROLES: readonly Fields[] = [
  clusterRole(
    `${NAME}-view`,
    [{ ...TREE, verbs: ["get", "list", "watch"], reason: "see a namespace's place in the tree" }],
    ["view", "edit", "admin"],
  ),
  clusterRole(
    `${NAME}-admin`,
    [
      {
        ...TREE,
        verbs: ["create", "update", "patch", "delete"],
        reason: "make subnamespaces, move, choose modes, and set quotas",
      },
    ],
    ["admin"],
  ),
];
