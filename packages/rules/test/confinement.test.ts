import { applyPatch, createEngine, targetOf, withValue } from "espalier";
import { standardPacks, tenantsOf } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { RacingCluster } from "./laws/racing-cluster.ts";
import { ADMIN, ORIGIN, requestFor, startingObjects, TENANT_LABEL, USER } from "./laws/subtree-admin.ts";

const SETTLED = new MemoryCluster({ objects: startingObjects(true), stamps: false }).list();
const start = () => new RacingCluster(standardPacks(), SETTLED);

/** Judges the writes together and stores those that pass. Returns which did. */
function race(cluster, ...writes) {
  const requests = writes.map((write) => requestFor(cluster, write));
  const admitted = requests.map((request) => cluster.judge(request, request.actor));
  for (const store of admitted) store?.();
  return admitted.map(Boolean);
}

const move = (home, parent) => ({ verb: "move", home, parent });
const on = (verb, kind, home) => ({ verb, target: { kind, home } });
const tenants = (cluster, name) => tenantsOf(cluster.engine, name).map((each) => each.name);
const reasons = (cluster, name) => cluster.engine.plan([name]).conditions.map(({ reason }) => reason);
const decide = (cluster, write, actor = USER) => {
  const { operation, object: written } = requestFor(cluster, write);
  return cluster.engine.admit({ operation, object: written, userInfo: actor.userInfo }, actor);
};

describe("a cycle that two moves close", () => {
  test("keeps its tenant and its root, and its grants are still revoked", () => {
    const cluster = start();
    expect(race(cluster, move("x", "y"), move("y", "x"))).toEqual([true, true]);
    race(cluster, { verb: "revoke", kind: "RoleBinding" }, { verb: "changeSource", kind: "Secret", value: "new" });
    cluster.settle();
    expect([tenants(cluster, "x"), reasons(cluster, "x")]).toEqual([["oil"], ["InCycle"]]);
    expect(cluster.get("RoleBinding", "grant", "x")).toBeUndefined();
    expect(cluster.get("Secret", "shared", "x").data).toEqual({ value: btoa("new") });
    const rootAdmin = { ...USER, can: ({ resource }) => resource === "hierarchyconfigurations" };
    const refusalOf = (actor) => decide(cluster, { verb: "makeRoot", home: "x" }, actor).violations;
    expect([USER, rootAdmin].flatMap(refusalOf).map(({ message }) => message)).toEqual([
      'moving "x" needs admin (update on hierarchyconfigurations) in "org"',
      'taking namespace "x" out of tenant "oil" needs update on that Tenant',
    ]);
  });

  test("cannot come before the plan has recorded a tenant that was just joined", () => {
    const cluster = start();
    race(cluster, move("x", "g"), move("y", "g"));
    expect([USER, ADMIN].map((actor) => decide(cluster, move("x", "y"), actor).code)).toEqual([503, 200]);
    cluster.settle();
    expect(decide(cluster, move("x", "y")).code).toBe(200);
  });
});

describe("our finalizer on an anchor", () => {
  const drop = on("dropFinalizers", "SubnamespaceAnchor", "s");

  test("is dropped only by an admin of the root while the subnamespace exists", () => {
    const cluster = start();
    race(cluster, on("remove", "SubnamespaceAnchor", "s"));
    expect(decide(cluster, drop).violations).toMatchObject([{ rule: "hierarchy/anchor-state" }]);
    expect(decide(cluster, drop, ADMIN).allowed).toBe(true);
  });

  test("and its state are put back when a user writes the anchor without them", () => {
    const cluster = start();
    race(cluster, drop);
    race(cluster, { verb: "anchorStatus", home: "s", status: "Missing" });
    expect(cluster.get("SubnamespaceAnchor", "t", "s")).toMatchObject({
      metadata: { finalizers: ["hnc.x-k8s.io"] },
      status: { status: "Ok" },
    });
  });
});

describe("of two ties, each of which may be dropped", () => {
  const unannotate = { verb: "annotate", home: "t", parent: undefined };
  const unlabel = { verb: "label", home: "q", value: undefined };

  test("a subnamespace that loses both is halted in its tree, and can move back", () => {
    const cluster = start();
    expect(race(cluster, unannotate, on("remove", "HierarchyConfiguration", "t"))).toEqual([true, true]);
    cluster.settle();
    expect([tenants(cluster, "t"), reasons(cluster, "t")]).toEqual([["oil"], ["ParentMissing"]]);
    expect(race(cluster, move("t", "mine"), move("t", "s"))).toEqual([false, true]);
    cluster.settle();
    expect(Object.keys(cluster.get("Namespace", "t").metadata.annotations)).not.toContain("espalier/held-parent");
  });

  test("a namespace that loses both stays in its tenant, until someone with the right lets it go", () => {
    const cluster = start();
    expect(race(cluster, unlabel, move("q", "team"))).toEqual([true, true]);
    cluster.settle();
    expect([tenants(cluster, "q"), reasons(cluster, "q")]).toEqual([["gas", "oil"], ["TenantHeld"]]);
    const left = [USER, ADMIN].map((actor) => {
      const bare = withValue(cluster.get("Namespace", "q"), ["metadata", "annotations"], undefined);
      cluster.judge({ operation: "UPDATE", object: bare }, actor)();
      return tenants(cluster, "q");
    });
    expect(left).toEqual([["gas", "oil"], ["oil"]]);
  });

  test.each([
    [unannotate, { verb: "makeRoot", home: "t" }],
    [unlabel, move("q", "team")],
  ])("the second waits for the plan, and then takes effect", (first, second) => {
    const cluster = start();
    race(cluster, first);
    expect(decide(cluster, second, ADMIN).code).toBe(503);
    cluster.settle();
    expect([USER, ADMIN].map((actor) => decide(cluster, second, actor).code)).toEqual([403, 200]);
  });
});

test("an anchor that lost a race for a name adopts nothing, even if the plan never saw the conflict", () => {
  const cluster = start();
  race(cluster, { verb: "makeAnchor", home: "team", name: "billing" }, { verb: "foundBilling" });
  race(cluster, { verb: "foundBilling" });
  race(cluster, { verb: "closeBilling" });
  while (cluster.stepTermination(0));
  cluster.settle();
  expect(cluster.get("Namespace", "billing")).toBeUndefined();
  expect(cluster.engine.plan(["team"]).conditions).toMatchObject([
    { reason: "AnchorConflict", message: expect.stringContaining("must make the anchor anew") },
  ]);
});

test.each(["nestManagedFields", "setFinalizer"])("%s does not keep a revoked binding", (verb) => {
  const cluster = start();
  race(cluster, on(verb, "RoleBinding", "x"), { verb: "revoke", kind: "RoleBinding" });
  cluster.settle();
  expect(cluster.list("RoleBinding").filter(({ metadata }) => metadata.name === "grant")).toEqual([]);
});

test.each([undefined, "status", "finalize"])("our keys are put right on a write through %s", (subResource) => {
  const { engine } = new MemoryCluster({ objects: hierarchy("org/team", { org: "oil" }) });
  const stored = engine.cluster.namespace("team").object;
  for (const annotations of [undefined, { "espalier/ancestors": "mine", "espalier/held-parent": "true" }]) {
    const written = withValue(stored, ["metadata", "annotations"], annotations);
    const { patch } = engine.admit({ operation: "UPDATE", object: written, subResource });
    expect(applyPatch(written, patch)).toEqual(stored);
  }
});

test("an orphan keeps the copies that restrict it", () => {
  const policy = object("networking.k8s.io/v1", "NetworkPolicy", "org/deny", { spec: { podSelector: {} } });
  const config = clusterConfiguration([{ resource: "networkpolicies" }]);
  const cluster = new MemoryCluster({ objects: [config, ...hierarchy("org/a/b"), policy, role("org/reader")] });
  const heldByOrphan = () => cluster.list().filter(({ metadata }) => metadata.namespace === "b" && metadata.labels);
  cluster.delete(namespace("a"));
  expect(heldByOrphan().map(({ kind }) => kind)).toEqual(["NetworkPolicy"]);
  cluster.delete(policy);
  expect(heldByOrphan()).toEqual([]);
});

describe("keys that were planted before they were guarded", () => {
  const config = clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Ignore" }]);
  const planted = (annotations) => namespace("x", { annotations });

  test("are worked out anew where the tree allows", () => {
    const objects = [...hierarchy("org/x", { org: "oil" }), planted({ "espalier/ancestors": "x" }), tenant("oil")];
    expect(new MemoryCluster({ objects }).get(targetOf(namespace("x"))).metadata.annotations).toEqual({
      "espalier/ancestors": "org",
      "espalier/tenants": "oil",
    });
  });

  test("fetch no Secret into a namespace that is halted", () => {
    const objects = [
      config,
      namespace("victim", { labels: { [TENANT_LABEL]: "oil" } }),
      secret("victim/db", { password: "theirs" }),
      planted({ "espalier/ancestors": "victim" }),
      hierarchyConfiguration("x", { parent: "gone" }),
      secret("x/db", {}, { labels: { [ORIGIN]: "victim" } }),
    ];
    const { actions } = createEngine({ packs: standardPacks(), objects }).plan();
    expect(JSON.stringify(actions)).not.toContain(btoa("theirs"));
    const cluster = new MemoryCluster({ objects: objects.slice(0, -1) });
    expect(cluster.get(targetOf(config)).status.unverifiedNamespaces).toEqual(["x"]);
    expect(cluster.create(objects.at(-1)).code).toBe(403);
    cluster.create(objects.at(-1), { bypass: true });
    expect(cluster.get(targetOf(objects.at(-1)))).toBeUndefined();
  });
});

test("a subnamespace that is restored from a backup gets the tree labels of its place", () => {
  const { engine } = new MemoryCluster({ objects: [...hierarchy("org/team"), anchor("team/kept")] });
  const depth = (name) => `${name}.tree.hnc.x-k8s.io/depth`;
  const included = { "hnc.x-k8s.io/included-namespace": "true" };
  const restored = namespace("ci", {
    labels: { ...included, [depth("ci")]: "0", [depth("prod")]: "1" },
    annotations: { "hnc.x-k8s.io/subnamespace-of": "team" },
  });
  const { patch } = engine.admit({ operation: "CREATE", object: restored }, ADMIN);
  expect(applyPatch(restored, patch).metadata.labels).toEqual({
    ...included,
    [depth("ci")]: "0",
    [depth("team")]: "1",
    [depth("org")]: "2",
  });
});
