import { createEngine } from "espalier";
import { standardPacks } from "espalier/rules";
import { configMap, hierarchy, hierarchyConfiguration, namespace, priorityClass } from "espalier/testkit";
import { expect, test } from "vitest";

const pack = {
  name: "mine",
  rules: [
    {
      id: "mine/no",
      match: { kinds: ["ConfigMap", "PriorityClass", "HierarchyConfiguration"] },
      validate: ({ deny }) => deny("no"),
    },
    { id: "mine/stamp", match: { kinds: ["Secret"] }, mutate: ({ set }) => set("/type", "stamped") },
  ],
};
const LEVELS = [
  { level: "warn" },
  { subtrees: ["acme/pay*"], level: "enforce" },
  { subtrees: ["acme/payments/sandbox", "lab"], level: "off" },
];
const objects = [
  ...hierarchy(["acme/payments/ci", "acme/payments/sandbox", "acme/web", "lab"]),
  namespace("orphan"),
  hierarchyConfiguration("orphan", { parent: "gone" }),
];
const engine = createEngine({
  packs: [...standardPacks(), pack],
  objects,
  levels: { "mine/no": LEVELS, "mine/stamp": LEVELS },
});

function levelOf(object, operation = "CREATE") {
  const { allowed, warnings } = engine.admit({ operation, object }, { can: () => true });
  if (!allowed) return "enforce";
  return warnings.length > 0 ? "warn" : "off";
}

test.each([
  ["acme", "warn"],
  ["payments", "enforce"],
  ["web", "warn"],
  ["ci", "enforce"],
  ["sandbox", "off"],
  ["lab", "off"],
  ["orphan", "enforce"],
  ["unheard-of", "enforce"],
])("in %s the level is %s", (name, level) => {
  expect(levelOf(configMap(`${name}/a`))).toBe(level);
  const { patch } = engine.admit({ operation: "CREATE", object: { ...configMap(`${name}/a`), kind: "Secret" } });
  expect(patch.length).toBe(level === "enforce" ? 1 : 0);
});

test("a cluster-scoped object has the level of the entry without subtrees", () => {
  expect(levelOf(priorityClass("a", 1))).toBe("warn");
});

test("a move answers to the stricter of its two places", () => {
  expect(levelOf(hierarchyConfiguration("ci", { parent: "lab" }), "UPDATE")).toBe("enforce");
  expect(levelOf(hierarchyConfiguration("web", { parent: "ci" }), "UPDATE")).toBe("enforce");
});

test.each([
  [[{ level: "loud" }], /mine.no.*0.*level/],
  [[{ level: "warn", subtree: ["a"] }], /subtree/],
  [[{ level: "warn", subtrees: ["a/**"] }], /holds "\*\*"/],
])("%j is refused when the engine is made", (levels, message) => {
  expect(() => createEngine({ packs: [pack], levels: { "mine/no": levels } })).toThrow(message);
});
