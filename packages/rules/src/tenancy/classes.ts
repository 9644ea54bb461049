import { type Cluster, compareText, derive, type Kind, type KubeObject } from "@espalier/core";

/** A kind of class, and how one of its objects says that it is the cluster's default. */
export interface ClassKind {
  readonly kind: Kind;
  readonly defaultFlags: readonly (readonly string[])[];
  readonly isDefault: (object: KubeObject) => boolean;
}

export const PRIORITY_CLASS: ClassKind = {
  kind: { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" },
  defaultFlags: [["globalDefault"]],
  isDefault: ({ globalDefault }) => globalDefault === true,
};

function annotated(kind: Kind, ...keys: string[]): ClassKind {
  return {
    kind,
    defaultFlags: keys.map((key) => ["metadata", "annotations", key]),
    isDefault: ({ metadata }) => keys.some((key) => metadata.annotations?.[key] === "true"),
  };
}

export const STORAGE_CLASS: ClassKind = annotated(
  { apiVersion: "storage.k8s.io/v1", kind: "StorageClass" },
  "storageclass.kubernetes.io/is-default-class",
  "storageclass.beta.kubernetes.io/is-default-class",
);

export const INGRESS_CLASS: ClassKind = annotated(
  { apiVersion: "networking.k8s.io/v1", kind: "IngressClass" },
  "ingressclass.kubernetes.io/is-default-class",
);

export const RUNTIME_CLASS: ClassKind = {
  kind: { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass" },
  defaultFlags: [],
  isDefault: () => false,
};

/** Of several defaults, which a race can make, the API server takes the one with the lowest value. */
export function defaultAmong(classes: readonly KubeObject[], { isDefault }: ClassKind): KubeObject | undefined {
  const byValue = (a: KubeObject, b: KubeObject) => Number(a.value) - Number(b.value);
  return classes.filter(isDefault).sort((a, b) => byValue(a, b) || compareText(a.metadata.name, b.metadata.name))[0];
}

/** The priority class that the API server gives to a pod that names none. */
export const globalDefaultOf: (cluster: Cluster) => KubeObject | undefined = derive([PRIORITY_CLASS.kind], (cluster) =>
  defaultAmong(cluster.objects(PRIORITY_CLASS.kind).values(), PRIORITY_CLASS),
);

/** The fields that the API server's priority admission sets, for a class or for none. */
export function priorityFields(priorityClass: KubeObject | undefined): Record<string, unknown> {
  return {
    priorityClassName: priorityClass?.metadata.name,
    priority: priorityClass?.value ?? 0,
    preemptionPolicy: priorityClass?.preemptionPolicy ?? "PreemptLowerPriority",
  };
}
