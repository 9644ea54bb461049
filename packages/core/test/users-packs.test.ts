import { createEngine, targetOf, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { deployment, hierarchy, hierarchyConfiguration, MemoryCluster, object } from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";
import { defaultDeny } from "../../../docs/examples/rule-pack/default-deny.ts";
import { acme } from "../../../docs/examples/rule-pack/pack.ts";

// The laws hold for the packs that the manual teaches, with no work by their author.

const packs = [...standardPacks(), acme, defaultDeny];
const start = () => new MemoryCluster({ packs, objects: hierarchy(["prod/shop/a", "prod/shop/b/leaf", "dev"]) });
const policyIn = (home) => targetOf(object("networking.k8s.io/v1", "NetworkPolicy", `${home}/default-deny`));

test.each([
  ["a cycle", { a: "b", b: "a" }],
  ["an orphan", { b: "gone" }],
])("in %s, a pack's rule still holds and its policy stays", (_, parents) => {
  const engine = createEngine({ packs, objects: start().list() });
  for (const [name, parent] of Object.entries(parents)) engine.upsert(hierarchyConfiguration(name, { parent }));
  expect(engine.plan().actions.filter(({ type }) => type === "delete")).toEqual([]);
  for (const home of ["b", "leaf"]) {
    const request = { operation: "CREATE", object: deployment(`${home}/web`) };
    expect(engine.admit(request)).toBeDenied({ rule: "acme/owner-label" });
    expect(engine.cluster.namespace(home).hasOnPath("prod")).toBe(false);
  }
});

test("a namespace that is rightly moved away is no longer within", () => {
  const cluster = start();
  expect(cluster.get(policyIn("leaf"))).toBeDefined();
  expect(cluster.update(hierarchyConfiguration("b", { parent: "dev" }))).toBeAllowed();
  expect(cluster.get(policyIn("leaf"))).toBeUndefined();
});

describe.each([
  ["the usual mark", defaultDeny, "espalier/owned-by"],
  ["a mark of its own", { ...defaultDeny, owns: { kinds: defaultDeny.owns, label: "acme/kept" } }, "acme/kept"],
  ["kinds that follow the cluster", { ...defaultDeny, owns: { kinds: () => defaultDeny.owns } }, "espalier/owned-by"],
])("what a pack keeps, with %s", (_, pack, label) => {
  const cluster = new MemoryCluster({ packs: [...standardPacks(), pack], objects: hierarchy(["prod/shop", "dev"]) });
  const kept = cluster.get(policyIn("shop"));
  const opened = withValue(kept, ["spec", "ingress"], [{}]);
  const unmarked = (policy) => withValue(policy, ["metadata", "labels", label], undefined);
  const byGuard = { rule: "engine/owned" };

  test("is changed, freed and deleted by no user", () => {
    for (const written of [opened, unmarked(opened), unmarked(kept)])
      expect(cluster.update(written)).toBeDenied(byGuard);
    expect(cluster.update(unmarked(kept), { subresource: "status" })).toBeDenied(byGuard);
    expect(cluster.delete(kept)).toBeDenied(byGuard);
  });

  test("takes a finalizer, but not so much that it could no longer be written", () => {
    const holding = (count) => withValue(kept, ["metadata", "finalizers"], Array(count).fill("example.com/hold"));
    const update = (written) => cluster.engine.admit({ operation: "UPDATE", oldObject: kept, object: written });
    expect(update(holding(1))).toBeAllowed();
    expect(update(holding(10_000))).toBeDenied(byGuard);
  });

  test("cannot be forged, and leaves users' own objects alone", () => {
    const forged = { ...opened, metadata: { name: "own", namespace: "dev", labels: kept.metadata.labels } };
    expect(cluster.create(forged)).toBeDenied(byGuard);
    expect(cluster.create(unmarked(forged))).toBeAllowed();
    expect(cluster.update(forged)).toBeDenied(byGuard);
    expect(cluster.delete(unmarked(forged))).toBeAllowed();
  });

  test("goes with its namespace", () => {
    expect(cluster.delete(cluster.get({ apiVersion: "v1", kind: "Namespace", name: "shop" }))).toBeAllowed();
    expect(cluster.get(policyIn("shop"))).toBeUndefined();
  });
});
