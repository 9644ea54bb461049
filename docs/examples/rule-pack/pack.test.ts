import { fileURLToPath } from "node:url";
import {
  configMap,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  pod,
  RuleTester,
} from "espalier/testkit";
import { testScenarios } from "espalier/vitest";
import { afterAll, expect, test } from "vitest";
import options from "./espalier.config.ts";
import { acme } from "./pack.ts";

const objects = hierarchy(["prod/shop", "dev"]);
const tester = new RuleTester({ pack: acme, objects });

afterAll(() => expect(tester.neverDenied()).toEqual([]));

test("a Deployment under prod needs an owner", () => {
  expect(tester.create(deployment("shop/web"))).toBeDenied({ rule: "acme/owner-label", path: "/metadata/labels" });
  expect(tester.create(deployment("shop/web", {}, { labels: { owner: "shop" } }))).toBeAllowed();
  expect(tester.create(deployment("dev/web"))).toBeAllowed();
  expect(tester.update(deployment("shop/old"), deployment("shop/old"))).toBeAllowed();
});

test("a pod under prod gets no token unless it asks", () => {
  expect(tester.create(pod("shop/web")).object.spec?.automountServiceAccountToken).toBe(false);
  expect(tester.create(pod("shop/web", { automountServiceAccountToken: true })).patch).toEqual([]);
});

test("each namespace under prod is told its place, unless the name is taken", () => {
  expect(tester.plan()).toPlan({ type: "create", object: configMap("shop/acme-place", { path: "prod/shop" }) });
  expect(tester.plan([configMap("shop/acme-place")]).conditions).toMatchObject([{ reason: "Clash" }]);
});

test("the place follows a move", () => {
  const cluster = new MemoryCluster({ ...options, objects });
  expect(cluster.update(hierarchyConfiguration("shop", { parent: "dev" }))).toBeAllowed();
  expect(cluster).not.toHold(configMap("shop/acme-place"));
});

testScenarios(fileURLToPath(new URL("scenario.yaml", import.meta.url)), options);
