import type { KubeObject, StringMap } from "@espalier/core";

/**
 * By these keys a deployment tool knows its own objects, and a tool that replicates takes its orders. On a copy they would
 * have the one prune or fight over the copy, and the other overwrite it or spread it further.
 */
export const TRACKING_KEYS: Readonly<Record<"labels" | "annotations", readonly string[]>> = {
  labels: [
    "app.kubernetes.io/instance",
    "applyset.kubernetes.io/id",
    "applyset.kubernetes.io/part-of",
    "argocd.argoproj.io/instance",
    "configsync.gke.io/declared-version",
    "helm.toolkit.fluxcd.io/name",
    "helm.toolkit.fluxcd.io/namespace",
    "kapp.k14s.io/app",
    "kapp.k14s.io/association",
    "kustomize.toolkit.fluxcd.io/name",
    "kustomize.toolkit.fluxcd.io/namespace",
  ],
  annotations: [
    "applyset.kubernetes.io/additional-namespaces",
    "applyset.kubernetes.io/contains-group-kinds",
    "applyset.kubernetes.io/tooling",
    "argocd.argoproj.io/installation-id",
    "argocd.argoproj.io/tracking-id",
    "config.k8s.io/owning-inventory",
    "configmanagement.gke.io/cluster-name",
    "configmanagement.gke.io/declared-config",
    "configmanagement.gke.io/managed",
    "configmanagement.gke.io/source-path",
    "configmanagement.gke.io/token",
    "configsync.gke.io/declared-fields",
    "configsync.gke.io/git-context",
    "configsync.gke.io/manager",
    "configsync.gke.io/resource-id",
    "kapp.k14s.io/identity",
    "kapp.k14s.io/original",
    "kapp.k14s.io/original-diff",
    "kapp.k14s.io/original-diff-full",
    "kapp.k14s.io/original-diff-md5",
    "kubectl.kubernetes.io/last-applied-configuration",
    "kustomize.toolkit.fluxcd.io/checksum",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace",
    "reflector.v1.k8s.emberstack.com/annotation-filter",
    "reflector.v1.k8s.emberstack.com/auto-reflects",
    "reflector.v1.k8s.emberstack.com/label-filter",
    "reflector.v1.k8s.emberstack.com/reflected-at",
    "reflector.v1.k8s.emberstack.com/reflected-version",
    "reflector.v1.k8s.emberstack.com/reflection-allowed",
    "reflector.v1.k8s.emberstack.com/reflection-allowed-namespaces",
    "reflector.v1.k8s.emberstack.com/reflection-allowed-namespaces-selector",
    "reflector.v1.k8s.emberstack.com/reflection-auto-enabled",
    "reflector.v1.k8s.emberstack.com/reflection-auto-namespaces",
    "reflector.v1.k8s.emberstack.com/reflection-auto-namespaces-selector",
    "reflector.v1.k8s.emberstack.com/reflects",
    "replicator.v1.mittwald.de/keep-owner-references",
    "replicator.v1.mittwald.de/replicate-from",
    "replicator.v1.mittwald.de/replicate-to",
    "replicator.v1.mittwald.de/replicate-to-matching",
    "replicator.v1.mittwald.de/replicated-at",
    "replicator.v1.mittwald.de/replicated-from-source",
    "replicator.v1.mittwald.de/replicated-from-version",
    "replicator.v1.mittwald.de/replicated-keys",
    "replicator.v1.mittwald.de/replication-allowed",
    "replicator.v1.mittwald.de/replication-allowed-namespaces",
    "replicator.v1.mittwald.de/strip-annotations",
    "replicator.v1.mittwald.de/strip-labels",
  ],
};

/** A source's labels or annotations without the tracking keys, and without those that `drops` names. */
export function copiedKeys(
  { metadata }: KubeObject,
  field: "labels" | "annotations",
  drops: (key: string) => boolean = () => false,
): StringMap {
  const entries = Object.entries(metadata[field] ?? {});
  return Object.fromEntries(entries.filter(([key]) => !TRACKING_KEYS[field].includes(key) && !drops(key)));
}
