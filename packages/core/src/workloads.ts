import { type Fields, isFields, itemsOf, valueAt } from "./json.ts";
import { KindMap } from "./kind-map.ts";
import type { Kind, ObjectLike } from "./object.ts";

type Steps = readonly (string | number)[];

const TEMPLATE = ["spec", "template", "spec"];

/** The built-in kinds that hold a pod spec, and where each keeps it. */
export const WORKLOADS: readonly (Kind & { readonly podSpec: Steps })[] = [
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

const podSpecPaths = new KindMap<Steps>();
for (const workload of WORKLOADS) podSpecPaths.set(workload, workload.podSpec);

/** The pod spec of any workload, and the path to it for `deny` and `set`. Nothing for any other object. */
export function podSpecOf<Spec = Fields>(workload: ObjectLike): { spec: NoInfer<Spec>; path: Steps } | undefined {
  const path = podSpecPaths.get({ apiVersion: workload.apiVersion ?? "", kind: workload.kind ?? "" });
  const spec = path && valueAt(workload, path);
  return path && isFields(spec) ? { spec: spec as Spec, path } : undefined;
}

interface Container extends Fields {
  readonly name: string;
  readonly image?: string;
}

/** The init, ordinary and ephemeral containers of any workload, each with its path. */
export function containersOf<T = Container>(workload: ObjectLike): { container: NoInfer<T>; path: Steps }[] {
  const { spec = {}, path = [] } = podSpecOf(workload) ?? {};
  return ["initContainers", "containers", "ephemeralContainers"].flatMap((list) =>
    itemsOf(spec[list]).map((container, i) => ({ container: container as T, path: [...path, list, i] })),
  );
}
