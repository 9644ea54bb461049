import { type Cluster, derive, isKind, type KubeObject } from "@espalier/core";
import { kindOf } from "@espalier/core/helpers";
import type { KeyValue } from "../schemas.ts";
import { isSignedByController } from "./generated-endpoints.ts";

export interface PropagationOptions {
  readonly unpropagatedLabels: readonly string[];
  readonly unpropagatedAnnotations: readonly string[];
  readonly noPropagationLabels: readonly KeyValue[];
  readonly noPropagationNames: readonly { readonly resource: string; readonly name: string }[];
}

export const optionsOf: (cluster: Cluster) => PropagationOptions = derive(
  (cluster) => cluster.packs.find(({ name }) => name === "propagation")?.options as PropagationOptions,
);

const EVERYWHERE = [
  "kube-root-ca.crt",
  "istio-ca-root-cert",
  "istio-ca-crl",
  "openshift-service-ca.crt",
  "odh-trusted-ca-bundle",
];

/** By one of these, OpenShift says which account's token a pull Secret holds. */
const ACCOUNT_KEYS = [
  "openshift.io/internal-registry-auth-token.service-account",
  "kubernetes.io/service-account.name",
];

/** Sources that never propagate, whatever their selectors say. */
export const EXCLUSIONS: readonly [cause: string, applies: (object: KubeObject) => boolean][] = [
  [
    `it is one of the ConfigMaps that each namespace gets anyway: ${EVERYWHERE.join(", ")}`,
    ({ apiVersion, kind, metadata }) =>
      kind === "ConfigMap" && apiVersion === "v1" && EVERYWHERE.includes(metadata.name),
  ],
  [
    "it is the ServiceAccount default, which each namespace gets anyway",
    ({ apiVersion, kind, metadata }) => kind === "ServiceAccount" && apiVersion === "v1" && metadata.name === "default",
  ],
  ["Kubernetes keeps it for a Service, as it will for the Service's copies", isSignedByController],
  ["it is a Helm release record", ({ kind, type }) => kind === "Secret" && type === "helm.sh/release.v1"],
  [
    "it is a service account's token",
    ({ kind, type }) => kind === "Secret" && type === "kubernetes.io/service-account-token",
  ],
  [
    "it is annotated openshift.io/description, as what OpenShift makes in each namespace is",
    ({ metadata }) => metadata.annotations?.["openshift.io/description"] !== undefined,
  ],
  [
    "it is the pull Secret that OpenShift makes for a service account",
    ({ kind, type, metadata }) =>
      kind === "Secret" &&
      type === "kubernetes.io/dockercfg" &&
      ACCOUNT_KEYS.some((key) => metadata.annotations?.[key]),
  ],
  ["it is being deleted", ({ metadata }) => Boolean(metadata.deletionTimestamp)],
];

function isListedByName(object: KubeObject, cluster: Cluster): boolean {
  return optionsOf(cluster).noPropagationNames.some(({ resource, name }) => {
    if (name !== object.metadata.name) return false;
    const [plural = "", ...group] = resource.toLowerCase().split(".");
    const named = cluster.resources.named(plural, group.join("."));
    return named !== undefined && isKind(object, kindOf(named));
  });
}

/** Why this source never propagates, if it does not. */
export function exclusionOf(object: KubeObject, cluster: Cluster): string | undefined {
  if (cluster.isMalformed(object)) return "it is malformed";
  const owner = cluster.ownerOf(object);
  if (owner) return `the pack "${owner.name}" keeps it`;
  if (isListedByName(object, cluster)) return "noPropagationNames lists it";
  const label = optionsOf(cluster).noPropagationLabels.find(
    ({ key, value }) => object.metadata.labels?.[key] === value,
  );
  return label
    ? `it has the label ${label.key}=${label.value}`
    : EXCLUSIONS.find(([, applies]) => applies(object))?.[0];
}
