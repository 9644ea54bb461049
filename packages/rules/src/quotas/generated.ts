import { type Cluster, type KubeObject, type Namespace, valueAt } from "@espalier/core";
import { addTo } from "@espalier/core/helpers";
import { annotationOf, namesIn } from "../hierarchy/our-keys.ts";
import { type Amounts, amountsIn, combined, listOfAmounts } from "./amounts.ts";
import { type Quota, quotasOver, RESERVED_NAME } from "./hierarchical.ts";
import { RESOURCE_QUOTA } from "./keys.ts";
import { exceeds } from "./quantity.ts";

// Each namespace under a quota gets an ordinary ResourceQuota. So Kubernetes does the counting, and nobody watches pods.

export const GENERATED_LABEL = "hnc.x-k8s.io/hrq";
/** The quotas that it stands for. Every charge then names them, however little the replica that is asked knows. */
const COVERED_BY = "espalier/covered-by";
/** Written only to give the object a new version. */
export const TOUCHED = "espalier/touched";

export function isGeneratedQuota({ metadata }: KubeObject): boolean {
  return metadata.labels?.[GENERATED_LABEL] !== undefined;
}

export function isReservedName(name: string): boolean {
  return name === RESERVED_NAME || name.startsWith(`${RESERVED_NAME}-`);
}

/** The ids of the quotas that a generated ResourceQuota stands for. */
export function coveredBy(object: KubeObject): readonly string[] | undefined {
  return isGeneratedQuota(object) ? namesIn(object, COVERED_BY) : undefined;
}

const uses = new WeakMap<KubeObject, Amounts>();

export function usedIn(object: KubeObject): Amounts {
  const used = uses.get(object) ?? amountsIn(object.status?.used);
  uses.set(object, used);
  return used;
}

/** The ResourceQuotas that a namespace should have, with each key's lowest limit. */
export function generatedFor(namespace: Namespace): KubeObject[] {
  const byName = new Map<string, Quota[]>();
  for (const quota of quotasOver(namespace)) addTo(byName, quota.generatedName, quota);
  return [...byName].map(([name, quotas]) => {
    const hard = quotas
      .map((quota) => quota.hard)
      .reduce((left, right) => combined(left, right, (a, b) => (exceeds(a, b) ? b : a)));
    const scopes = (quotas[0]?.scopes ?? []).map(({ values, ...scope }) =>
      values?.length ? { ...scope, values } : scope,
    );
    const touched = annotationOf(namespace.cluster.get(RESOURCE_QUOTA, name, namespace.name), TOUCHED);
    const annotations = {
      "propagate.hnc.x-k8s.io/none": "true",
      [COVERED_BY]: quotas.map(({ id }) => id).join(),
      ...(touched && { [TOUCHED]: touched }),
    };
    return {
      ...RESOURCE_QUOTA,
      metadata: { name, namespace: namespace.name, labels: { [GENERATED_LABEL]: "true" }, annotations },
      spec: {
        ...(hard.size > 0 && { hard: listOfAmounts(hard) }),
        ...(scopes.length > 0 && { scopeSelector: { matchExpressions: scopes } }),
      },
    };
  });
}

/** Whether a user's own ResourceQuota has the name that this quota needs in a namespace. */
export function isBlocked(quota: Quota, namespace: string, cluster: Cluster): boolean {
  const held = cluster.get(RESOURCE_QUOTA, quota.generatedName, namespace);
  return held !== undefined && !isGeneratedQuota(held);
}

/** Kubernetes enforces a ResourceQuota's status, so until its controller has written that, nothing is charged. */
export function isInForce(quota: Quota, namespace: string, cluster: Cluster): boolean {
  const held = cluster.get(RESOURCE_QUOTA, quota.generatedName, namespace);
  if (!held || !coveredBy(held)?.includes(quota.id)) return false;
  return [...quota.hard.keys()].every((key) => valueAt(held.status, ["hard", key]) !== undefined);
}
