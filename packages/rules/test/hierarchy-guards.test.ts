import { createEngine, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { anchor, hierarchy, hierarchyConfiguration, namespace, object, role } from "espalier/testkit";
import { describe, expect, test } from "vitest";

const engineOf = (objects) => createEngine({ packs: standardPacks(), objects, trustedUsers: ["bot"] });
const ending = (of) => withValue(of, ["metadata", "deletionTimestamp"], "2025-01-01T00:00:00Z");
const subnamespace = (name, parent) => namespace(name, { annotations: { "hnc.x-k8s.io/subnamespace-of": parent } });
const external = (name, more = {}) =>
  namespace(name, { annotations: { "hnc.x-k8s.io/managed-by": "example.com", ...more } });

/** What each rule that refuses the write says. The writer holds every right. */
function refusals(objects, operation, written, more = {}) {
  const request = { operation, [operation === "DELETE" ? "oldObject" : "object"]: written, ...more };
  return engineOf(objects)
    .admit(request, { can: () => true })
    .violations.map(({ message }) => message);
}
const asBot = { userInfo: { username: "bot" } };

describe("a HierarchyConfiguration", () => {
  const misnamed = object("hnc.x-k8s.io/v1alpha2", "HierarchyConfiguration", "a/other", { spec: { parent: "gone" } });
  const excluded = hierarchyConfiguration("kube-system", { parent: "gone" });
  const relabel = (of) => withValue(of, ["metadata", "labels"], { a: "b" });

  test("that should not exist is refused, but once stored its metadata can be edited", () => {
    const objects = [namespace("a"), namespace("kube-system")];
    expect(refusals(objects, "CREATE", misnamed)).toEqual(['a HierarchyConfiguration must be named "hierarchy"']);
    for (const stored of [misnamed, excluded]) {
      expect(refusals([...objects, stored], "UPDATE", relabel(stored))).toEqual([]);
    }
    expect(refusals([...objects, excluded], "UPDATE", hierarchyConfiguration("kube-system"))).toEqual([
      'namespace "kube-system" is excluded from the hierarchy',
    ]);
  });

  test("needs no parent in a subnamespace or an external namespace", () => {
    const objects = [namespace("a"), anchor("a/b"), subnamespace("b", "a"), external("x")];
    for (const home of ["b", "x"]) {
      expect(refusals(objects, "CREATE", hierarchyConfiguration(home, { allowCascadingDeletion: true }))).toEqual([]);
    }
  });

  test("takes its anchor's bad keys from the plan, and from nobody else", () => {
    const labels = [{ key: "unmanaged", value: "x" }];
    const objects = [namespace("a"), anchor("a/b", { labels }), subnamespace("b", "a")];
    const written = hierarchyConfiguration("b", { parent: "a", labels });
    expect(refusals(objects, "CREATE", written, asBot)).toEqual([]);
    expect(refusals(objects, "CREATE", written)).toEqual([expect.stringContaining("not one of the managed")]);
  });
});

describe("a move", () => {
  test("that closes a cycle names it from its first member", () => {
    expect(refusals(hierarchy("m/a/z"), "CREATE", hierarchyConfiguration("m", { parent: "z" }))).toEqual([
      'cannot put "m" under "z": that would close the cycle a → z → m → a',
    ]);
  });

  test("says where the writer is not admin", () => {
    const request = { operation: "UPDATE", object: hierarchyConfiguration("b", { parent: "x" }) };
    expect(engineOf(hierarchy(["a/b", "x"])).admit(request, { can: () => false }).violations).toEqual([
      {
        rule: "hierarchy/move-rights",
        message: 'moving "b" needs admin (update on hierarchyconfigurations) in "a", "x"',
        path: "/spec/parent",
      },
    ]);
  });

  test("is also made by an external namespace that turns internal and so gains its stored parent", () => {
    const engine = engineOf([namespace("a"), external("x"), hierarchyConfiguration("x", { parent: "a" })]);
    const request = { operation: "UPDATE", object: namespace("x") };
    expect([false, true].map((answer) => engine.admit(request, { can: () => answer }).code)).toEqual([403, 200]);
  });

  test("is not judged again when the plan makes the subnamespace that an anchor asked for", () => {
    const objects = [namespace("a"), role("a/r"), role("b/r")];
    const made = subnamespace("b", "a");
    const clash = [expect.stringContaining("would create a clash")];
    expect(refusals([...objects, anchor("a/b")], "CREATE", made, asBot)).toEqual([]);
    expect(refusals(objects, "CREATE", made, asBot)).toEqual(clash);
    expect(refusals([...objects, ending(anchor("a/b"))], "CREATE", made, asBot)).toEqual(clash);
    expect(refusals([...objects, anchor("a/b")], "CREATE", made)).toEqual(clash);
  });
});

test.each([
  ["terminating", ending(subnamespace("b", "a"))],
  ["external", external("b", { "hnc.x-k8s.io/subnamespace-of": "a" })],
])("a namespace that is %s is nobody's subnamespace", (_state, child) => {
  const objects = [namespace("a"), child];
  expect(engineOf(objects).cluster.namespace("b").parent).toBeUndefined();
  expect(refusals(objects, "DELETE", namespace("a"))).toEqual([]);
});

test("only living subnamespaces hold their parent back from deletion", () => {
  const objects = [
    ...hierarchy(["a/full", "a/going"]),
    ending(subnamespace("going", "a")),
    ...["z", "b"].map((name) => subnamespace(name, "a")),
  ];
  expect(refusals(objects, "DELETE", namespace("a"))).toEqual([
    '"a" has the subnamespaces "b", "z"; delete them first, or set allowCascadingDeletion',
  ]);
});

test("an excluded namespace is deleted like any other, whatever it is annotated with", () => {
  const odd = subnamespace("kube-public", "a");
  expect(refusals([namespace("a"), anchor("a/kube-public"), odd], "DELETE", odd)).toEqual([]);
});

test("an anchor that cannot have its name is a condition", () => {
  const { conditions } = engineOf([...hierarchy(["a", "b"]), anchor("a/b"), anchor("a/kube-system")]).plan();
  expect(conditions.map(({ target, reason, path }) => [target.name, reason, path])).toEqual([
    ["b", "AnchorConflict", "/metadata/name"],
    ["kube-system", "AnchorForbidden", "/metadata/name"],
  ]);
});
