import { readFileSync } from "node:fs";
import { createEngine, describeTarget, targetOf, withValue } from "espalier";
import { planImport, standardPacks, webhookRules } from "espalier/rules";
import {
  clusterConfiguration,
  configMap,
  deployment,
  hierarchy,
  MemoryCluster,
  namespace,
  object,
  pod,
  priorityClass,
  role,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";

const ORIGIN = "hnc.x-k8s.io/inherited-from";
const RBAC = "rbac.authorization.k8s.io";
const resources = [{ group: "example.com", version: "v1", kind: "Route", resource: "routes", namespaced: true }];
const route = (fields) => object("example.com/v1", "Route", "a/x", fields);
const inB = (source) => ({ ...targetOf(source), namespace: "b" });

function clusterWith(propagated, ...objects) {
  const config = clusterConfiguration(propagated.map((resource) => ({ resource })));
  return new MemoryCluster({ resources, objects: [config, ...hierarchy("a/b"), ...objects] });
}

/** The writes that follow when these objects are stored in a settled cluster. */
function writesAfter({ engine }, ...objects) {
  const { actions } = engine.plan(objects.flatMap((each) => engine.upsert(each)));
  return actions.filter(({ target }) => target.namespace === "b" && !target.kind.endsWith("Configuration"));
}

describe("a custom resource", () => {
  test("keeps its empty fields", () => {
    const fields = { hosts: [], spec: {}, backend: null };
    expect(clusterWith(["routes"], route(fields)).get(inB(route()))).toMatchObject(fields);
  });

  test("with an integer that would be rounded is a condition, and one with a float is copied", () => {
    const cluster = clusterWith(["routes"], route(JSON.parse('{"spec":{"ids":[9007199254740993]}}')));
    expect([cluster.get(inB(route())), cluster.conditions()]).toMatchObject([
      undefined,
      [{ reason: "ImpreciseNumber" }],
    ]);
    cluster.update(route({ spec: { weight: 1e300 } }));
    expect(cluster.get(inB(route())).spec).toEqual({ weight: 1e300 });
  });

  test("that a finalizer holds is a condition", () => {
    const cluster = clusterWith(["routes"], route());
    cluster.update(withValue(cluster.get(inB(route())), ["metadata", "finalizers"], ["example.com/hold"]));
    cluster.delete(route());
    expect(cluster.conditions()).toMatchObject([{ reason: "CopyHeld", target: inB(route()) }]);
  });

  test("goes with its source, however deep its status", () => {
    const cluster = clusterWith(["routes"], route());
    const status = JSON.parse(`${'{"a":'.repeat(300)}1${"}".repeat(300)}`);
    const copy = { ...cluster.get(inB(route())), status };
    const { uid, resourceVersion } = copy.metadata;
    cluster.engine.remove(route());
    expect(writesAfter(cluster, copy)).toMatchObject([{ type: "delete", preconditions: { uid, resourceVersion } }]);
  });
});

test.each([
  [{ ipFamilies: ["IPv4"] }, { ipFamilies: ["IPv6"] }, "delete"],
  [{ ipFamilies: ["IPv4"] }, { ipFamilies: ["IPv4", "IPv6"] }, "patch"],
  [{ type: "LoadBalancer", loadBalancerClass: "x" }, { type: "LoadBalancer", loadBalancerClass: "y" }, "delete"],
  [{ type: "ClusterIP" }, { type: "LoadBalancer", loadBalancerClass: "y" }, "patch"],
])("a Service that goes from %j to %j gets a %s", (from, to, type) => {
  const service = (spec) => object("v1", "Service", "a/web", { spec });
  expect(writesAfter(clusterWith(["services"], service(from)), service(to))).toMatchObject([{ type }]);
});

describe("a Pod's copy that a LimitRange has filled in", () => {
  const madeAt = (of, time) => withValue(of, ["metadata", "creationTimestamp"], `2025-01-01T00:00:0${time}Z`);
  const source = madeAt(pod("a/web"), 0);
  const cluster = () => clusterWith(["pods"], source);
  const limited = withValue(cluster().get(inB(source)), ["spec", "containers", 0, "resources"], {
    limits: { cpu: "1" },
  });
  const copy = madeAt(withValue(limited, ["metadata", "annotations"], { "kubernetes.io/limit-ranger": "set" }), 1);

  test("is left as it is", () => {
    expect(writesAfter(cluster(), copy)).toEqual([]);
  });

  test.each([
    ["changes", withValue(source, ["spec", "containers", 0, "image"], "other")],
    ["is made again", madeAt(source, 2)],
  ])("is made anew when its source %s", (_change, changed) => {
    expect(writesAfter(cluster(), copy, changed)).toMatchObject([{ type: "delete" }]);
  });
});

test.each([
  ["v1", "Endpoints", {}],
  ["v1", "Endpoints", { "endpoints.kubernetes.io/managed-by": "endpoint-controller" }],
  [
    "discovery.k8s.io/v1",
    "EndpointSlice",
    { "endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io" },
  ],
])("%s %s of a copied Service, labelled %j, are their controller's", (apiVersion, kind, labels) => {
  const service = object("v1", "Service", "a/web", { spec: { selector: { app: "web" } } });
  const cluster = clusterWith(["services", "endpoints", "endpointslices"], service);
  const made = object(apiVersion, kind, "b/web", { labels: { ...labels, [ORIGIN]: "a" } });
  expect(cluster.create(made).violations).toEqual([]);
  expect(cluster.create(object(apiVersion, kind, "a/web", { labels })).violations).toEqual([]);
  expect(cluster.update({ ...made, ports: [{ port: 80 }] }).violations).toEqual([]);
  expect([cluster.get(targetOf(made)).ports, cluster.conditions()]).toEqual([[{ port: 80 }], []]);
});

test("a copy cannot be scaled, resized or given a container, and its source can", () => {
  const { engine } = clusterWith(["deployments", "pods"], deployment("a/web"), pod("a/web"));
  const scale = (home) => {
    const [oldObject, written] = [1, 9].map((replicas) =>
      object("autoscaling/v1", "Scale", `${home}/web`, { spec: { replicas } }),
    );
    const resource = { group: "apps", version: "v1", resource: "deployments" };
    return engine.admit({ operation: "UPDATE", subResource: "scale", resource, oldObject, object: written }).code;
  };
  expect([scale("a"), scale("b")]).toEqual([200, 403]);
  const debugged = withValue(engine.cluster.get(pod("b/web"), "web", "b"), ["spec", "ephemeralContainers"], [{}]);
  for (const subResource of ["resize", "ephemeralcontainers"]) {
    expect(engine.admit({ operation: "UPDATE", subResource, object: debugged }).code).toBe(403);
  }
  const sent = webhookRules(engine).validating.flatMap((rule) => rule.resources);
  expect(sent.filter((name) => name.endsWith("/scale"))).toEqual(["deployments/scale"]);
});

test("what the platform and deployment tools keep for one namespace is not copied", () => {
  const account = (ref, fields) => object("v1", "ServiceAccount", ref, fields);
  const labels = {
    "kapp.k14s.io/app": "1",
    "applyset.kubernetes.io/part-of": "x",
    "configsync.gke.io/declared-version": "v1",
  };
  const annotations = {
    "config.k8s.io/owning-inventory": "x",
    "kapp.k14s.io/original": "{}",
    "kapp.k14s.io/change-group": "g",
  };
  const cluster = clusterWith(
    ["serviceaccounts", "configmaps"],
    ...["a", "b"].flatMap((home) => [account(`${home}/default`), configMap(`${home}/openshift-service-ca.crt`)]),
    account("a/robot", { labels, annotations, secrets: [{ name: "token" }] }),
  );
  const { metadata, secrets } = cluster.get(inB(account("a/robot")));
  expect([Object.keys(metadata.labels), metadata.annotations, secrets, cluster.conditions()]).toEqual([
    ["app.kubernetes.io/managed-by", ORIGIN],
    { "kapp.k14s.io/change-group": "g" },
    undefined,
    [],
  ]);
});

describe("a binding", () => {
  const binding = object(`${RBAC}/v1`, "RoleBinding", "a/mine", { roleRef: { kind: "Role", name: "ops" } });

  test("is taken back when the descendant makes its own Role of that name", () => {
    const cluster = clusterWith([], binding);
    expect(cluster.get(inB(binding))).toBeDefined();
    cluster.create(role("b/ops", [{ verbs: ["*"] }]));
    expect([cluster.get(inB(binding)), cluster.conditions()]).toMatchObject([undefined, [{ reason: "RoleDiffers" }]]);
  });

  test("goes before the copy of another ancestor's Role comes", () => {
    const { engine } = clusterWith([], ...hierarchy("b/c"), binding);
    engine.upsert(role("b/ops", [{ verbs: ["*"] }]));
    const writes = engine.plan(["c"]).actions.filter(({ target }) => target.kind.startsWith("Role"));
    expect(writes).toMatchObject([{ type: "delete", target: { kind: "RoleBinding" } }]);
  });
});

describe("a tenant's lists", () => {
  const STORAGE = "storage.k8s.io/v1";
  const claim = (fields) => object("v1", "PersistentVolumeClaim", "a/data", fields);
  const betaDefault = (name) =>
    object(STORAGE, "StorageClass", name, {
      annotations: { "storageclass.beta.kubernetes.io/is-default-class": "true" },
    });
  const { engine } = new MemoryCluster({
    objects: [
      clusterConfiguration([{ resource: "pods", mode: "Ignore", ceiling: "Propagate" }]),
      tenant("oil", { storageClasses: { default: "slow" }, priorityClasses: { default: "low" } }),
      namespace("a", { tenant: "oil" }),
      priorityClass("low", 1),
      object(STORAGE, "StorageClass", "slow"),
      betaDefault("standard"),
    ],
  });

  test("hold for a class that is named through a claim's status", () => {
    const annotated = claim({ annotations: { "volume.beta.kubernetes.io/storage-class": "fast" } });
    const request = { operation: "UPDATE", subResource: "status", object: annotated, oldObject: claim() };
    expect(engine.admit(request).code).toBe(403);
  });

  test("give their default to an object that only carries the label of a copy", () => {
    const { patch } = engine.admit({ operation: "CREATE", object: pod("a/web", {}, { labels: { [ORIGIN]: "x" } }) });
    expect(patch).toContainEqual({ op: "add", path: "/spec/priorityClassName", value: "low" });
  });

  test("know a default storage class by its beta annotation, as imports do", () => {
    const { patch } = engine.admit({ operation: "CREATE", object: claim({ spec: { storageClassName: "standard" } }) });
    expect(patch).toMatchObject([{ value: "slow" }]);
    const imports = [{ apiVersion: STORAGE, kind: "StorageClass" }];
    const { actions } = planImport({ imports, host: [betaDefault("host")], guest: [betaDefault("own")] });
    expect(actions.map((action) => action.object.metadata.annotations)).toEqual([undefined]);
  });
});

test("of the copies that release 0.1.0 settled, only those that were wrong are touched", () => {
  const objects = JSON.parse(readFileSync(new URL("cases/settled-by-0.1.0.json", import.meta.url), "utf8"));
  const touched = [];
  const onAction = ({ type, target }) => {
    if (!/Namespace|Configuration|Anchor/.test(target.kind)) touched.push(`${type} ${describeTarget(target)}`);
  };
  new MemoryCluster({ objects, resources, onAction });
  expect(touched.sort()).toEqual([
    "delete RoleBinding strong/mine",
    "delete Secret east/revoked",
    "delete Secret west/revoked",
    "patch ConfigMap sub/by-kapp",
    "patch Route sub/open",
  ]);
  expect(createEngine({ packs: standardPacks(), objects, resources }).audit()).toEqual([]);
});
