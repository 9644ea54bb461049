import type { Kind, KubeObject } from "@espalier/core";
import { deepEqual } from "@espalier/core/helpers";
import { charged, recounted } from "@espalier/rules";
import type { Storage } from "./storage.ts";

export const RESOURCE_QUOTA: Kind = { apiVersion: "v1", kind: "ResourceQuota" };

function quotasIn({ engine }: Storage, namespace: string): KubeObject[] {
  return [...engine.cluster.objects(RESOURCE_QUOTA).inNamespace(namespace).values()];
}

/** Kubernetes' quota admission: the ResourceQuotas as they are with this write charged, or why one of them refuses it. */
export function chargesFor(
  storage: Storage,
  object: KubeObject,
  oldObject: KubeObject | undefined,
): KubeObject[] | string {
  const quotas = quotasIn(storage, object.metadata.namespace ?? "");
  const results = quotas.map((quota) => charged(quota, object, oldObject, storage.engine.cluster.resources));
  const refusal = results.find((result) => typeof result === "string");
  return refusal ?? (results.filter((result, i) => result !== quotas[i]) as KubeObject[]);
}

/** Kubernetes' quota controller: counts again wherever something has changed. Returns whether that wrote anything. */
export function recountQuotas(storage: Storage): boolean {
  const namespaces = [...storage.changedNamespaces];
  storage.changedNamespaces.clear();
  const stale = namespaces.flatMap((namespace) =>
    quotasIn(storage, namespace).flatMap((quota) => {
      const counted = recounted(quota, storage.in(namespace), storage.engine.cluster.resources);
      return deepEqual(counted.status, quota.status) ? [] : [counted];
    }),
  );
  for (const quota of stale) storage.put(quota);
  return stale.length > 0;
}
