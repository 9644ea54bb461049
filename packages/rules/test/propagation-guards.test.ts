import { createEngine } from "espalier";
import { effectiveMode, standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  role,
  secret,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";

const engineOf = (objects) => createEngine({ packs: standardPacks(), objects });
const secretsAt = (mode, more = {}) => clusterConfiguration([{ resource: "secrets", mode, ...more }]);
const update = (engine, written) => engine.admit({ operation: "UPDATE", object: written }, { can: () => true });
const annotated = (key, value) => ({ annotations: { [`propagate.hnc.x-k8s.io/${key}`]: value } });

/** An engine that has every list but that of Secrets. */
function withoutSecrets(objects) {
  const engine = createEngine({ packs: standardPacks() });
  for (const kind of engine.watches()) {
    engine.sync(
      kind,
      objects.filter((each) => each.kind === kind.kind),
    );
  }
  return engine;
}

describe("a clash", () => {
  const rivals = [secret("a/db", {}, annotated("all", "true")), secret("b/db")];

  test("is found where the highest mode is AllowPropagate", () => {
    const move = hierarchyConfiguration("b", { parent: "a" });
    expect(update(engineOf([secretsAt("AllowPropagate"), ...hierarchy(["a", "b"]), ...rivals]), move).code).toBe(409);
    const removing = engineOf([secretsAt("Remove"), ...hierarchy("a/b"), ...rivals]);
    expect(update(removing, secretsAt("AllowPropagate")).code).toBe(409);
  });

  test("is never guessed at: a write that needs a list which is still to come gets 503", () => {
    const engine = withoutSecrets([secretsAt("AllowPropagate"), ...hierarchy(["a", "b"])]);
    expect(update(engine, hierarchyConfiguration("b", { parent: "a" })).code).toBe(503);
    expect(update(engine, secretsAt("Propagate")).code).toBe(503);
  });

  test("cannot come with a new namespace, unless that adopts one", () => {
    const orphan = [namespace("lost"), hierarchyConfiguration("lost", { parent: "old" })];
    const engine = withoutSecrets([secretsAt("Propagate"), namespace("a"), ...orphan]);
    const create = (ref) => engine.admit({ operation: "CREATE", object: anchor(ref) }, { can: () => true }).code;
    expect([create("a/new"), create("a/old")]).toEqual([200, 503]);
  });
});

describe("the warning of new clamps", () => {
  const wide = secretsAt("Remove", { floor: "Ignore", ceiling: "Propagate" });
  const override = (home, parent, values) =>
    hierarchyConfiguration(home, { parent, resources: [{ resource: "secrets", ...values }] });

  test("is left out where the same override is refused", () => {
    const engine = engineOf([secretsAt("Remove"), namespace("a")]);
    expect(update(engine, override("a", undefined, { mode: "Propagate" }))).toMatchObject({ code: 403, warnings: [] });
  });

  test("names a second field of an override whose first is clamped already", () => {
    const engine = engineOf([
      wide,
      ...hierarchy("a/b"),
      override("a", undefined, { ceiling: "AllowPropagate" }),
      override("b", "a", { mode: "AllowPropagate", ceiling: "Propagate" }),
    ]);
    expect(update(engine, override("a", undefined, { ceiling: "Remove" })).warnings).toEqual([
      "these overrides will be clamped: in b, mode AllowPropagate for secrets is above the ceiling Remove set by HierarchyConfiguration a/hierarchy",
    ]);
  });
});

test("the guard on a copy says what to do instead", () => {
  const copy = role("b/r", [], { labels: { "hnc.x-k8s.io/inherited-from": "a" } });
  const engine = engineOf([...hierarchy("a/b"), role("a/r"), copy]);
  const requests = [
    { operation: "DELETE", oldObject: copy },
    { operation: "UPDATE", object: { ...copy, rules: [{ verbs: ["get"] }] } },
  ];
  expect(requests.map((request) => engine.admit(request).violations[0].message)).toEqual([
    'this Role is a copy; delete its source in namespace "a" instead',
    'this Role is a copy; change its source in namespace "a" instead',
  ]);
});

test.each([
  ["Remove", []],
  ["AllowPropagate", ["CannotParseSelector"]],
])("at %s, a stored selector that cannot be read gives %j", (mode, reasons) => {
  const engine = engineOf([secretsAt(mode), ...hierarchy("a/b"), secret("a/db", {}, annotated("select", "a=(b"))]);
  expect(engine.plan().conditions.map(({ reason }) => reason)).toEqual(reasons);
});

test("on the way through a cycle, each member counts with the path that the destination sees", () => {
  const links = Object.entries({ a: "d", d: "b", b: "a", c: "a" });
  const engine = engineOf([
    secretsAt("Propagate", { exceptions: [{ subtrees: ["a"], mode: "Ignore" }] }),
    ...links.flatMap(([name, parent]) => [namespace(name), hierarchyConfiguration(name, { parent })]),
    secret("c/db"),
  ]);
  expect(effectiveMode(engine, "d", "secrets").mode).toBe("Ignore");
  expect(engine.admit({ operation: "CREATE", object: secret("b/db") }).code).toBe(409);
});
