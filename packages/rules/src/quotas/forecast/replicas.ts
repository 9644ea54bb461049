import { type Cluster, type Kind, type KubeObject, valueAt } from "@espalier/core";
import { itemsOf, textOf } from "@espalier/core/helpers";

export const AUTOSCALER: Kind = { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler" };

/** How many there are of something at all times, and how many more on each occasion. What cannot be told is left out. */
export interface Scale {
  readonly steady?: number;
  readonly rollout?: number;
  readonly autoscaler?: number;
  readonly schedule?: number;
}

/** Nothing for a value such as `${REPLICAS}`. */
function countOf(written: unknown, otherwise: number): number | undefined {
  if (written == null) return otherwise;
  return Number.isSafeInteger(written) && Number(written) >= 0 ? Number(written) : undefined;
}

function autoscaledTargets({ metadata, spec }: KubeObject): string[] {
  const [kind, name] = ["kind", "name"].map((field) => textOf(valueAt(spec, ["scaleTargetRef", field])));
  return [`${metadata.namespace}/${kind}/${name}`];
}

function ofReplicated({ kind, metadata, spec }: KubeObject, cluster: Cluster): Scale {
  const written = countOf(spec?.replicas, 1);
  if (written === undefined) return {};
  const [autoscaler] = cluster.find(autoscaledTargets, AUTOSCALER, `${metadata.namespace}/${kind}/${metadata.name}`);
  // An autoscaler leaves alone what has been scaled to zero.
  const range = written > 0 ? autoscaler?.spec : undefined;
  const steady = Math.max(written, countOf(range?.minReplicas, 0) ?? 0);
  const most = Math.max(steady, countOf(range?.maxReplicas, 0) ?? 0);
  return { steady, autoscaler: most - steady, rollout: kind === "Deployment" ? surgeOf(spec?.strategy, steady) : 0 };
}

function surgeOf(strategy: unknown, replicas: number): number {
  if (valueAt(strategy, ["type"]) === "Recreate" || replicas === 0) return 0;
  const written = valueAt(strategy, ["rollingUpdate", "maxSurge"]) ?? "25%";
  const percent = /^(\d{1,6})%$/.exec(textOf(written))?.[1];
  const surge = percent ? Math.ceil((replicas * Number(percent)) / 100) : (countOf(written, 0) ?? 0);
  return Math.min(surge, replicas);
}

function runningAtOnce(spec: unknown): number | undefined {
  if (valueAt(spec, ["suspend"]) === true) return 0;
  const parallelism = countOf(valueAt(spec, ["parallelism"]), 1);
  return parallelism && Math.min(parallelism, countOf(valueAt(spec, ["completions"]), parallelism) ?? parallelism);
}

function isFinished({ status }: KubeObject): boolean {
  const hasEnded = (condition: unknown) =>
    ["Complete", "Failed"].includes(textOf(valueAt(condition, ["type"]))) && valueAt(condition, ["status"]) === "True";
  return itemsOf(status?.conditions).some(hasEnded);
}

/** How many pods a workload runs. Nothing for an object that makes none. */
export function replicasOf(workload: KubeObject, cluster: Cluster): Scale | undefined {
  const { kind, spec } = workload;
  switch (`${cluster.resources.of(workload)?.group}/${kind}`) {
    case "apps/Deployment":
    case "apps/ReplicaSet":
    case "apps/StatefulSet":
    case "/ReplicationController":
      return ofReplicated(workload, cluster);
    case "batch/Job":
      return { steady: isFinished(workload) ? 0 : runningAtOnce(spec) };
    case "batch/CronJob":
      return { schedule: spec?.suspend === true ? 0 : runningAtOnce(valueAt(spec, ["jobTemplate", "spec"])) };
    case "apps/DaemonSet":
      return {};
    default:
      return undefined;
  }
}
