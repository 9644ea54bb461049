import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AdmissionRequest, Fields, KubeObject } from "espalier";
import {
  anchor,
  clusterConfiguration,
  deployment,
  hierarchy,
  namespace,
  object,
  pod,
  priorityClass,
  quota,
  secret,
  tenant,
} from "espalier/testkit";
import { engineOf, parsed, times } from "./clusters.ts";
import { type Batch, once, over } from "./measure.ts";
import { ESPALIER, run, SCRATCH } from "./processes.ts";

// Clusters and files of any size, and the ways to put them to work.

const SECRETS = clusterConfiguration([{ resource: "secrets", mode: "Propagate" }]);

export const flat = (size: number): KubeObject[] => [
  SECRETS,
  ...hierarchy(times(size, (i) => `root/n${i}`)),
  secret("root/shared"),
];
export const chain = (size: number): KubeObject[] => [
  SECRETS,
  ...hierarchy(["other", times(size, (i) => `n${i}`).join("/")]),
  secret("n0/shared"),
];
export const crowded = (size: number): KubeObject[] => [
  SECRETS,
  ...hierarchy("root/child"),
  ...times(size, (i) => secret(`root/s${i}`)),
];

export function excepted(size: number): KubeObject[] {
  const exceptions = times(size, (i) => ({
    subtrees: [i % 2 ? `root/n${i}` : `root/n${i}-*`],
    mode: "Remove" as const,
  }));
  return [...flat(1000), clusterConfiguration([{ resource: "secrets", mode: "Propagate", exceptions }])];
}

export function admitting(objects: readonly object[], request: (i: number) => AdmissionRequest, count = 200): Batch {
  const engine = engineOf(objects);
  return over(times(count, request).map(parsed), (each) => engine.admit(each, { can: () => true }));
}

export const creating = (objects: readonly object[], make: (i: number) => object, count?: number): Batch =>
  admitting(objects, (i) => ({ operation: "CREATE", object: make(i) }), count);

export const planning = (objects: readonly object[]): Batch => once(() => engineOf(objects).plan());

export function withList(size: number, priorityClasses: object): Batch {
  const classes = times(size, (i) => priorityClass(`batch-${i}`, i, { labels: { tier: i % 2 ? "low" : "high" } }));
  const objects = [...classes, tenant("oil", { priorityClasses }), ...hierarchy("root/app", { root: "oil" })];
  return creating(objects, (i) => pod("app/web", { priorityClassName: `batch-${i % size}` }));
}

export function ingress(ref: string, host: string): KubeObject {
  return object("networking.k8s.io/v1", "Ingress", ref, {
    spec: { rules: [{ host, http: { paths: [{ path: "/" }] } }] },
  });
}

/** One tenant that has every namespace, with an Ingress in each. */
export function restricted(size: number): KubeObject[] {
  const spec = { namespaceOptions: { quota: 2 * size }, ingressOptions: { hostnameCollisionScope: "Tenant" } };
  const names = times(size, (i) => `n${i}`);
  return [
    tenant("oil", spec),
    ...names.flatMap((name) => [namespace(name, { tenant: "oil" }), ingress(`${name}/web`, `${name}.test`)]),
  ];
}

export const EVERY_POD_RULE: Fields = {
  imagePullPolicies: ["Always"],
  rules: [
    {
      enforce: {
        workloads: { registries: [{ exp: "/old/" }], qosClasses: ["Burstable"], schedulers: [{ exact: ["greedy"] }] },
      },
    },
  ],
};

export function file(name: string, objects: readonly object[]): string {
  const path = join(SCRATCH, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, objects.map((object) => JSON.stringify(object)).join("\n---\n"));
  return path;
}

export const command = (...args: string[]): Batch => once(() => run([...ESPALIER, ...args]));

export const anchors = (size: number): KubeObject[] => times(size, (i) => anchor(`root/a${i}`));
export const chainOfAnchors = (size: number): KubeObject[] => [
  namespace("n0"),
  ...times(size, (i) => anchor(`n${i}/n${i + 1}`)),
];
export const limited = (size: number): KubeObject[] => [
  ...hierarchy(times(size, (i) => `root/n${i}`)),
  quota("root/q", { pods: 10 * size }),
  ...times(size, (i) => deployment(`n${i}/web`)),
];

/** Overlays of one base, each for its own namespace. */
export function overlays(size: number): string {
  const kustomization = (fields: object) => [
    { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", ...fields },
  ];
  file(`k${size}/base/web.yaml`, [deployment("web")]);
  file(`k${size}/base/kustomization.yaml`, kustomization({ resources: ["web.yaml"] }));
  for (let i = 0; i < size; i++)
    file(`k${size}/o${i}/kustomization.yaml`, kustomization({ namespace: `n${i}`, resources: ["../base"] }));
  return dirname(
    file(`k${size}/tenant.yaml`, [tenant("oil"), ...times(size, (i) => namespace(`n${i}`, { tenant: "oil" }))]),
  );
}
