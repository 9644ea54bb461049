import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  pod,
  quota,
  secret,
  tenant,
} from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Balancer } from "./balancer.ts";
import { ControlPlane, eventually, freePort, pathOf } from "./control-plane.ts";
import { Operator } from "./operator.ts";

// Two replicas, Kubernetes' own controllers, and a user whose rights come from one RoleBinding.

let plane: ControlPlane;
let balancer: Balancer;

const USER = "owner";
const RBAC = "rbac.authorization.k8s.io";
const SECRETS = { resource: "secrets", mode: "Propagate", floor: "Ignore" };
const RESOURCES = [SECRETS, { resource: "networkpolicies" }];

beforeAll(async () => {
  plane = await ControlPlane.start();
  balancer = await Balancer.start(plane);
  const given = [clusterConfiguration(RESOURCES)];
  const onStart = (first) => balancer.replicas.push(first);
  await Operator.install(plane, { resources: RESOURCES, given, url: balancer.url, onStart });
  const second = new Operator(plane, await freePort(), "second");
  await second.start();
  balancer.replicas.push(second);
});
afterAll(async () => {
  await plane?.stop();
  balancer?.stop();
});

const caughtUp = () => Promise.all(balancer.replicas.map((replica) => replica.caughtUp()));
const read = async (written) => {
  const { status, text } = await plane.send({ method: "GET", path: pathOf(written) });
  return status === 404 ? undefined : JSON.parse(text);
};
const arrived = (written) => eventually(async () => (await read(written)) ?? expect.fail("it has not arrived"));
const gone = (written) => eventually(async () => expect(await read(written)).toBeUndefined(), 20_000);
const patchAsUser = (written, body, subresource = "") =>
  plane.send({ method: "PATCH", path: pathOf(written) + subresource, body, user: USER });
const refusalsOfCollector = () =>
  balancer.replicas
    .flatMap((replica) => replica.entries())
    .filter(({ msg, user }) => msg === "denied" && user.endsWith("garbage-collector"))
    .map(({ target }) => `${target.kind} ${target.namespace}`);

/** A tree of two, with a Secret at its root. The user has `cluster-admin` in the child. */
async function plant(root, child) {
  const binding = object(`${RBAC}/v1`, "RoleBinding", `${child}/owner`, {
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ kind: "User", name: USER }],
  });
  await plane.postAll([namespace(root), namespace(child)]);
  await plane.postAll([hierarchyConfiguration(child, { parent: root }), binding, secret(`${root}/db`)]);
  await arrived(secret(`${child}/db`));
  await arrived(object("v1", "ServiceAccount", `${child}/default`));
  await caughtUp();
}

/** Resolves with how many were accepted. Each refusal must be ours, and no failure of the host. */
async function createAtOnce(objects) {
  const answers = await Promise.all(objects.map((each) => plane.post(each)));
  for (const { status, text } of answers) expect([201, 403], text).toContain(status);
  return answers.filter(({ status }) => status === 201).length;
}

test("the garbage collector does not delete a configuration for its user", async () => {
  await plant("gc", "gc-team");
  const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "gone", uid: "1" }];
  const patch = JSON.stringify({ metadata: { ownerReferences } });
  const command = ["patch", "hierarchyconfiguration/hierarchy", "-n", "gc-team", "--type=merge", "-p", patch];
  expect((await plane.kubectl([...command, "--as", USER])).stderr).toContain("will not go with its owner");
  await eventually(() => expect(refusalsOfCollector()).toContain("HierarchyConfiguration gc-team"));
  expect((await read(hierarchyConfiguration("gc-team"))).spec.parent).toBe("gc");
});

test("the garbage collector releases a namespace when its Tenant goes, and not for an altered uid", async () => {
  await plant("own", "own-team");
  await plane.postAll([tenant("owning")]);
  const referenceTo = ({ apiVersion, kind, metadata: { name, uid } }) => ({ apiVersion, kind, name, uid });
  const [owning, living] = [referenceTo(await read(tenant("owning"))), referenceTo(await read(namespace("default")))];
  await plane.write("PATCH", namespace("own-team"), "", { metadata: { ownerReferences: [owning] } });
  await caughtUp();
  const ownersOf = async () => (await read(namespace("own-team"))).metadata.ownerReferences.map(({ kind }) => kind);

  const ownerReferences = [{ ...owning, uid: "altered" }, living];
  expect((await patchAsUser(namespace("own-team"), { metadata: { ownerReferences } })).status).toBe(200);
  await eventually(() => expect(refusalsOfCollector()).toContain("Namespace own-team"));
  expect(await ownersOf()).toEqual(["Tenant", "Namespace"]);
  await plane.write("DELETE", tenant("owning"));
  await eventually(async () => expect(await ownersOf()).toEqual(["Namespace"]));
});

test("a namespace that a pod holds open loses a revoked copy, and its user cannot make it vanish", async () => {
  await plant("end", "end-team");
  await plane.postAll([pod("end-team/slow", { nodeName: "far", terminationGracePeriodSeconds: 31_536_000 })]);
  await plane.write("DELETE", namespace("end-team"));
  const ending = await read(namespace("end-team"));
  const path = `${pathOf(ending)}/finalize`;
  const body = { ...ending, metadata: { ...ending.metadata, resourceVersion: undefined }, spec: { finalizers: [] } };
  expect((await plane.send({ method: "PUT", path, body, user: USER })).text).toContain("hierarchy/finalize");
  await plane.write("DELETE", secret("end/db"));
  await gone(secret("end-team/db"));
  expect(await read(hierarchyConfiguration("end-team"))).toBeDefined();
});

test("such a namespace keeps its policy and its quota, hands the policy down, and goes with its pod", async () => {
  const fence = (home) =>
    object("networking.k8s.io/v1", "NetworkPolicy", `${home}/fence`, { spec: { podSelector: {} } });
  const generated = object("v1", "ResourceQuota", "slow-team/hrq.hnc.x-k8s.io");
  const lingering = pod("slow-team/slow", { nodeName: "far", terminationGracePeriodSeconds: 31_536_000 });
  await plant("slow", "slow-team");
  await plane.postAll([lingering, namespace("slow-kid")]);
  await plane.postAll([
    hierarchyConfiguration("slow-kid", { parent: "slow-team" }),
    fence("slow"),
    quota("slow/q", { pods: 2 }),
  ]);
  for (const kept of [fence("slow-team"), fence("slow-kid"), generated]) await arrived(kept);
  await plane.write("DELETE", namespace("slow-team"));
  await caughtUp();

  for (const kept of [fence("slow-team"), generated])
    expect((await plane.send({ method: "DELETE", path: pathOf(kept), user: USER })).text).toContain(
      "denied the request",
    );
  await plane.postAll([anchor("slow-kid/slow-new")]);
  await arrived(fence("slow-new"));
  await plane.must(["delete", "pod", "slow", "-n", "slow-team", "--force"]);
  await eventually(async () => expect(await read(namespace("slow-team"))).toBeUndefined(), 120_000);
});

test("the finalizer orphan does not keep a revoked copy", async () => {
  await plant("held", "held-team");
  expect((await patchAsUser(secret("held-team/db"), { metadata: { finalizers: ["orphan"] } })).status).toBe(200);
  await plane.write("DELETE", secret("held/db"));
  await gone(secret("held-team/db"));
});

test("a copy cannot be filled until etcd would refuse to write it", async () => {
  await plant("full", "full-team");
  const filler = "x".repeat(1_400_000);
  const owner = { apiVersion: "v1", kind: "Unknown", name: filler, uid: "1" };
  const record = { manager: "x", operation: "Update", apiVersion: "v1", fieldsType: "FieldsV1" };
  const managedFields = [{ ...record, fieldsV1: { [`f:${filler}`]: {} } }];
  for (const metadata of [{ ownerReferences: [owner] }, { managedFields }])
    expect((await patchAsUser(secret("full-team/db"), { metadata })).text.slice(0, 500)).toContain("at most 128 KiB");
});

test("touching a copy and its namespace without pause keeps neither as it is", async () => {
  await plane.postAll([namespace("busy-elsewhere")]);
  await plant("busy", "busy-team");
  let touches = 0;
  let isOver = false;
  const keepTouching = async (written) => {
    while (!isOver) await patchAsUser(written, { metadata: { finalizers: [`example.com/${touches++}`] } });
  };
  const [copy, home] = [secret("busy-team/db"), namespace("busy-team")];
  const touching = [copy, copy, copy, home, home, home].map(keepTouching);
  try {
    await eventually(() => expect(touches).toBeGreaterThan(30));
    const move = { spec: { parent: "busy-elsewhere" } };
    expect((await plane.write("PATCH", hierarchyConfiguration("busy-team"), "", move)).status).toBe(200);
    await gone(copy);
    const labels = async () => Object.keys((await read(home)).metadata.labels);
    await eventually(async () => expect(await labels()).not.toContain("busy.tree.hnc.x-k8s.io/depth"), 20_000);
  } finally {
    isOver = true;
    await Promise.all(touching);
  }
});

test("a client that writes HNC's fields back with no field manager erases no override", async () => {
  await plant("hns", "hns-team");
  const optOut = { spec: { resources: [{ resource: "secrets", mode: "Ignore" }] } };
  expect((await patchAsUser(hierarchyConfiguration("hns-team"), optOut)).status).toBe(200);
  const asThePluginHasIt = hierarchyConfiguration("hns-team", { parent: "hns" });
  const put = async (query) => {
    const { metadata } = await read(asThePluginHasIt);
    return plane.write("PUT", { ...asThePluginHasIt, metadata }, query);
  };
  await balancer.replicas[0].quiet(1500);
  expect((await put("")).text).toMatch(/would erase spec.resources.*"code": ?409/s);
  expect((await put("?fieldManager=mine")).status).toBe(200);
});

test("an anchor is held from its creation, and its maker gets no warning", async () => {
  await plant("quiet", "quiet-team");
  const { stdout, stderr } = await plane.create(anchor("quiet-team/quiet-sub"), "-o", "json");
  expect([JSON.parse(stdout).metadata.finalizers, stderr]).toEqual([["espalier/new-anchor"], ""]);
  const finalizers = async () => (await read(anchor("quiet-team/quiet-sub"))).metadata.finalizers;
  await eventually(async () => expect(await finalizers()).toEqual(["hnc.x-k8s.io"]));
});

test("50 anchors at once, in ten parents, fill a quota of namespaces and no more", async () => {
  const parents = Array.from({ length: 10 }, (_, i) => `wide-${i}`);
  const objects = hierarchy(
    parents.map((name) => `wide/${name}`),
    { wide: "wide" },
  );
  await plane.postAll([tenant("wide", { namespaceOptions: { quota: 14 } })]);
  await plane.postAll(objects.filter(({ kind }) => kind === "Namespace"));
  await plane.postAll(objects.filter(({ kind }) => kind !== "Namespace"));
  await caughtUp();
  const anchors = Array.from({ length: 50 }, (_, i) => anchor(`${parents[i % 10]}/wide-sub-${i}`));
  expect(await createAtOnce(anchors)).toBe(3);
  const members = async () => (await plane.read("/api/v1/namespaces?labelSelector=wide.tree.hnc.x-k8s.io/depth")).items;
  await eventually(async () => expect(await members()).toHaveLength(14));
});

test("of 50 namespaces at once only the quota gets in, and a deleted one makes room", async () => {
  await plane.postAll([tenant("narrow", { namespaceOptions: { quota: 2 } })]);
  await caughtUp();
  const many = (stem) => Array.from({ length: 50 }, (_, i) => namespace(`${stem}-${i}`, { tenant: "narrow" }));
  expect(await createAtOnce(many("narrow"))).toBe(2);
  const [first] = (await plane.read("/api/v1/namespaces?labelSelector=capsule.clastix.io/tenant=narrow")).items;
  await plane.write("DELETE", namespace(first.metadata.name));
  await eventually(async () => expect(await read(namespace(first.metadata.name))).toBeUndefined());
  await caughtUp();
  expect(await createAtOnce(many("later"))).toBe(1);
});

test.each(["Tenant", "Cluster"])("of 50 Ingresses at once, one gets a host whose scope is %s", async (scope) => {
  const name = `hosts-${scope.toLowerCase()}`;
  const owners = [name, scope === "Cluster" ? `${name}-other` : name];
  const ingressOptions = { hostnameCollisionScope: scope };
  await plane.postAll([...new Set(owners)].map((owner) => tenant(owner, { ingressOptions })));
  await plane.postAll(owners.map((owner, i) => namespace(`${name}-${i}`, { tenant: owner })));
  await caughtUp();
  const backend = { service: { name: "web", port: { number: 80 } } };
  const spec = { rules: [{ host: `${name}.test`, http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }] };
  const ingress = (_, i) => object("networking.k8s.io/v1", "Ingress", `${name}-${i % 2}/web-${i}`, { spec });
  expect(await createAtOnce(Array.from({ length: 50 }, ingress))).toBe(1);
});

test("only a claim that names a volume waits for the host, which refuses another tenant's", async () => {
  const size = { storage: "1Gi" };
  const accessModes = ["ReadWriteOnce"];
  const volume = object("v1", "PersistentVolume", "kept", {
    labels: { "capsule.clastix.io/tenant": "rival" },
    spec: { accessModes, capacity: size, csi: { driver: "csi.example.com", volumeHandle: "1" } },
  });
  const claim = (name, volumeName?) =>
    object("v1", "PersistentVolumeClaim", `disks/${name}`, {
      spec: { accessModes, resources: { requests: size }, volumeName },
    });
  await plane.postAll([tenant("disks"), namespace("disks", { tenant: "disks" }), volume]);
  await balancer.replicas[0].handedOver(["disks"]);
  await caughtUp();
  expect((await plane.post(claim("grab", "kept"))).text).toContain("belongs to another tenant");

  await Promise.all(balancer.replicas.map((replica) => replica.stop()));
  expect((await plane.post(claim("grab", "kept"))).text).toContain("failed calling webhook");
  expect((await plane.post(claim("plain"))).status).toBe(201);
  const bound = await read(claim("plain"));
  bound.spec.volumeName = "provisioned";
  const user = "system:serviceaccount:kube-system:persistent-volume-binder";
  expect((await plane.send({ method: "PUT", path: pathOf(bound), body: bound, user })).status).toBe(200);
});
