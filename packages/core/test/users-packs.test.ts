import { createEngine, targetOf } from "espalier";
import { standardPacks } from "espalier/rules";
import { deployment, hierarchy, hierarchyConfiguration, MemoryCluster, object } from "espalier/testkit";
import "espalier/vitest";
import { expect, test } from "vitest";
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
