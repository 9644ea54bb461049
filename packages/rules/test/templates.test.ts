import { deployment, MemoryCluster, namespace, object, pod, tenant } from "espalier/testkit";
import { expect, test } from "vitest";

const storageClass = (name, isDefault) =>
  object("storage.k8s.io/v1", "StorageClass", name, {
    annotations: { "storageclass.kubernetes.io/is-default-class": `${isDefault}` },
  });
const clusterOf = (spec, ...more) =>
  new MemoryCluster({ objects: [tenant("shop", spec), namespace("shop", { tenant: "shop" }), ...more] });
const ephemeral = (spec) => ({ volumes: [{ name: "scratch", ephemeral: { volumeClaimTemplate: { spec } } }] });

const HOLDERS = {
  claim: (spec) => object("v1", "PersistentVolumeClaim", "shop/a", { spec }),
  statefulSet: (spec) => object("apps/v1", "StatefulSet", "shop/a", { spec: { volumeClaimTemplates: [{ spec }] } }),
  pod: (spec) => pod("shop/a", ephemeral(spec)),
  deployment: (spec) => deployment("shop/a", ephemeral(spec)),
};

test.each([
  ["an allowed class", { storageClassName: "fast" }, { allowed: ["fast"] }, false, true],
  ["another class", { storageClassName: "usual" }, { allowed: ["fast"] }, false, false],
  ["no class, and no default", {}, { allowed: ["fast"] }, false, false],
  ["no class, and the cluster's default allowed", {}, { allowed: ["usual"] }, true, true],
  ["no class, and the cluster's default not allowed", {}, { allowed: ["fast"] }, true, false],
  ["no class, and the tenant's default", {}, { default: "fast" }, true, true],
  [
    "the cluster's default, which the tenant's replaces",
    { storageClassName: "usual" },
    { default: "fast" },
    true,
    true,
  ],
  ["the empty class", { storageClassName: "" }, { default: "fast" }, true, false],
])("with %s, a template gets the verdict of its claims", (_what, spec, storageClasses, hasDefault, allowed) => {
  for (const [holder, make] of Object.entries(HOLDERS)) {
    const cluster = clusterOf({ storageClasses }, storageClass("usual", hasDefault), storageClass("fast", false));
    expect(cluster.create(make(spec)).allowed, holder).toBe(allowed);
  }
});

test("an Ingress gets the cluster's default class before it is judged", () => {
  const annotations = { "ingressclass.kubernetes.io/is-default-class": "true" };
  const cluster = clusterOf(
    { ingressOptions: { allowedClasses: { allowed: ["edge"] } } },
    object("networking.k8s.io/v1", "IngressClass", "edge", { annotations }),
  );
  expect(cluster.create(object("networking.k8s.io/v1", "Ingress", "shop/a", { spec: {} })).allowed).toBe(true);
  expect(cluster.list("Ingress")[0].spec.ingressClassName).toBe("edge");
});

test("a placeholder image passes in a template, and never in a pod", () => {
  const cluster = clusterOf({ containerRegistries: { allowed: ["registry.example.com"] } });
  const spec = { containers: [{ name: "proxy", image: "auto" }] };
  expect([cluster.create(deployment("shop/a", spec)).code, cluster.create(pod("shop/a", spec)).code]).toEqual([
    200, 403,
  ]);
});
