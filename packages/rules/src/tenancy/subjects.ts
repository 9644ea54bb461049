import { itemsOf, type Kind, type KubeObject, type Match, type MutateContext, valueAt } from "@espalier/core";
import {
  type ClassKind,
  INGRESS_CLASS,
  PRIORITY_CLASS,
  priorityFields,
  RUNTIME_CLASS,
  STORAGE_CLASS,
} from "./classes.ts";

type Steps = readonly (string | number)[];

/** One place where an object names a class or a registry. */
export interface Use {
  /** What the allowlists judge. Empty if nothing is named. Anything but a string is malformed. */
  readonly name: unknown;
  /** The field as it is written, by which an update is seen to change it. */
  readonly written: unknown;
  readonly steps: Steps;
}

/** Something that a tenant can restrict. One mechanism serves every row. */
export interface Subject {
  readonly id: string;
  readonly noun: string;
  /** Where a Tenant keeps the list, the newest spelling first. */
  readonly fields: readonly Steps[];
  readonly classKind?: ClassKind;
  readonly match: readonly Match[];
  /** Whether an object that names nothing is denied. */
  readonly required: boolean;
  readonly uses: (object: KubeObject) => readonly Use[];
  /** The kind that gets a tenant's default, and how it is written there. */
  readonly defaulting?: {
    readonly kind: string;
    readonly onUpdate?: boolean;
    readonly apply: (context: MutateContext, chosen: KubeObject, steps: Steps) => void;
  };
}

const TEMPLATE = ["spec", "template", "spec"];

/** Where each built-in workload keeps its pod spec. */
const WORKLOADS: readonly (Kind & { podSpec: Steps })[] = [
  { apiVersion: "v1", kind: "Pod", podSpec: ["spec"] },
  { apiVersion: "v1", kind: "PodTemplate", podSpec: ["template", "spec"] },
  { apiVersion: "v1", kind: "ReplicationController", podSpec: TEMPLATE },
  { apiVersion: "apps/v1", kind: "DaemonSet", podSpec: TEMPLATE },
  { apiVersion: "apps/v1", kind: "Deployment", podSpec: TEMPLATE },
  { apiVersion: "apps/v1", kind: "ReplicaSet", podSpec: TEMPLATE },
  { apiVersion: "apps/v1", kind: "StatefulSet", podSpec: TEMPLATE },
  { apiVersion: "batch/v1", kind: "Job", podSpec: TEMPLATE },
  { apiVersion: "batch/v1", kind: "CronJob", podSpec: ["spec", "jobTemplate", ...TEMPLATE] },
];

/** The steps to a field of the pod spec, by workload. */
function inPodSpec(...field: string[]): (object: KubeObject) => Steps {
  const byKind = new Map(WORKLOADS.map(({ kind, podSpec }) => [kind, [...podSpec, ...field]]));
  return ({ kind }) => byKind.get(kind) ?? [];
}

function useAt(object: KubeObject, steps: Steps): Use {
  const written = valueAt(object, steps) ?? undefined;
  return { name: written ?? "", written, steps };
}

function podField(field: string): Subject["uses"] {
  const stepsIn = inPodSpec(field);
  return (object) => [useAt(object, stepsIn(object))];
}

/** A class that an older annotation can name too. Controllers honour either, so each that is set is judged. */
function fieldOrAnnotation(field: string, annotation: string): Subject["uses"] {
  return (object) => {
    const uses = [useAt(object, ["spec", field]), useAt(object, ["metadata", "annotations", annotation])];
    const set = uses.filter(({ written }) => written !== undefined);
    return set.length > 0 ? set : uses.slice(0, 1);
  };
}

const podSpecOf = inPodSpec();

/** The registry is the text before an image's first `/`. */
function registryAt(object: KubeObject, steps: Steps): Use {
  const use = useAt(object, steps);
  return typeof use.name === "string" ? { ...use, name: use.name.slice(0, Math.max(use.name.indexOf("/"), 0)) } : use;
}

function registries(object: KubeObject): Use[] {
  const each = (list: string, ...field: string[]) => {
    const steps = [...podSpecOf(object), list];
    return itemsOf(valueAt(object, steps)).map((_, i) => [...steps, i, ...field]);
  };
  const ofContainers = ["initContainers", "containers", "ephemeralContainers"].flatMap((list) => each(list, "image"));
  // An image volume without a reference pulls nothing.
  const ofVolumes = each("volumes", "image", "reference").filter((steps) => valueAt(object, steps));
  return [...ofContainers, ...ofVolumes].map((steps) => registryAt(object, steps));
}

const setName = ({ set }: MutateContext, chosen: KubeObject, steps: Steps) => set(steps, chosen.metadata.name);

export const PRIORITY: Subject = {
  id: "tenancy/priority-class",
  noun: "priority class",
  fields: [["spec", "priorityClasses"]],
  classKind: PRIORITY_CLASS,
  match: [{ kinds: WORKLOADS }],
  required: false,
  uses: podField("priorityClassName"),
  defaulting: {
    kind: "Pod",
    // The API server has already set all three, and refuses a pod in which they disagree.
    apply({ set }, chosen) {
      for (const [field, value] of Object.entries(priorityFields(chosen))) set(["spec", field], value);
    },
  },
};

export const SUBJECTS: readonly Subject[] = [
  PRIORITY,
  {
    id: "tenancy/runtime-class",
    noun: "runtime class",
    fields: [["spec", "runtimeClasses"]],
    classKind: RUNTIME_CLASS,
    match: [{ kinds: WORKLOADS }],
    required: false,
    uses: podField("runtimeClassName"),
    defaulting: { kind: "Pod", apply: setName },
  },
  {
    id: "tenancy/storage-class",
    noun: "storage class",
    fields: [["spec", "storageClasses"]],
    classKind: STORAGE_CLASS,
    match: [{ kinds: [{ apiVersion: "v1", kind: "PersistentVolumeClaim" }], subresources: ["status"] }],
    required: true,
    uses: fieldOrAnnotation("storageClassName", "volume.beta.kubernetes.io/storage-class"),
    defaulting: { kind: "PersistentVolumeClaim", apply: setName },
  },
  {
    id: "tenancy/ingress-class",
    noun: "ingress class",
    fields: [
      ["spec", "ingressOptions", "allowedClasses"],
      ["spec", "ingressClasses"],
    ],
    classKind: INGRESS_CLASS,
    match: [{ kinds: [{ apiVersion: "networking.k8s.io/v1", kind: "Ingress" }], subresources: ["status"] }],
    required: true,
    uses: fieldOrAnnotation("ingressClassName", "kubernetes.io/ingress.class"),
    defaulting: { kind: "Ingress", onUpdate: true, apply: setName },
  },
  {
    id: "tenancy/container-registry",
    noun: "registry",
    fields: [["spec", "containerRegistries"]],
    match: [{ kinds: WORKLOADS }, { kinds: ["Pod"], operations: ["UPDATE"], subresources: ["ephemeralcontainers"] }],
    required: true,
    uses: registries,
  },
];
