import { type Cluster, derive, type Fields, isKind, type KubeObject, valueAt, withValue } from "@espalier/core";
import { compareText, textOf } from "@espalier/core/helpers";
import type { Classes, Constraint } from "./constraint.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { PRIORITY, PRIORITY_CLASSES } from "./constraints/priority-class.ts";

export function isDefault(object: KubeObject, { defaultFlags }: Classes): boolean {
  return defaultFlags.some(({ path, value }) => valueAt(object, path) === value);
}

/** Of several defaults, which a race can make, the API server takes the one with the lowest value, or else the newest. */
function defaultAmong(objects: readonly KubeObject[], classes: Classes): KubeObject | undefined {
  const byValue = (a: KubeObject, b: KubeObject) => Number(a.value) - Number(b.value);
  const madeAt = ({ metadata }: KubeObject) => textOf(metadata.creationTimestamp);
  const defaults = objects.filter((object) => isDefault(object, classes));
  return defaults.sort(
    (a, b) => byValue(a, b) || compareText(madeAt(b), madeAt(a)) || compareText(a.metadata.name, b.metadata.name),
  )[0];
}

const DEFAULTS = new Map(
  CONSTRAINTS.flatMap(({ classes }) => classes ?? []).map((classes) => [
    classes,
    derive((cluster) => defaultAmong(cluster.objects(classes.kind).values(), classes)),
  ]),
);

export function clusterDefaultOf(classes: Classes, cluster: Cluster): KubeObject | undefined {
  return DEFAULTS.get(classes)?.(cluster);
}

/** The cluster's default among the classes of a kind, such as `StorageClass`. */
function clusterDefaultClass(kind: string, cluster: Cluster): KubeObject | undefined {
  const classes = [...DEFAULTS.keys()].find((each) => each.kind.kind === kind);
  return classes && clusterDefaultOf(classes, cluster);
}

/** The priority class that the API server gives to a pod that names none. */
export function globalDefaultOf(cluster: Cluster): KubeObject | undefined {
  return clusterDefaultOf(PRIORITY_CLASSES, cluster);
}

/** The fields that go with a class's name, or with no class. */
export function fieldsAlongWith(chosen: KubeObject | undefined, { defaulting }: Constraint): Fields {
  const along = defaulting?.alongWith ?? [];
  return Object.fromEntries(along.map(({ field, from, otherwise }) => [field, chosen?.[from] ?? otherwise]));
}

/** The fields that the API server's priority admission sets, for a class or for none. */
export function priorityFields(priorityClass: KubeObject | undefined): Fields {
  return { priorityClassName: priorityClass?.metadata.name, ...fieldsAlongWith(priorityClass, PRIORITY) };
}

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
