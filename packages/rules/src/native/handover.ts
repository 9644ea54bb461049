import {
  type Cluster,
  derive,
  isKind,
  type Kind,
  type KubeObject,
  NAMESPACE,
  type PlanContext,
  valueAt,
} from "@espalier/core";
import { deepEqual } from "@espalier/core/helpers";
import { ROLE } from "../propagation/kinds.ts";
import {
  BINDING,
  FORMAT,
  HANDOVER,
  HANDOVER_RIGHT,
  HOST_NAMESPACE,
  INSTALLED,
  NATIVE,
  POLICY,
  POLICY_FORMAT,
  POLICY_NAMES,
} from "./keys.ts";

// Anyone could have written our label on their namespace before it was guarded. So the webhooks ignore it until a Role
// exists, which they test with an access check. The plan makes that Role only once the policies are there and no
// namespace has the label, and labels namespaces only after that.

/** The API server starts to enforce a new policy within a second. Until then the host's own webhook does the work. */
const POLICY_DELAY_MILLISECONDS = 1000;

function marksOf({ metadata: { labels } }: KubeObject): string[] | undefined {
  if (labels?.[NATIVE] === undefined && labels?.[INSTALLED] === undefined) return undefined;
  return [...(labels[NATIVE] === undefined ? [] : [NATIVE]), ...(labels[INSTALLED] === FORMAT ? [INSTALLED] : [])];
}

function installedIn(cluster: Cluster): KubeObject[] {
  return cluster.isSynced(NAMESPACE) ? cluster.find(marksOf, NAMESPACE, INSTALLED) : [];
}

/** Whether the installation asks for compiled data. Without that, this pack watches and writes nothing. */
export const isInstalled: (cluster: Cluster) => boolean = derive((cluster) => installedIn(cluster).length > 0);

/** The same, for the plan of one namespace. Proving a search would list every namespace, so only what it finds is proven. */
export function isFoundInstalled({ cluster, unproven }: PlanContext): boolean {
  if (!cluster.isWatched(POLICY)) return false;
  const found = unproven(() => installedIn(cluster)) ?? [];
  return found.some(({ metadata }) => cluster.get(NAMESPACE, metadata.name));
}

/** Not a policy's status, which changes. */
function stampOf({
  metadata: { uid, labels, deletionTimestamp },
}: KubeObject): { uid?: string; home?: string } | undefined {
  return labels?.[POLICY_FORMAT] === FORMAT && !deletionTimestamp ? { uid, home: labels[HOST_NAMESPACE] } : undefined;
}

/** Nothing unless all the policies are there. It goes with the guard's binding, even if no host is running. */
const wantedRole = derive((cluster): KubeObject | undefined => {
  const isThere = (name: string) => [POLICY, BINDING].every((kind) => cluster.indexed(stampOf, kind).get(name));
  const guard = cluster.indexed(stampOf, BINDING).get(POLICY_NAMES.guard);
  if (!guard?.home || !Object.values(POLICY_NAMES).every(isThere)) return undefined;
  const { group, resource, verb } = HANDOVER_RIGHT;
  return {
    ...ROLE,
    metadata: {
      name: HANDOVER,
      namespace: guard.home,
      labels: { [POLICY_FORMAT]: FORMAT },
      ownerReferences: [{ ...BINDING, name: POLICY_NAMES.guard, uid: guard.uid }],
    },
    rules: [{ apiGroups: [group], resources: [resource], resourceNames: [FORMAT], verbs: [verb] }],
  };
});

function isAsWanted(role: KubeObject, wanted: KubeObject | undefined): boolean {
  const paths = [["metadata", "namespace"], ["metadata", "ownerReferences", 0, "uid"], ["rules"]];
  return paths.every((path) => deepEqual(valueAt(role, path), valueAt(wanted, path)));
}

/** A kind that no pack watches, and that is therefore synced only in a snapshot. */
const UNWATCHED = { apiVersion: "v1", kind: "ComponentStatus" };

/** A dump that was taken without the policies says nothing of them. */
function leavesPoliciesOut(cluster: Cluster): boolean {
  const holdsNone = (kind: Kind) => cluster.indexed(stampOf, kind).size === 0;
  return cluster.isSynced(UNWATCHED) && isInstalled(cluster) && [POLICY, BINDING].every(holdsNone);
}

/** For an installation that asks for compiled data. Nothing if it cannot be told. */
export const isHandedOver: (cluster: Cluster) => boolean | undefined = derive((cluster) => {
  if (leavesPoliciesOut(cluster)) return undefined;
  const wanted = wantedRole(cluster);
  const role = wanted && cluster.get(ROLE, HANDOVER, wanted.metadata.namespace);
  return role !== undefined && isAsWanted(role, wanted);
});

/** A user may give a Role of their own this name and label. Ours is in the host's namespace, or belongs to the guard's binding. */
function isOurRole({ metadata }: KubeObject, cluster: Cluster): boolean {
  if (!metadata.labels?.[POLICY_FORMAT]) return false;
  const isGuards = metadata.ownerReferences?.some(
    (owner) => isKind(owner, BINDING) && owner.name === POLICY_NAMES.guard,
  );
  return isGuards || cluster.get(NAMESPACE, metadata.namespace ?? "")?.metadata.labels?.[INSTALLED] !== undefined;
}

export function planHandover({ cluster, create, remove }: PlanContext): void {
  if (!cluster.isWatched(ROLE) || !cluster.isSynced(NAMESPACE) || leavesPoliciesOut(cluster)) return;
  const roles = [...cluster.objects(ROLE).named(HANDOVER).values()].filter((role) => isOurRole(role, cluster));
  const wanted = isInstalled(cluster) ? wantedRole(cluster) : undefined;
  for (const role of roles.filter((each) => !isAsWanted(each, wanted)))
    remove(role, "the policies that it vouched for are gone");
  if (
    !wanted ||
    cluster.get(ROLE, HANDOVER, wanted.metadata.namespace) ||
    cluster.find(marksOf, NAMESPACE, NATIVE).length > 0
  )
    return;
  create(wanted, "the policies are in place, and no namespace has a label that the plan did not write", {
    afterMilliseconds: POLICY_DELAY_MILLISECONDS,
  });
}
