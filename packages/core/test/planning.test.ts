import { createEngine, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { clusterConfiguration, configMap, hierarchy, namespace, object, role, secret } from "espalier/testkit";
import { expect, test } from "vitest";

const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
const stamped = (of) => ({ ...of, metadata: { ...of.metadata, uid: "u", resourceVersion: "7" } });
const engineWith = (pack, objects = [namespace("a")], options = {}) =>
  createEngine({ packs: [{ name: "test", ...pack }], objects, ...options });
const summary = ({ actions }) => actions.map(({ type, target }) => `${type} ${target.kind} ${target.name}`);

test("writes are guarded, ordered, and one for each object", () => {
  const [x, y] = [stamped(configMap("a/x")), stamped(configMap("a/y"))];
  const plan = ({ create, update, remove }) => {
    remove(y, "old");
    update(x, { ...x, status: { ready: true } }, "first", { subresource: "status" });
    update(x, { ...x, data: { a: "b" } }, "second");
    update(y, y, "nothing");
    create(object("rbac.authorization.k8s.io/v1", "RoleBinding", "a/b"), "");
    create(object("example.com/v1", "Role", "a/custom"), "");
    create(role("a/r"), "");
    create(namespace("z"), "");
  };
  const writeOrder = [role("r"), object("rbac.authorization.k8s.io/v1", "RoleBinding", "b")];
  const result = engineWith({ plan, writeOrder }).plan();
  expect(summary(result)).toEqual([
    "create Namespace z",
    "create Role r",
    "create RoleBinding b",
    "patch ConfigMap x",
    "delete ConfigMap y",
    "create Role custom",
  ]);
  expect(result.actions[3]).toMatchObject({
    reason: "first",
    subresource: "status",
    patch: [{ op: "replace", path: "/metadata/resourceVersion", value: "7" }, { op: "add" }],
  });
  expect(result.actions[4].preconditions).toEqual({ uid: "u", resourceVersion: "7" });
});

test("a planner that throws loses its own writes for that key, and nothing else", () => {
  const plan = ({ namespace: { name }, create }) => {
    create(configMap(`${name}/x`), "");
    if (name === "a") throw new Error("boom");
  };
  const result = engineWith({ plan }, hierarchy(["a", "b"])).plan();
  expect(result.actions.map(({ target }) => target.namespace)).toEqual(["b"]);
  expect(result.conditions).toMatchObject([
    { reason: "PlannerFailed", message: 'pack "test" failed: boom', target: { name: "a" } },
  ]);
});

test("a planner that reads a kind which nobody watches is told so", () => {
  const engine = createEngine({ packs: [{ name: "test", planCluster: ({ cluster }) => cluster.objects(CONFIG_MAP) }] });
  expect(engine.plan().conditions[0].message).toContain(
    "ConfigMap is not synced, and the verdict depends on it; no pack watches it",
  );
});

test("a write that an enforced rule denies is a condition, and at warn it is planned", () => {
  const pack = {
    rules: [{ id: "test/no", match: {}, validate: ({ deny }) => deny("no") }],
    plan: ({ create }) => create(configMap("a/x"), "why"),
  };
  expect(engineWith(pack).plan()).toMatchObject({
    actions: [],
    conditions: [{ reason: "WriteDenied", message: "cannot create ConfigMap a/x (why): no" }],
  });
  expect(summary(engineWith(pack, undefined, { levels: { "test/no": "warn" } }).plan())).toEqual([
    "create ConfigMap x",
  ]);
});

test("no level turns planning off", () => {
  const levels = Object.fromEntries(standardPacks().flatMap(({ rules }) => rules.map(({ id }) => [id, "off"])));
  const objects = [clusterConfiguration([{ resource: "secrets" }]), ...hierarchy("a/b"), secret("a/db")];
  expect(createEngine({ packs: standardPacks(), objects, levels }).plan()).toEqual(
    createEngine({ packs: standardPacks(), objects }).plan(),
  );
});

test("a malformed object is a condition until it is mended, and can only be removed", () => {
  const broken = { ...configMap("a/x"), metadata: { name: "x", namespace: "a", labels: { a: 1 } } };
  const plan = ({ cluster, update, remove }) => {
    for (const each of cluster.objects(CONFIG_MAP).values()) {
      update(each, { ...each, data: { a: "b" } }, "");
      if (each.metadata.name !== "x") remove(each, "");
    }
  };
  const engine = engineWith({ plan, watches: [CONFIG_MAP] }, [
    namespace("a"),
    broken,
    withValue(broken, ["metadata", "name"], "y"),
    null,
    { ...CONFIG_MAP, metadata: {} },
  ]);
  expect(engine.plan(["a"]).conditions).toMatchObject([
    {
      reason: "Malformed",
      path: "/metadata/labels/a",
      message: "metadata.labels.a: expected a string, found a number",
    },
    { reason: "Malformed" },
  ]);
  expect(summary(engine.plan())).toEqual(["delete ConfigMap y"]);
  expect(engine.plan().conditions).toHaveLength(4);
  expect(engine.plan(engine.upsert(configMap("a/x")).filter(Boolean))).toMatchObject({
    actions: [{ type: "patch" }, { type: "delete" }],
    conditions: [{ target: { name: "y" } }],
  });
});

test("of a patch and a delete of one object, the delete is planned", () => {
  const stored = configMap("a/x");
  const plan = ({ update, remove }) => {
    update(stored, { ...stored, data: { a: "b" } }, "");
    remove(stored, "");
  };
  expect(summary(engineWith({ plan }).plan())).toEqual(["delete ConfigMap x"]);
});

test("a write that cannot be judged yet waits, and is not reported as denied", () => {
  const pack = {
    name: "test",
    watches: [CONFIG_MAP],
    rules: [{ id: "test/reads", match: {}, validate: ({ cluster }) => void cluster.objects(CONFIG_MAP) }],
    planCluster: ({ create }) => create(namespace("a"), ""),
  };
  const engine = createEngine({ packs: [pack] });
  expect(engine.plan()).toEqual({ actions: [], conditions: [] });
  for (const kind of engine.watches()) engine.sync(kind, []);
  expect(summary(engine.plan())).toEqual(["create Namespace a"]);
});
