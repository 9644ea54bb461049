import type { KubeObject, StringMap } from "@espalier/core";

/** By these keys a deployment tool knows its own objects. On a copy they would have it prune or fight over the copy. */
export const TRACKING_KEYS: Readonly<Record<"labels" | "annotations", readonly string[]>> = {
  labels: [
    "app.kubernetes.io/instance",
    "argocd.argoproj.io/instance",
    "helm.toolkit.fluxcd.io/name",
    "helm.toolkit.fluxcd.io/namespace",
    "kustomize.toolkit.fluxcd.io/name",
    "kustomize.toolkit.fluxcd.io/namespace",
  ],
  annotations: [
    "argocd.argoproj.io/installation-id",
    "argocd.argoproj.io/tracking-id",
    "kubectl.kubernetes.io/last-applied-configuration",
    "kustomize.toolkit.fluxcd.io/checksum",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace",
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
