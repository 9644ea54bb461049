import { applyPatch, createEngine, targetOf, withValue } from "espalier";
import { standardPacks, webhooksOf } from "espalier/rules";
import {
  anchor,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  quota,
  secret,
} from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";

const GENERATED = "hrq.hnc.x-k8s.io";
const TREE = hierarchy(["acme/a", "acme/b", "other"]);
const LIMIT = quota("acme/all", { pods: 2 });
const resourceQuota = (ref, fields = {}) => object("v1", "ResourceQuota", ref, fields);
const clusterWith = (...objects) => new MemoryCluster({ objects: [...TREE, LIMIT, ...objects] });
const generatedIn = (cluster, name) => cluster.get(targetOf(resourceQuota(`${name}/${GENERATED}`)));
const statusOf = (cluster) => cluster.get(targetOf(LIMIT)).status;
const engineOf = (objects, options = {}) => createEngine({ packs: standardPacks(), objects, ...options });
const adminOf = (...names) => ({ user: "dev", adminOf: names });

/** The request by which the API server charges pods to a namespace. */
function charge(engine, name, pods) {
  const oldObject = engine.cluster.get({ apiVersion: "v1", kind: "ResourceQuota" }, GENERATED, name);
  const charged = withValue(oldObject, ["status", "used", "pods"], `${pods}`);
  const userInfo = { username: "system:apiserver" };
  return { operation: "UPDATE", subResource: "status", oldObject, object: charged, userInfo };
}

describe("booking", () => {
  const settled = clusterWith().list();

  test("a refusal names the quota, the key, the request, the use and the limit", () => {
    const cluster = clusterWith(pod("a/one"), pod("b/two"));
    expect(cluster.create(pod("b/three")).violations[0].message).toBe(
      'exceeded hierarchical quota in namespace "acme": "all", requested: pods=1, used: pods=2, limited: pods=2',
    );
  });

  test("a decision carries one guarded write for each quota above", () => {
    const engine = engineOf(clusterWith(quota("a/own", { pods: 1 })).list());
    const { writes } = engine.admit(charge(engine, "a", 1));
    expect(writes.map(({ target, subresource, patch }) => [target.name, subresource, patch[0].path])).toEqual([
      ["all", "status", "/metadata/resourceVersion"],
      ["own", "status", "/metadata/resourceVersion"],
    ]);
  });

  test.each([
    ["has no way to write", {}],
    ["fails to write", { commit: () => Promise.reject(new Error("no connection")) }],
  ])("a host that %s does not allow", async (_, options) => {
    const engine = engineOf(settled);
    const { response } = await engine.review({ request: { uid: "1", ...charge(engine, "a", 1) } }, options);
    expect([response.allowed, response.status.code]).toEqual([false, 503]);
  });

  test("a booking counts before the watches show its pod, and a smaller one does not undo it", () => {
    const engine = engineOf(settled);
    const book = (name, pods) => {
      const { allowed, writes = [] } = engine.admit(charge(engine, name, pods));
      for (const { target, patch } of writes)
        engine.upsert(applyPatch(engine.cluster.get(target, target.name, target.namespace), patch));
      return allowed;
    };
    expect([book("a", 2), book("a", 1), book("b", 1)]).toEqual([true, true, false]);
  });

  test.each([0, 1e12])("a booking with a version %d past any that the quota had is freed", (ahead) => {
    const cluster = clusterWith();
    const request = charge(cluster.engine, "a", 2);
    const forged = withValue(
      request.oldObject,
      ["metadata", "resourceVersion"],
      `${Number(cluster.get(targetOf(LIMIT)).metadata.resourceVersion) + ahead}`,
    );
    const [{ patch }] = cluster.engine.admit({ ...request, oldObject: forged }).writes;
    cluster.update(applyPatch(cluster.get(targetOf(LIMIT)), patch), { subresource: "status", bypass: true });
    expect(statusOf(cluster).used).toEqual({ pods: "0" });
  });

  test("at warn, nothing waits for a write", () => {
    const engine = engineOf(settled, { levels: { "quotas/limit": "warn" } });
    expect(engine.admit(charge(engine, "a", 1)).writes).toBeUndefined();
    expect(engine.admit(charge(engine, "a", 3))).toMatchObject({ allowed: true, warnings: [expect.any(String)] });
  });

  test("a replica that has not heard of the quota does not guess", () => {
    const engine = engineOf(settled.filter(({ kind }) => kind !== LIMIT.kind));
    expect(engine.admit(charge(engine, "a", 1)).code).toBe(503);
  });
});

describe("the tree", () => {
  test("a move brings its descendants' use along, with a warning", () => {
    const cluster = clusterWith(...hierarchy("other/deep").slice(1), pod("deep/one"), pod("deep/two"), pod("a/three"));
    const move = cluster.update(hierarchyConfiguration("other", { parent: "acme" }));
    expect(move).toMatchObject({ allowed: true, warnings: [expect.stringContaining('"acme/all"')] });
    expect(statusOf(cluster).used).toEqual({ pods: "3" });
    cluster.update(hierarchyConfiguration("other", {}));
    expect([statusOf(cluster).used, generatedIn(cluster, "deep")]).toEqual([{ pods: "1" }, undefined]);
  });

  test("a namespace in a cycle keeps its quota", () => {
    const cluster = clusterWith(pod("acme/one"), pod("acme/two"));
    cluster.update(hierarchyConfiguration("a", { parent: "b" }), { bypass: true });
    cluster.update(hierarchyConfiguration("b", { parent: "a" }), { bypass: true });
    expect(cluster.create(pod("a/three"))).toBeDenied({ rule: "quotas/limit" });
  });

  test("until a new namespace has its quota, only what that would charge waits", () => {
    const engine = engineOf([...clusterWith().list(), anchor("a/new")]);
    const made = namespace("new", { annotations: { "hnc.x-k8s.io/subnamespace-of": "a" } });
    const stored = applyPatch(made, engine.admit({ operation: "CREATE", object: made }, { can: () => true }).patch);
    expect(stored.metadata.labels["espalier/awaits-quota"]).toBe("true");
    engine.upsert(stored);
    const codeFor = (written) => engine.admit({ operation: "CREATE", object: written }).code;
    expect([pod("new/p"), secret("new/s"), resourceQuota("new/mine")].map(codeFor)).toEqual([503, 200, 200]);

    const unmarked = withValue(stored, ["metadata", "labels", "espalier/awaits-quota"], undefined);
    const { patch } = engine.admit({ operation: "UPDATE", object: unmarked, oldObject: stored });
    expect(applyPatch(unmarked, patch).metadata.labels["espalier/awaits-quota"]).toBe("true");
  });

  test.each([
    ["a", "true"],
    ["other", undefined],
  ])("a host that cannot list quotas marks a subnamespace of %s: %s", (parent, mark) => {
    const engine = engineOf(clusterWith().list());
    engine.doubt(LIMIT);
    const made = namespace("new", { annotations: { "hnc.x-k8s.io/subnamespace-of": parent } });
    engine.upsert(anchor(`${parent}/new`));
    const stored = applyPatch(made, engine.admit({ operation: "CREATE", object: made }, { can: () => true }).patch);
    expect(stored.metadata.labels["espalier/awaits-quota"]).toBe(mark);
  });

  test.each([
    ["knows no quota", (engine) => engine.sync(LIMIT, [])],
    ["cannot list the quotas", (engine) => engine.doubt(LIMIT)],
  ])("a replica that %s takes the API server's word that a namespace waits", (_, forget) => {
    const engine = engineOf(clusterWith().list());
    forget(engine);
    const codeFor = (options) => engine.admit({ operation: "CREATE", object: pod("a/p") }, options).code;
    expect([codeFor({ webhook: "awaiting-quota" }), codeFor({})]).toEqual([503, 200]);
  });

  test("the wait ends by itself", () => {
    const cluster = clusterWith(anchor("a/new"));
    expect(cluster.get(targetOf(namespace("new"))).metadata.labels["espalier/awaits-quota"]).toBeUndefined();
    expect(cluster.create(pod("new/p"))).toBeAllowed();
  });
});

describe("a role of * does not help", () => {
  const cluster = clusterWith(quota("a/own", { pods: 1 }), pod("a/one"));
  const generated = generatedIn(cluster, "a");
  const own = cluster.get(targetOf(quota("a/own", {})));
  const [dev, toStatus] = [adminOf("a"), { ...adminOf("a"), subresource: "status" }];
  const scoped = { scopes: ["Terminating"] };

  test.each([
    ["delete the generated quota", () => cluster.delete(generated, dev)],
    ["raise it", () => cluster.update(withValue(generated, ["spec", "hard", "pods"], "9"), dev)],
    ["unlabel it", () => cluster.update(withValue(generated, ["metadata", "labels"], undefined), dev)],
    ["clear its use", () => cluster.update(withValue(generated, ["status", "used", "pods"], "0"), toStatus)],
    ["take its name", () => cluster.create(resourceQuota(`other/${GENERATED}`), dev)],
    ["forge one", () => cluster.create(resourceQuota("a/x", { labels: { "hnc.x-k8s.io/hrq": "true" } }), dev)],
    ["write the ledger", () => cluster.update(withValue(own, ["status", "used", "pods"], "0"), toStatus)],
    ["raise its own quota", () => cluster.update(quota("a/own", { pods: 2 }), dev)],
    ["drop a key", () => cluster.update(quota("a/own", { secrets: 1 }), dev)],
    ["narrow its scope", () => cluster.update(quota("a/own", { pods: 1 }, scoped), dev)],
    ["delete it", () => cluster.delete(own, dev)],
    ["delete a root's", () => cluster.delete(LIMIT, adminOf("acme"))],
  ])("to %s", (_, write) => expect(write().code).toBe(403));

  test("but anyone may tighten, and the parent's admin may loosen", () => {
    const mine = clusterWith(quota("a/own", { pods: 1 }), pod("a/one"));
    const lowered = mine.update(quota("a/own", { pods: 0, secrets: 1 }), dev);
    expect(lowered).toMatchObject({ allowed: true, warnings: [expect.stringContaining("already uses pods=1")] });
    expect(mine.update(quota("a/own", { pods: 2 }), adminOf("acme"))).toBeAllowed();
  });
});

describe("what is there already", () => {
  test("a user's ResourceQuota of the reserved name is left alone, and growth beside it is refused", () => {
    const mine = resourceQuota(`a/${GENERATED}`, { spec: { hard: { pods: "50" } } });
    const cluster = clusterWith(mine);
    expect(generatedIn(cluster, "a").spec).toEqual(mine.spec);
    expect(cluster.conditions()).toMatchObject([{ reason: "Clash" }]);
    expect([cluster.create(pod("a/one")).code, cluster.create(pod("b/one")).code]).toEqual([403, 200]);
    expect(cluster.delete(mine, adminOf("a"))).toBeAllowed();
    expect(cluster.create(pod("a/one"))).toBeAllowed();
  });

  test("HNC's objects are taken over in place", () => {
    const counted = { hard: { pods: "2" }, used: { pods: "2" } };
    const ofHnc = resourceQuota(`a/${GENERATED}`, {
      labels: { "hnc.x-k8s.io/hrq": "true" },
      annotations: { "propagate.hnc.x-k8s.io/none": "true" },
      spec: { hard: counted.hard },
      status: counted,
    });
    const actions = [];
    const objects = [...TREE, { ...LIMIT, status: { ...counted, requestsSummary: "pods: 2/2" } }, ofHnc];
    const cluster = new MemoryCluster({
      objects: [...objects, pod("a/one"), pod("a/two")],
      onAction: (action) => actions.push(action),
    });
    const onIt = actions.filter(({ target }) => target.kind === "ResourceQuota" && target.namespace === "a");
    expect(onIt.map(({ type }) => type)).toEqual(["patch"]);
    expect(statusOf(cluster)).toMatchObject({ ...counted, requestsSummary: "pods: 2/2" });
    expect(cluster.create(pod("b/three")).code).toBe(403);
  });

  test("a bad limit that is stored anyway is zero, and hurts only its own tree", () => {
    const cluster = clusterWith(quota("a/own", { pods: "many" }));
    expect(cluster.conditions()).toMatchObject([{ reason: "InvalidQuota", path: "/spec/hard/pods" }]);
    expect([cluster.create(pod("a/one")).code, cluster.create(pod("b/one")).code]).toEqual([403, 200]);
  });
});

const selecting = (term) => ({ scopeSelector: { matchExpressions: [term] } });

test.each([
  [{ memory: "1GB" }, {}, "/spec/hard/memory"],
  [{ "requests.example.com/gpu": -1 }, {}, "/spec/hard/requests.example.com~1gpu"],
  [{ deployments: 1 }, {}, "/spec/hard/deployments"],
  [
    { pods: 1 },
    selecting({ scopeName: "Priority", operator: "Exists" }),
    "/spec/scopeSelector/matchExpressions/0/scopeName",
  ],
  [
    { pods: 1 },
    selecting({ scopeName: "PriorityClass", operator: "In" }),
    "/spec/scopeSelector/matchExpressions/0/values",
  ],
  [{ secrets: 1 }, { scopes: ["BestEffort"] }, "/spec/scopes/0"],
])("%j with %j is 422 at %s", (hard, spec, path) => {
  expect(clusterWith().create(quota("a/own", hard, spec))).toMatchObject({ code: 422, violations: [{ path }] });
});

test("pods are never watched, and nothing of quotas is on the general webhooks", () => {
  const { engine } = clusterWith();
  expect(engine.watches().map(({ kind }) => kind)).not.toContain("Pod");
  const general = webhooksOf(engine).filter(({ name, phase }) => name === phase);
  expect(JSON.stringify(general)).not.toMatch(/quota|"resources":\["\*"/);
});
