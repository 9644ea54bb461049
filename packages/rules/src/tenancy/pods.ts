import type { JudgedField } from "./constraint.ts";

// What Kubernetes makes of a pod spec, so that a template gets the verdict that its pods will.

export const PULL_POLICIES: readonly string[] = ["Always", "IfNotPresent", "Never"];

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
