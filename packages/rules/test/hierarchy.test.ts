import { createEngine, targetOf, withValue } from "espalier";
import { crds, standardPacks } from "espalier/rules";
import { anchor, hierarchy, hierarchyConfiguration, MemoryCluster, namespace, role } from "espalier/testkit";
import { describe, expect, test } from "vitest";

const engineOf = (objects, options?) => createEngine({ packs: standardPacks(options), objects });
const ending = (of) => withValue(of, ["metadata", "deletionTimestamp"], "2025-01-01T00:00:00Z");
const writes = (objects) =>
  engineOf(objects)
    .plan()
    .actions.map(({ type, target }) => `${type} ${target.kind} ${target.name}`);
const withEnding = (objects, kind) => objects.map((each) => (each.kind === kind ? ending(each) : each));

describe("a subnamespace", () => {
  const settled = new MemoryCluster({ objects: [namespace("a"), anchor("a/b"), role("a/r")] }).list();
  const deleted = withEnding(settled, "SubnamespaceAnchor");

  test("is deleted when its anchor is, which then waits for it", () => {
    expect(writes(deleted)).toEqual(["delete Namespace b"]);
    const going = deleted.map((each) =>
      each.kind === "Namespace" && each.metadata.name === "b" ? ending(each) : each,
    );
    expect(writes(going)).toEqual([]);
  });

  test("survives an anchor that is absent, or that lacks the finalizer", () => {
    const { actions, conditions } = engineOf(settled.filter(({ kind }) => kind !== "SubnamespaceAnchor")).plan();
    expect([actions.some(({ type }) => type === "delete"), conditions[0].reason]).toEqual([
      false,
      "SubnamespaceAnchorMissing",
    ]);
    expect(
      writes(
        deleted.map((each) =>
          each.kind === "SubnamespaceAnchor" ? withValue(each, ["metadata", "finalizers"], ["other"]) : each,
        ),
      ),
    ).toEqual([]);
  });

  test("survives a forced deletion of its anchor while it has children", () => {
    expect(writes([...deleted, ...hierarchy("b/c").slice(1)])).toContain("patch SubnamespaceAnchor b");
    expect(writes([...deleted, ...hierarchy("b/c").slice(1)])).not.toContain("delete Namespace b");
  });

  test("survives the deletion of the anchors' CRD, which lets the anchors go", () => {
    expect(writes([...deleted, ending(crds[1])])).toEqual(["patch SubnamespaceAnchor b"]);
  });

  test("that two anchors ask for goes to the first by name, and a third is refused", () => {
    const objects = [...hierarchy(["x", "y", "z"]), anchor("y/b"), anchor("x/b")];
    const made = engineOf(objects)
      .plan(["y", "x"])
      .actions.filter(({ type, target }) => type === "create" && target.name === "b");
    expect(made.map(({ object }) => object.metadata.annotations)).toMatchObject([
      { "hnc.x-k8s.io/subnamespace-of": "x" },
    ]);
    expect(engineOf(objects).plan(["y"]).actions).not.toContainEqual(
      expect.objectContaining({ type: "create", target: targetOf(namespace("b")) }),
    );
    expect(engineOf(objects).admit({ operation: "CREATE", object: anchor("z/b") }).code).toBe(409);
  });

  test("is not made in a terminating namespace", () => {
    expect(writes([ending(namespace("a")), anchor("a/b")])).not.toContain("create Namespace b");
  });
});

test("while the configurations' CRD is being deleted, every namespace is halted", () => {
  const settled = new MemoryCluster({ objects: [...hierarchy("a/b"), role("a/r")] }).list();
  const engine = engineOf(settled);
  const keys = [
    ...engine.upsert(ending(crds[0])),
    ...engine.remove(hierarchyConfiguration("b")),
    ...engine.upsert(role("a/new")),
  ];
  const { actions, conditions } = engine.plan(keys);
  expect(actions.map(({ type, target }) => `${type} ${target.kind}`)).toEqual(["patch HierarchyConfiguration"]);
  expect(conditions.map(({ reason }) => reason)).toEqual(["DeletingCRD", "DeletingCRD"]);
});

test.each([
  [{ parent: 5 }, "/spec/parent"],
  ["a", "/spec"],
])("a parent that cannot be read (%j) is 422, and if stored halts the namespace with its copies", (spec, path) => {
  const settled = new MemoryCluster({ objects: [...hierarchy("a/b"), role("a/r")] }).list();
  const broken = hierarchyConfiguration("b", spec);
  const { code, violations } = engineOf(settled).admit({ operation: "UPDATE", object: broken }, { can: () => true });
  expect([code, violations[0].path]).toEqual([422, path]);
  const { actions, conditions } = engineOf([...settled, broken]).plan();
  expect(actions.filter(({ type }) => type === "delete")).toEqual([]);
  expect(conditions.map(({ reason }) => reason)).toEqual(["InvalidSpec", "ParentMissing"]);
});

test.each([
  ["from no parent", "x", "a", ["a"]],
  ["to no parent", "c", undefined, ["a"]],
  ["inside one tree", "c", "e", ["b"]],
  ["to another tree", "c", "x", ["a", "x"]],
  ["of an orphan", "lost", "b", ["b"]],
  ["out of a cycle", "p", undefined, ["q"]],
])("a move %s needs admin where it should", (_name, name, parent, admins) => {
  const links = { lost: "gone", p: "q", q: "r", r: "p" };
  const odd = Object.entries(links).flatMap(([child, to]) => [
    namespace(child),
    hierarchyConfiguration(child, { parent: to }),
  ]);
  const engine = engineOf([...hierarchy(["a/b/c", "a/b/d/e", "x"]), ...odd]);
  const { code, unanswered } = engine.admit({ operation: "UPDATE", object: hierarchyConfiguration(name, { parent }) });
  expect(code).toBe(403);
  expect(unanswered).toEqual(
    admins.map((home) => ({
      verb: "update",
      group: "hnc.x-k8s.io",
      resource: "hierarchyconfigurations",
      namespace: home,
    })),
  );
});

test("the included label cannot be removed where no mutator puts it back", async () => {
  const oldObject = namespace("a", { labels: { "hnc.x-k8s.io/included-namespace": "true" } });
  const request = { uid: "u", operation: "UPDATE", subResource: "status", oldObject, object: namespace("a") };
  expect((await engineOf([oldObject]).review({ request })).response.status.code).toBe(403);
});

test("excluded namespaces are globs, and the included pattern is anchored as a whole", () => {
  const engine = engineOf([], { excludedNamespaces: ["{kube,openshift}-*"], includedNamespaceRegex: "a|kube-x|b-.*" });
  const isManaged = (name) => engine.admit({ operation: "CREATE", object: namespace(name) }).patch.length > 0;
  expect(["a", "b-1", "ab", "xb-1", "kube-x"].filter(isManaged)).toEqual(["a", "b-1"]);
});

test.each([
  [{ excluded: [] }, 'Unrecognized key: "excluded"'],
  [{ excludedNamespaces: ["!a"] }, 'excludedNamespaces[0]: the glob "!a" holds "!"'],
  [{ excludedNamespaces: ["a/b"] }, "a namespace name holds no /"],
  [{ includedNamespaceRegex: "(" }, 'includedNamespaceRegex: "(" is not a valid RE2 pattern'],
  [{ noPropagationLabels: ["local"] }, "noPropagationLabels[0]: expected key=value"],
  [{ restrictedCidrs: ["10.0.0.0/33"] }, 'restrictedCidrs[0]: "10.0.0.0/33" is not a CIDR'],
])("the options %j throw", (options, message) => {
  expect(() => standardPacks(options)).toThrow(message);
});
