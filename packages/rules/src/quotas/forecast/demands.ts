import {
  applyPatch,
  type Cluster,
  type Engine,
  isKind,
  type Kind,
  type KubeObject,
  podSpecOf,
  valueAt,
  WORKLOADS,
  withValue,
} from "@espalier/core";
import { isFields, itemsOf, textOf } from "@espalier/core/helpers";
import { globalDefaultOf, withDefaultClass } from "../../tenancy/classes.ts";
import { CLAIM, POD } from "../keys.ts";
import { withResourceDefaults } from "../pod-resources.ts";
import { replicasOf, type Scale } from "./replicas.ts";

/** When a demand is made. Only the steady ones have to fit at all times. */
export type Occasion = keyof Scale;

/** Something that an object makes Kubernetes charge: itself, or what its controller makes. */
export interface Demand {
  readonly source: KubeObject;
  readonly charged: KubeObject;
  readonly scale: Scale;
}

const REPLICA_SET: Kind = { apiVersion: "apps/v1", kind: "ReplicaSet" };
const DEPLOYMENT: Kind = { apiVersion: "apps/v1", kind: "Deployment" };
const JOB: Kind = { apiVersion: "batch/v1", kind: "Job" };
const ONCE: Scale = { steady: 1 };

/** The kinds that say what pods there will be. A PodTemplate makes none. */
export const POD_MAKERS: readonly Kind[] = WORKLOADS.filter(({ kind }) => kind !== "PodTemplate");

/** The workload in the cluster that has made this object, if any. */
function makerOf({ metadata }: KubeObject, cluster: Cluster): KubeObject | undefined {
  const owner = metadata.ownerReferences?.find((reference) => valueAt(reference, ["controller"]) === true);
  if (!owner || !POD_MAKERS.some((kind) => isKind(owner, kind))) return undefined;
  const maker = cluster.get(owner, owner.name, metadata.namespace);
  const suffix = `-${metadata.labels?.["pod-template-hash"]}`;
  if (maker || !isKind(owner, REPLICA_SET) || !owner.name.endsWith(suffix)) return maker;
  // A dump of pods need not hold the ReplicaSets between them and their Deployment.
  return cluster.get(DEPLOYMENT, owner.name.slice(0, -suffix.length), metadata.namespace);
}

/** A workload is counted or what it has made is, never both. A DaemonSet's and a CronJob's are counted as they stand. */
function isCountedWithItsMaker(object: KubeObject, cluster: Cluster): boolean {
  const maker = makerOf(object, cluster);
  return maker !== undefined && replicasOf(maker, cluster)?.steady !== undefined;
}

/** The object as it would be stored, with the defaults of the API server and of its tenants. */
function asStored(object: KubeObject, engine: Engine): KubeObject {
  const { cluster } = engine;
  if (object.metadata.uid !== undefined || !(isKind(object, POD) || isKind(object, CLAIM))) return object;
  let filled = withDefaultClass(object, cluster);
  if (isKind(object, POD)) {
    const className = object.spec?.priorityClassName || globalDefaultOf(cluster)?.metadata.name;
    const spec = withResourceDefaults(object.spec, object.metadata.namespace ?? "", cluster);
    filled = withValue({ ...object, spec }, ["spec", "priorityClassName"], className);
  }
  return applyPatch(filled, engine.admit({ operation: "CREATE", object: filled }, { can: () => true }).patch);
}

function madeFrom(template: unknown, kind: Kind, name: string, { metadata }: KubeObject): KubeObject {
  const [spec, annotations] = [valueAt(template, ["spec"]), valueAt(template, ["metadata", "annotations"])];
  const made = { ...kind, metadata: { name, namespace: metadata.namespace }, spec: isFields(spec) ? spec : {} };
  return withValue(made, ["metadata", "annotations"], annotations);
}

/** The claims that go with each pod, less those that the cluster has already. */
function claimsOf(source: KubeObject, pod: KubeObject, scale: Scale, cluster: Cluster): Omit<Demand, "source">[] {
  const { name, namespace = "" } = source.metadata;
  const existing = [...cluster.objects(CLAIM).inNamespace(namespace).keys()];
  const less = (count: number): Scale =>
    scale.steady === undefined ? scale : { ...scale, steady: Math.max(scale.steady - count, 0) };
  const ofSet = itemsOf(source.spec?.volumeClaimTemplates).map((template) => {
    const start = `${textOf(valueAt(template, ["metadata", "name"]))}-${name}-`;
    const made = existing.filter((claim) => claim.startsWith(start) && /^\d+$/.test(claim.slice(start.length)));
    return { charged: madeFrom(template, CLAIM, name, source), scale: less(made.length) };
  });
  const ofVolumes = itemsOf(pod.spec?.volumes).flatMap((volume) => {
    const template = valueAt(volume, ["ephemeral", "volumeClaimTemplate"]);
    const end = `-${textOf(valueAt(volume, ["name"]))}`;
    const made = existing.filter((claim) => claim.startsWith(`${name}-`) && claim.endsWith(end));
    return template ? [{ charged: madeFrom(template, CLAIM, name, source), scale: less(made.length) }] : [];
  });
  return [...ofSet, ...ofVolumes];
}

function chargesOf(source: KubeObject, cluster: Cluster): Omit<Demand, "source">[] {
  const { name } = source.metadata;
  const itself = { charged: source, scale: ONCE };
  if (isKind(source, POD)) return [itself, ...claimsOf(source, source, ONCE, cluster)];
  const scale = replicasOf(source, cluster);
  if (!scale) return [itself];
  const pod = madeFrom(podSpecOf(source), POD, name, source);
  const between = {
    Deployment: [{ charged: madeFrom({}, REPLICA_SET, name, source), scale: { steady: 1, rollout: 1 } }],
    CronJob: [{ charged: madeFrom({}, JOB, name, source), scale: { schedule: 1 } }],
  }[source.kind];
  return [itself, ...(between ?? []), { charged: pod, scale }, ...claimsOf(source, pod, scale, cluster)];
}

/** All that the objects of these kinds in a namespace ask for. */
export function demandsIn(namespace: string, kinds: readonly Kind[], engine: Engine): Demand[] {
  const { cluster } = engine;
  return kinds
    .flatMap((kind) => [...cluster.objects(kind).inNamespace(namespace).values()])
    .filter((source) => !isCountedWithItsMaker(source, cluster))
    .flatMap((source) =>
      chargesOf(source, cluster).map(({ charged, scale }) => ({ source, scale, charged: asStored(charged, engine) })),
    );
}
