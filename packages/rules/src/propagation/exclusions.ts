import type { Cluster, KubeObject } from "@espalier/core";
import type { KeyValue } from "../schemas.ts";

export interface PropagationOptions {
  readonly unpropagatedLabels: readonly string[];
  readonly unpropagatedAnnotations: readonly string[];
  readonly noPropagationLabels: readonly KeyValue[];
}

export function optionsOf(cluster: Cluster): PropagationOptions {
  return cluster.optionsOf("propagation") as PropagationOptions;
}

/** Sources that never propagate, whatever their selectors say. */
export const EXCLUSIONS: readonly [cause: string, applies: (object: KubeObject) => boolean][] = [
  [
    "it is the ConfigMap kube-root-ca.crt or istio-ca-root-cert, which each namespace gets anyway",
    ({ apiVersion, kind, metadata: { name } }) =>
      kind === "ConfigMap" && apiVersion === "v1" && (name === "kube-root-ca.crt" || name === "istio-ca-root-cert"),
  ],
  ["it is a Helm release record", ({ kind, type }) => kind === "Secret" && type === "helm.sh/release.v1"],
  [
    "it is a service account's token",
    ({ kind, type }) => kind === "Secret" && type === "kubernetes.io/service-account-token",
  ],
  [
    "it is annotated openshift.io/description, as what OpenShift makes in each namespace is",
    ({ metadata }) => metadata.annotations?.["openshift.io/description"] !== undefined,
  ],
  ["it has a finalizer", ({ metadata }) => Boolean(metadata.finalizers?.length)],
  ["it is being deleted", ({ metadata }) => Boolean(metadata.deletionTimestamp)],
];

/** Why this source never propagates, if it does not. */
export function exclusionOf(object: KubeObject, cluster: Cluster): string | undefined {
  if (cluster.isMalformed(object)) return "it is malformed";
  const label = optionsOf(cluster).noPropagationLabels.find(
    ({ key, value }) => object.metadata.labels?.[key] === value,
  );
  return label
    ? `it has the label ${label.key}=${label.value}`
    : EXCLUSIONS.find(([, applies]) => applies(object))?.[0];
}
