import { clusterConfiguration, configMap, hierarchy, namespace } from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ControlPlane, eventually, pathOf } from "./control-plane.ts";
import { grant, Operator, RULE_PACK } from "./operator.ts";

// The manual's pack keeps the ConfigMap `acme-place` in each namespace under prod.

let plane: ControlPlane;
let operator: Operator;

beforeAll(async () => {
  plane = await ControlPlane.start();
  const given = [
    clusterConfiguration([]),
    ...hierarchy(["prod/shop", "prod/brief"]),
    ...grant("dev", "all", [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }], "shop"),
  ];
  operator = await Operator.install(plane, { given, config: `${RULE_PACK}/espalier.config.ts` });
  for (const home of ["shop", "brief"])
    await eventually(async () => expect(await plane.get("configmap", `${home}/acme-place`)).toBeDefined());
});
afterAll(() => plane?.stop());

const KEPT = pathOf(configMap("shop/acme-place"));
const FREEING = { metadata: { labels: null }, data: { path: "mine" } };
const asUser = (method, path, body?) => plane.send({ method, path, body, user: "dev" });

test("a namespace's admin can neither free nor delete what a pack keeps", async () => {
  expect((await asUser("PATCH", KEPT, FREEING)).text).toContain("engine/owned");
  expect((await asUser("DELETE", KEPT)).text).toContain("engine/owned");
  expect((await asUser("DELETE", "/api/v1/namespaces/shop/configmaps")).text).toContain("engine/owned");
});

test("it goes with its namespace", async () => {
  await plane.write("DELETE", namespace("brief"));
  await eventually(async () => expect(await plane.get("namespace", "brief")).toBeUndefined());
});

test("with the host down it stays guarded, and other objects of its kind can be written", async () => {
  await operator.stop();
  expect((await asUser("PATCH", KEPT, FREEING)).text).toContain("failed calling webhook");
  expect((await asUser("POST", "/api/v1/namespaces/shop/configmaps", configMap("shop/own"))).status).toBe(201);
});
