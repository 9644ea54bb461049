import { type Cluster, isKind, type Kind, type KubeObject } from "@espalier/core";
import { isFields, quote } from "@espalier/core/helpers";
import { globalDefaultOf, priorityFields } from "@espalier/rules";

const PRIORITY_CLASS: Kind = { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" };
const POD: Kind = { apiVersion: "v1", kind: "Pod" };

export const SYSTEM_CLASSES: readonly KubeObject[] = [
  { ...PRIORITY_CLASS, metadata: { name: "system-cluster-critical" }, value: 2_000_000_000 },
  { ...PRIORITY_CLASS, metadata: { name: "system-node-critical" }, value: 2_000_001_000 },
];

export interface PriorityRefusal {
  readonly message: string;
  readonly path: string;
  readonly isMissingClass: boolean;
}

/** Kubernetes' priority admission: the pod as it leaves it, and why it refuses the pod if it does. */
export function admitPriority(pod: KubeObject, cluster: Cluster): { pod: KubeObject; refusal?: PriorityRefusal } {
  const { spec } = pod;
  const name = spec?.priorityClassName ?? "";
  if (!isKind(pod, POD) || !isFields(spec) || typeof name !== "string") return { pod };
  const chosen = name === "" ? globalDefaultOf(cluster) : cluster.get(PRIORITY_CLASS, name);
  if (name !== "" && !chosen) {
    const message = `no PriorityClass with name ${quote(name)} was found`;
    return { pod, refusal: { message, path: "/spec/priorityClassName", isMissingClass: true } };
  }
  const { priorityClassName, ...computed } = priorityFields(chosen);
  const resolved = {
    ...pod,
    spec: { ...spec, ...computed, ...(priorityClassName !== undefined && { priorityClassName }) },
  };
  const field = Object.keys(computed).find((key) => spec[key] != null && spec[key] !== computed[key]);
  if (field === undefined) return { pod: resolved };
  const message = `spec.${field} must not be provided: the priority admission computed ${computed[field]}`;
  return { pod: resolved, refusal: { message, path: `/spec/${field}`, isMissingClass: false } };
}

export function isPriorityClass(object: KubeObject): boolean {
  return isKind(object, PRIORITY_CLASS);
}
