import { createEngine, targetOf, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  quota,
  secret,
  tenant,
} from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";
import { RacingCluster } from "./laws/racing-cluster.ts";

// What Kubernetes' own controllers do at a user's bidding, or leave undone.

const COLLECTORS = ["system:serviceaccount:kube-system:generic-garbage-collector", "system:kube-controller-manager"];
const DEAD = { apiVersion: "v1", kind: "ConfigMap", name: "gone", uid: "1" };
const ownedBy = (written, ...owners) => withValue(written, ["metadata", "ownerReferences"], owners);
const ofTenant = (name) => ({ apiVersion: "capsule.clastix.io/v1beta2", kind: "Tenant", name, uid: "altered" });
const stored = (cluster, written) => cluster.get(targetOf(written));

describe.each(COLLECTORS)("the garbage collector, as %s", (user) => {
  const collector = { user, can: [{}] };
  const start = (...tenants) =>
    new MemoryCluster({
      objects: [
        ...tenants,
        ownedBy(namespace("org"), ofTenant("oil"), ofTenant("gas")),
        ...hierarchy("org/team").slice(1),
        quota("org/all", { pods: 1 }),
        namespace("alone", { tenant: "oil" }),
      ],
    });
  const keeping = (cluster, ...names) => ownedBy(stored(cluster, namespace("org")), ...names.map(ofTenant));

  test("deletes no configuration or quota that holds a namespace back, even when its Tenants are gone", () => {
    const cluster = start();
    expect(cluster.delete(hierarchyConfiguration("team"), collector)).toBeDenied({ rule: "hierarchy/move-rights" });
    expect(cluster.delete(quota("org/all", {}), collector)).toBeDenied({ rule: "quotas/loosening" });
  });

  test("releases a namespace from a Tenant that is gone or going, and from no other", () => {
    const going = withValue(tenant("oil"), ["metadata", "deletionTimestamp"], "2025-01-01T00:00:00Z");
    for (const cluster of [start(tenant("gas")), start(tenant("gas"), going)]) {
      expect(cluster.update(keeping(cluster), collector)).toBeDenied({ rule: "tenancy/membership" });
      expect(cluster.update(keeping(cluster, "oil"), collector)).toBeDenied({ rule: "tenancy/membership" });
      expect(cluster.update(keeping(cluster, "gas"), collector)).toBeAllowed();
    }
  });

  test("deletes a namespace that has a child only if its Tenants are gone", () => {
    expect(start(tenant("oil"), tenant("gas")).delete(namespace("org"), collector).code).toBe(403);
    expect(start(tenant("gas")).delete(namespace("org"), collector).code).toBe(403);
    expect(start().delete(namespace("org"), collector)).toBeAllowed();
    expect(start(tenant("oil")).delete(namespace("alone"), collector)).toBeAllowed();
  });

  test("is never the subject of an access review", async () => {
    const cluster = start();
    const oldObject = stored(cluster, hierarchyConfiguration("team"));
    const request = { uid: "1", operation: "DELETE", oldObject, userInfo: { username: user } };
    const asked = [];
    const { response } = await cluster.engine.review({ request }, { authorize: (check) => asked.push(check) > 0 });
    expect([response.status?.code, asked]).toEqual([403, []]);
  });
});

test("the other controllers that share the controller manager's name keep their rights", () => {
  const cluster = new MemoryCluster({
    packs: standardPacks({ restrictedCidrs: ["10.0.0.0/8"] }),
    objects: [namespace("a")],
  });
  const endpoints = (ip) => object("v1", "Endpoints", "a/web", { subsets: [{ addresses: [{ ip }] }] });
  const manager = { user: "system:kube-controller-manager", can: [{}] };
  expect(cluster.create(endpoints("10.0.0.1"), manager)).toBeAllowed();
  expect(cluster.update(endpoints("10.0.0.2"), manager)).toBeAllowed();
});

test("an owner that could not take its object along gets a warning, once", () => {
  const objects = [...hierarchy("org/team"), ...hierarchy("top/leaf"), tenant("oil")];
  const cluster = new MemoryCluster({ objects });
  const warningsOnOwning = (written, owner = DEAD) => cluster.update(ownedBy(stored(cluster, written), owner)).warnings;
  expect(warningsOnOwning(hierarchyConfiguration("team"))).toEqual([
    "this HierarchyConfiguration will not go with its owner: hierarchy/move-rights refuses the garbage collector's delete",
  ]);
  expect(warningsOnOwning(hierarchyConfiguration("team"))).toEqual([]);
  expect(cluster.create(ownedBy(quota("team/cap", { pods: 1 }), DEAD)).warnings.join()).toContain("quotas/loosening");
  expect(cluster.create(ownedBy(anchor("team/preview"), DEAD)).warnings).toEqual([]);
  expect(warningsOnOwning(namespace("top"), ofTenant("oil"))).toEqual([]);
});

describe("a terminating namespace that a pod holds open", () => {
  const policy = (...policyTypes) =>
    object("networking.k8s.io/v1", "NetworkPolicy", "org/fence", { spec: { podSelector: {}, policyTypes } });
  const objects = [
    clusterConfiguration([{ resource: "secrets" }, { resource: "networkpolicies" }]),
    ...hierarchy("org/team/kid"),
    secret("org/revoked"),
    secret("org/rotated", { value: "old" }),
    policy("Ingress"),
    quota("org/q", { pods: 2 }),
  ];

  /** The namespace controller waits for the pod, so it never gets a turn. */
  function start() {
    const cluster = new RacingCluster(standardPacks(), new MemoryCluster({ objects }).list());
    const write = (operation, written) => {
      cluster.judge({ operation, object: written }, { can: () => true })();
      for (let step = 0; step < 100 && cluster.stepController(0); step++);
    };
    write("DELETE", cluster.get("Namespace", "team"));
    return { cluster, write };
  }

  test("loses what is revoked, follows what changes, and is given nothing new", () => {
    const { cluster, write } = start();
    write("DELETE", secret("org/revoked"));
    write("UPDATE", secret("org/rotated", { value: "new" }));
    write("UPDATE", policy("Ingress", "Egress"));
    write("CREATE", secret("org/later"));
    expect(cluster.get("Secret", "revoked", "team")).toBeUndefined();
    expect(cluster.get("Secret", "rotated", "team").data).toEqual({ value: btoa("new") });
    expect(cluster.get("NetworkPolicy", "fence", "team").spec.policyTypes).toEqual(["Ingress", "Egress"]);
    expect(cluster.engine.plan()).toEqual({ actions: [], conditions: [] });
  });

  test("once its configuration is gone, keeps only what restricts it", () => {
    const { cluster, write } = start();
    write("DELETE", hierarchyConfiguration("team"));
    write("UPDATE", policy("Ingress", "Egress"));
    expect(cluster.get("Secret", "rotated", "team")).toBeUndefined();
    expect(cluster.get("NetworkPolicy", "fence", "team").spec.policyTypes).toEqual(["Ingress", "Egress"]);
  });

  test.each([
    ["a user", "dev", false, [403, 403, 200]],
    ["the garbage collector", COLLECTORS[0], true, [403, 403, 200]],
    ["a cluster admin", "root", true, [200, 200, 200]],
    ["the namespace controller", "system:serviceaccount:kube-system:namespace-controller", false, [200, 200, 200]],
    ["the controller manager", "system:kube-controller-manager", false, [200, 200, 200]],
  ])("answers the deletes of its policy, its quota and its Secret by %s", (_, username, hasRights, codes) => {
    const { cluster, write } = start();
    const codeFor = (kind, name) => {
      const request = { operation: "DELETE", oldObject: cluster.get(kind, name, "team"), userInfo: { username } };
      return cluster.engine.admit(request, { can: ({ namespace }) => hasRights || namespace === "team" }).code;
    };
    const restricting = () => [codeFor("NetworkPolicy", "fence"), codeFor("ResourceQuota", "hrq.hnc.x-k8s.io")];
    expect([...restricting(), codeFor("Secret", "rotated")]).toEqual(codes);
    write("DELETE", hierarchyConfiguration("team"));
    expect(restricting()).toEqual(codes.slice(0, 2));
  });

  test.each([
    ["while it has its configuration", []],
    ["once that is gone", [hierarchyConfiguration("team")]],
  ])("lets what restricts, and nothing else, reach old and new descendants %s", (_, deleted) => {
    const { cluster, write } = start();
    for (const each of deleted) write("DELETE", each);
    write("CREATE", anchor("kid/new"));
    write("CREATE", withValue(policy("Egress"), ["metadata", "name"], "later"));
    for (const home of ["kid", "new"]) {
      for (const name of ["fence", "later"]) expect(cluster.get("NetworkPolicy", name, home), home).toBeDefined();
      expect(cluster.get("Secret", "rotated", home)).toBeUndefined();
    }
    expect(cluster.engine.plan().actions).toEqual([]);
  });
});

describe("a copy that is due to go", () => {
  const settled = new MemoryCluster({
    objects: [clusterConfiguration([{ resource: "secrets" }]), ...hierarchy("org/team"), secret("org/db")],
  });
  const copy = stored(settled, secret("team/db"));
  const withFinalizers = (...names) => withValue(copy, ["metadata", "finalizers"], names);
  const start = () => createEngine({ packs: standardPacks(), objects: settled.list() });

  test.each(["orphan", "foregroundDeletion"])("first loses the finalizer %s, which would fail its delete", (name) => {
    const engine = start();
    engine.upsert(withFinalizers(name, "example.com/hold"));
    engine.remove(secret("org/db"));
    expect(engine.plan(["team"]).actions).toMatchObject([
      { type: "patch", patch: [{}, { path: "/metadata/finalizers", value: ["example.com/hold"] }] },
    ]);
  });

  test("is updated by a user only once the plan has had a second for its own write", async () => {
    const engine = start();
    const request = { uid: "1", operation: "UPDATE", oldObject: copy, object: withFinalizers("example.com/hold") };
    const waitOf = async (meanwhile = () => {}) => {
      let waited = 0;
      const sleep = async (milliseconds) => {
        waited += milliseconds;
        meanwhile();
      };
      expect((await engine.review({ request }, { sleep })).response.allowed).toBe(true);
      return waited;
    };
    expect(await waitOf()).toBe(0);
    engine.remove(secret("org/db"));
    expect(await waitOf()).toBe(1000);
    expect(await waitOf(() => engine.remove(copy))).toBe(10);
  });
});

describe("dropping the finalizer that holds a namespace until it is empty", () => {
  const binding = object("rbac.authorization.k8s.io/v1", "RoleBinding", "team/owner");
  const living = { ...namespace("team"), spec: { finalizers: ["kubernetes"] } };
  const ending = withValue(living, ["metadata", "deletionTimestamp"], "2025-01-01T00:00:00Z");

  test.each([
    ["a user of a living namespace", living, [binding], "owner", false, false],
    ["a user of a terminating one", ending, [binding], "owner", false, false],
    ["a cluster admin", ending, [binding], "admin", true, true],
    [
      "the namespace controller",
      ending,
      [binding],
      "system:serviceaccount:kube-system:namespace-controller",
      false,
      true,
    ],
    ["a user whose last binding went while the request was under way", ending, [], "owner", false, false],
  ])("by %s", (_, oldObject, contents, username, hasClusterRight, allowed) => {
    const engine = createEngine({ packs: standardPacks(), objects: [oldObject, ...contents] });
    const request = { operation: "UPDATE", subResource: "finalize", oldObject, object: { ...oldObject, spec: {} } };
    const can = (check) => check.namespace === "team" || hasClusterRight;
    expect(engine.admit({ ...request, userInfo: { username } }, { can }).allowed).toBe(allowed);
  });
});

describe("a copy that is filled to etcd's limit could not be revoked", () => {
  const account = (home) => object("v1", "ServiceAccount", `${home}/bot`);
  const objects = [clusterConfiguration([{ resource: "serviceaccounts" }]), ...hierarchy("org/team"), account("org")];

  test.each([
    [["metadata", "ownerReferences"], (text) => [{ ...DEAD, name: text }]],
    [["metadata", "managedFields"], (text) => [{ manager: "x", fieldsV1: { [`f:${text}`]: {} } }]],
    [["secrets"], (text) => [{ name: text }]],
  ])("so %j may take a little, and may always shrink", (steps, filledWith) => {
    const cluster = new MemoryCluster({ objects });
    const copy = stored(cluster, account("team"));
    const padded = (characters) => withValue(copy, steps, filledWith("€".repeat(characters)));
    const update = (oldObject, written) => cluster.engine.admit({ operation: "UPDATE", oldObject, object: written });
    expect(update(copy, padded(1000))).toBeAllowed();
    expect(update(copy, padded(50_000))).toBeDenied({ rule: "propagation/copy-guard" });
    expect(update(padded(60_000), padded(50_000))).toBeAllowed();
  });
});
