import { readFileSync } from "node:fs";
import { apiPath, createEngine, isKind, requestFor } from "espalier";
import { builtInResources, kindOf } from "espalier/helpers";
import { standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  configMap,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";

const SECRET = { apiVersion: "v1", kind: "Secret" };
const sharing = clusterConfiguration([{ resource: "secrets", mode: "Propagate" }]);
const settled = new MemoryCluster({ objects: [sharing, ...hierarchy(["a/b/c", "x/y"]), secret("a/db")] }).list();

function live(objects = settled, except = []) {
  const engine = createEngine({ packs: standardPacks() });
  for (let kinds = []; kinds !== engine.watches();) {
    kinds = engine.watches();
    for (const kind of kinds)
      if (!except.includes(kind.kind))
        engine.sync(
          kind,
          objects.filter((each) => isKind(each, kind)),
        );
  }
  return engine;
}

const crd = (group, kind, versions) =>
  object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${kind.toLowerCase()}s.${group}`, {
    spec: {
      group,
      scope: kind === "Tenant" ? "Cluster" : "Namespaced",
      names: { kind, plural: `${kind.toLowerCase()}s` },
      versions,
    },
  });
const stored = (kind, name) =>
  settled.find((each) => each.kind === kind && (each.metadata.namespace ?? each.metadata.name) === name);
const codeOf = (engine, written) => engine.admit({ operation: "CREATE", object: written }, { can: () => true }).code;

test("the built-in resources are those that kube-apiserver serves", () => {
  for (const row of JSON.parse(readFileSync(new URL("cases/discovery.json", import.meta.url), "utf8"))) {
    expect({ ...builtInResources.of(kindOf(row)), version: row.version }).toEqual(row);
  }
  expect(["events", "networkpolicy", "nothing"].map((name) => builtInResources.named(name)?.group)).toEqual([
    "",
    "networking.k8s.io",
    undefined,
  ]);
});

describe("watches", () => {
  test("follow the configuration, and a kind that leaves them is forgotten", () => {
    const engine = live();
    expect(engine.watches()).toContainEqual(SECRET);
    engine.upsert(clusterConfiguration([{ resource: "secrets", mode: "Ignore" }]));
    expect(engine.watches()).not.toContainEqual(SECRET);
    expect(engine.upsert(sharing)).toContain("c");
    expect(codeOf(engine, secret("a/new"))).toBe(503);
    expect(engine.audit()).toEqual([]);
    expect(engine.sync(SECRET, []).sort()).toEqual(["", "a", "b", "c", "x", "y"]);
    expect(codeOf(engine, secret("a/new"))).toBe(200);
  });

  test("use the version that a CRD or discovery gives", () => {
    const engine = live([
      crd("capsule.clastix.io", "Tenant", [{ name: "v1alpha1" }, { name: "v1beta1", storage: true }]),
    ]);
    expect(engine.watches()).toContainEqual({ apiVersion: "capsule.clastix.io/v1beta1", kind: "Tenant" });
    const resources = [{ group: "example.com", version: "v2", kind: "Widget", resource: "widgetry", namespaced: true }];
    const objects = [clusterConfiguration([{ resource: "widgetry" }])];
    expect(createEngine({ packs: standardPacks(), resources, objects }).watches()).toContainEqual({
      apiVersion: "example.com/v2",
      kind: "Widget",
    });
  });
});

describe("what is not synced", () => {
  test.each([
    ["Tenant", pod("member/web", { priorityClassName: "x" }), pod("a/web", { priorityClassName: "x" })],
    ["Secret", secret("a/new"), role("a/new")],
    ["Secret", hierarchyConfiguration("x", { parent: "a" }), namespace("fresh")],
    ["HierarchyConfiguration", pod("a/web"), configMap("a/x")],
    ["CustomResourceDefinition", clusterConfiguration([{ resource: "widgets" }]), secret("a/new")],
  ])("%s gives 503 just where the verdict depends on it", (kind, dependent, independent) => {
    const engine = live([...settled, namespace("member", { tenant: "oil" })], [kind]);
    const operation = dependent.kind.endsWith("Configuration") ? "UPDATE" : "CREATE";
    expect(engine.admit({ operation, object: dependent }, { can: () => true }).code).toBe(503);
    expect(codeOf(engine, independent)).toBe(200);
  });

  test("a listed custom resource waits for the CRDs", () => {
    const engine = live(
      [clusterConfiguration([{ resource: "widgets" }]), namespace("a")],
      ["CustomResourceDefinition"],
    );
    expect(codeOf(engine, object("example.com/v1", "Widget", "a/w"))).toBe(503);
    expect(engine.plan([""])).toEqual({ actions: [], conditions: [] });
  });

  test("a configuration that first raises a resource is admitted with a warning", () => {
    const raised = clusterConfiguration([{ resource: "secrets" }, { resource: "configmaps" }]);
    expect(live().admit({ operation: "UPDATE", object: raised })).toMatchObject({
      allowed: true,
      warnings: ["configmaps are not watched yet, so a clash among them will show as a condition"],
    });
  });

  test("other kinds are still copied, and a recorded condition is kept", () => {
    const clashing = new MemoryCluster({
      objects: [sharing, ...hierarchy("a/b"), secret("a/db"), secret("b/db")],
    }).list();
    expect(live([...clashing, role("a/reader")], ["Secret"]).plan(["a", "b"]).actions).toMatchObject([
      { type: "create", target: { kind: "Role" } },
    ]);
  });
});

describe("affected keys", () => {
  test.each([
    ["a new source", secret("b/new"), ["", "b", "c"]],
    ["a changed source", { ...stored("Secret", "a"), data: { a: "" } }, ["a", "b", "c"]],
    ["a changed copy", { ...stored("Secret", "b"), data: { a: "" } }, ["b"]],
    ["a move", hierarchyConfiguration("b", { parent: "y" }), ["a", "b", "c", "y"]],
    ["a status", { ...stored("HierarchyConfiguration", "a"), status: {} }, ["a"]],
    ["an anchor", anchor("b/new"), ["b", "new"]],
    ["the first Tenant, which has volumes watched", tenant("oil"), ["", "a", "b", "c", "x", "y"]],
    ["a kind that is not watched", pod("a/web"), []],
  ])("of %s", (_name, changed, keys) => {
    expect(live().upsert(changed).sort()).toEqual(keys);
  });

  test("of a further Tenant", () => {
    expect(live([...settled, tenant("oil")]).upsert(tenant("gas"))).toEqual([""]);
  });

  test("a relist affects only what changed, and its items need name no kind", () => {
    const engine = live();
    const items = settled.filter(({ kind }) => kind === "Secret").map(({ apiVersion, kind, ...item }) => item);
    expect(engine.sync(SECRET, items)).toEqual([]);
    const keys = engine.sync(
      SECRET,
      items.filter(({ metadata }) => metadata.namespace !== "c"),
    );
    expect(engine.plan(keys).actions).toContainEqual(
      expect.objectContaining({ type: "create", target: { ...SECRET, namespace: "c", name: "db" } }),
    );
    expect(keys.sort()).toEqual(["", "c"]);
  });

  test("remove ignores an object with another uid", () => {
    const engine = live();
    const source = stored("Secret", "a");
    expect(engine.remove({ ...source, metadata: { ...source.metadata, uid: "other" } })).toEqual([]);
    expect(engine.plan().actions).toEqual([]);
    expect(engine.plan(engine.remove(source)).actions.filter(({ type }) => type === "delete")).toHaveLength(2);
  });

  test("an object that was edited in place is read again", () => {
    const oil = tenant("oil", { priorityClasses: { allowed: [] } });
    const engine = live([oil, namespace("a", { tenant: "oil" })]);
    expect(codeOf(engine, pod("a/web", { priorityClassName: "gold" }))).toBe(403);
    oil.spec.priorityClasses.allowed.push("gold");
    engine.upsert(oil);
    expect(codeOf(engine, pod("a/web", { priorityClassName: "gold" }))).toBe(200);
  });
});

test("a move is judged from the request's oldObject when the engine lags", () => {
  const [held, actual] = ["a", "x"].map((parent) => hierarchyConfiguration("b", { parent }));
  const engine = createEngine({ packs: standardPacks(), objects: [...hierarchy(["a/b", "x"]), held] });
  expect(
    engine.admit({ operation: "UPDATE", oldObject: actual, object: held }).unanswered.map(({ namespace }) => namespace),
  ).toEqual(["x", "a"]);
});

test("actions become API calls", () => {
  const engine = live();
  const target = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "Role", namespace: "a", name: "x:y/z" };
  const path = "/apis/rbac.authorization.k8s.io/v1/namespaces/a/roles";
  expect(apiPath(engine, SECRET)).toBe("/api/v1/secrets");
  expect(requestFor(engine, { type: "create", target, object: {} })).toMatchObject({ method: "POST", path, body: {} });
  expect(requestFor(engine, { type: "patch", target, patch: [], subresource: "status" })).toMatchObject({
    method: "PATCH",
    path: `${path}/x%3Ay%2Fz/status`,
  });
  expect(requestFor(engine, { type: "delete", target, preconditions: { uid: "u" } }).body.preconditions).toEqual({
    uid: "u",
  });
  expect(() => apiPath(engine, { apiVersion: "x/v1", kind: "Y" })).toThrow("the resource of kind Y is not known");
});
