import { type Kind, type KubeObject, valueAt } from "@espalier/core";
import { itemsOf } from "@espalier/core/helpers";
import { parseQuantity } from "../quantity.ts";
import type { JudgedField } from "./constraint.ts";

// What Kubernetes makes of a pod spec, so that a template gets the verdict that its pods will.

export const PULL_POLICIES: readonly string[] = ["Always", "IfNotPresent", "Never"];
export const LIMIT_RANGE: Kind = { apiVersion: "v1", kind: "LimitRange" };

export const CONTAINER_IMAGES: readonly JudgedField[] = ["initContainers", "containers", "ephemeralContainers"].map(
  (list) => ({
    path: [list, "*", "image"],
    target: `pod/${list.toLowerCase()}`,
    pullPolicy: "imagePullPolicy",
  }),
);

export const IMAGES: readonly JudgedField[] = [
  ...CONTAINER_IMAGES,
  { path: ["volumes", "*", "image", "reference"], isOptional: true, target: "pod/volumes", pullPolicy: "pullPolicy" },
];

export function defaultPullPolicy(image: string): string {
  const [, tag, digest] = /^[^@]*?(?::([^:/@]*))?(@.*)?$/.exec(image) ?? [];
  return tag === "latest" || (!tag && !digest) ? "Always" : "IfNotPresent";
}

const QOS_RESOURCES = ["cpu", "memory"];

/** A missing request takes the limit, and then the namespace's LimitRanges fill in what is still missing. */
function amountsOf(resources: unknown, name: string, defaults: readonly unknown[]): { request: bigint; limit: bigint } {
  const fromRange = (...fields: string[]) =>
    defaults.flatMap((item) => fields.flatMap((field) => valueAt(item, [field, name]) ?? []))[0];
  const written = valueAt(resources, ["limits", name]);
  const request =
    valueAt(resources, ["requests", name]) ?? written ?? fromRange("defaultRequest", "default", "max", "min");
  return { request: parseQuantity(request) ?? 0n, limit: parseQuantity(written ?? fromRange("default", "max")) ?? 0n };
}

export function qosClassOf(spec: unknown, limitRanges: readonly KubeObject[]): string {
  const defaults = limitRanges
    .flatMap((range) => itemsOf(range.spec?.limits))
    .filter((item) => valueAt(item, ["type"]) === "Container");
  const ofPod = QOS_RESOURCES.map((name) => amountsOf(valueAt(spec, ["resources"]), name, []));
  const containers = ["initContainers", "containers"].flatMap((list) => itemsOf(valueAt(spec, [list])));
  const ofContainers = containers.flatMap((container) =>
    QOS_RESOURCES.map((name) => amountsOf(valueAt(container, ["resources"]), name, defaults)),
  );

  const isSet = ({ request, limit }: { request: bigint; limit: bigint }) => request > 0n || limit > 0n;
  const amounts = ofPod.some(isSet) ? ofPod : ofContainers;
  if (!amounts.some(isSet)) return "BestEffort";
  return amounts.every(({ request, limit }) => limit > 0n && request === limit) ? "Guaranteed" : "Burstable";
}
