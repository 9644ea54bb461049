import { type Cluster, isKind, type KubeObject, valueAt, withValue } from "@espalier/core";
import { clusterDefaultClass } from "@espalier/rules";

const DEFAULTED = [
  {
    kind: { apiVersion: "v1", kind: "PersistentVolumeClaim" },
    classKind: "StorageClass",
    field: ["spec", "storageClassName"],
    annotation: "volume.beta.kubernetes.io/storage-class",
  },
  {
    kind: { apiVersion: "networking.k8s.io/v1", kind: "Ingress" },
    classKind: "IngressClass",
    field: ["spec", "ingressClassName"],
    annotation: "kubernetes.io/ingress.class",
  },
];

/** Kubernetes' own admission gives a new claim or Ingress that names no class the cluster's default, before any webhook. */
export function withDefaultClass(object: KubeObject, cluster: Cluster): KubeObject {
  const row = DEFAULTED.find(({ kind }) => isKind(object, kind));
  if (!row || valueAt(object, row.field) != null || object.metadata.annotations?.[row.annotation] !== undefined)
    return object;
  const chosen = clusterDefaultClass(row.classKind, cluster);
  return chosen ? withValue(object, row.field, chosen.metadata.name) : object;
}
