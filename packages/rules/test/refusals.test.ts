import { createEngine, definePack, defineRule, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  quota,
  secret,
  tenant,
} from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";

describe("a refusal for a missing right", () => {
  const objects = [
    clusterConfiguration([{ resource: "secrets" }]),
    tenant("rival", { namespaceOptions: { quota: 1 }, forceTenantPrefix: true }),
    namespace("theirs", { tenant: "rival" }),
    secret("theirs/guessed"),
    quota("theirs/budget", { pods: 1 }),
    namespace("mine"),
    secret("mine/guessed"),
  ];
  const owner = { user: "owner", adminOf: ["mine"] };

  test("names that right, and nothing that is in the other namespace, not even whether it exists", () => {
    const cluster = new MemoryCluster({ objects });
    for (const parent of ["theirs", "nowhere"]) {
      const message = `moving "mine" needs admin (update on hierarchyconfigurations) in "${parent}"`;
      expect(cluster.create(hierarchyConfiguration("mine", { parent }), owner)).toMatchObject({
        code: 403,
        violations: [{ message }],
        warnings: [],
      });
    }
    const told = JSON.stringify(cluster.create(hierarchyConfiguration("mine", { parent: "theirs" })));
    for (const fact of ["guessed", "rival", "budget", "2 namespaces"]) expect(told).toContain(fact);
  });

  test("does not count the namespaces of a tenant that the writer has no part in", () => {
    const { violations } = new MemoryCluster({ objects }).create(namespace("new", { tenant: "rival" }), owner);
    expect(violations.map(({ rule }) => rule)).toEqual(["tenancy/membership"]);
  });

  test("does not name the tree of orphans that the writer has no part in", () => {
    const cluster = new MemoryCluster({ objects: [...hierarchy("hidden/gone/orphan"), namespace("mine")] });
    cluster.delete(namespace("gone"));
    const decision = cluster.create(anchor("mine/gone"), owner);
    expect(decision).toBeDenied({ rule: "hierarchy/move-rights" });
    expect(JSON.stringify(decision)).not.toContain("hidden");
  });

  test("hides the other rules for a user's rule too, unless that only warns", () => {
    const rule = (id, validate) => defineRule({ id, description: id, match: { kinds: ["Pod"] }, validate });
    const rules = [
      rule("acme/other", ({ deny }) => deny("something else")),
      rule("acme/right", ({ can, deny }) => can({ verb: "use", group: "", resource: "pods" }) || deny("no right")),
    ];
    const refusersAt = (level) =>
      createEngine({ packs: [definePack({ name: "acme", rules })], objects: [], levels: { "acme/right": level } })
        .admit({ operation: "CREATE", object: pod("a/web") }, { can: () => false })
        .violations.map(({ rule }) => rule);
    expect(["enforce", "warn"].map(refusersAt)).toEqual([["acme/right"], ["acme/other"]]);
  });
});

describe("a client that knows only HNC's fields", () => {
  const entry = { resource: "secrets", mode: "Propagate" };
  const config = clusterConfiguration([{ ...entry, floor: "Ignore", exceptions: [{ subtrees: ["web"] }] }]);
  const optedOut = hierarchyConfiguration("team", { parent: "org", resources: [{ ...entry, mode: "Ignore" }] });
  const engine = createEngine({ packs: standardPacks(), objects: [config, ...hierarchy("org/team"), optedOut] });
  const update = (oldObject, written, options) =>
    engine.admit({ operation: "UPDATE", oldObject, object: written, options }, { can: () => true });
  const UNNAMED = { apiVersion: "meta.k8s.io/v1", kind: "UpdateOptions" };

  test.each([
    [optedOut, hierarchyConfiguration("team", { parent: "org", allowCascadingDeletion: true }), "spec.resources"],
    [
      config,
      clusterConfiguration([entry, { resource: "configmaps" }]),
      "spec.resources[0].floor, spec.resources[0].exceptions",
    ],
  ])("cannot erase ours from a $kind", (oldObject, written, erased) => {
    const decision = update(oldObject, written, UNNAMED);
    expect(decision).toBeDenied({ rule: "propagation/lossy-write", code: 409 });
    expect(decision.violations[0].message).toBe(
      `this would erase ${erased}, as kubectl hns does to the fields that HNC lacks`,
    );
    expect(update(oldObject, written, { ...UNNAMED, fieldManager: "kubectl-edit" })).toBeAllowed();
    expect(update(oldObject, written, undefined)).toBeAllowed();
  });

  test("is not taken for one that keeps some of them, and works where there are none", () => {
    expect(update(config, withValue(config, ["spec", "resources", 0, "exceptions"], undefined), UNNAMED)).toBeAllowed();
    expect(update(clusterConfiguration([entry]), clusterConfiguration([]), UNNAMED)).toBeAllowed();
  });
});

test("the Ingress that has a host is named only to those who may list it", () => {
  const spec = { rules: [{ host: "shop.test", http: { paths: [{ path: "/" }] } }] };
  const ingress = (ref) => object("networking.k8s.io/v1", "Ingress", ref, { spec });
  const oil = tenant("oil", { ingressOptions: { hostnameCollisionScope: "Tenant" } });
  const tree = hierarchy(["org/mine", "org/sibling"], { org: "oil" });
  const cluster = new MemoryCluster({ objects: [oil, ...tree, ingress("sibling/launch")] });
  const refusalFor = (can) => cluster.create(ingress("mine/web"), { user: "owner", can }).violations[0].message;
  expect(refusalFor([])).not.toMatch(/sibling|launch/);
  expect(refusalFor([{ resource: "ingresses" }])).toContain("Ingress sibling/launch");
});
