import { createEngine } from "espalier";
import { effectiveMode, explainCopy, standardPacks, tenantsOf } from "espalier/rules";
import {
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  pod,
  role,
  tenant,
} from "espalier/testkit";
import { expect, test } from "vitest";

const engineOf = (objects) => createEngine({ packs: standardPacks(), objects });
const create = (engine, object) => engine.admit({ operation: "CREATE", object }, { can: () => true });
const excepting = (...subtrees) =>
  clusterConfiguration([{ resource: "secrets", mode: "Remove", exceptions: [{ subtrees, mode: "Propagate" }] }]);

test.each([
  ["a/**", 'holds "**"'],
  ["a|b", 'holds "|"'],
  ["{1..99999}", 'holds ".."'],
  ["*{*,a}", 'holds "**"'],
  ["*a*a*a*", "has more than 3 * in a segment"],
  ["{a,b}".repeat(9), "spells out more than 256 alternatives"],
  [`${"{a,".repeat(1000)}${"}".repeat(1000)}`, "spells out more than 256 alternatives"],
  ["a".repeat(5000), "is longer than 4096 characters"],
  ["a/", "has an empty segment"],
  ["", "has an empty segment"],
  ["[a", "has a malformed […]"],
  ["[z-a]", "has a range that runs backwards"],
  ["{a", "has braces that hold no alternatives"],
])("glob %# is refused with its cause", (glob, cause) => {
  const { code, violations } = create(engineOf([]), excepting(glob));
  expect([code, violations[0].path]).toEqual([422, "/spec/resources/0/exceptions/0/subtrees/0"]);
  expect(violations[0].message).toContain(cause);
});

test("the cost of a glob does not multiply along a path, and braces may span segments", () => {
  const names = Array.from({ length: 30 }, (_, i) => "a".repeat(63 - i));
  const engine = engineOf([
    excepting(`${"*a*a*/".repeat(29)}x`, "{p/q,r}"),
    ...hierarchy([names.join("/"), "p/q", "r"]),
  ]);
  expect([names.at(-1), "p", "q", "r"].map((name) => effectiveMode(engine, name, "secrets").mode)).toEqual([
    "Remove",
    "Remove",
    "Propagate",
    "Propagate",
  ]);
});

test.each([
  ["a".repeat(5000), "longer than 4096 characters"],
  [`(${"[a-z]".repeat(200)}){1000}`, "repeats too much"],
  ["((a{100}){100}){100}", "not a valid RE2 pattern"],
])("pattern %# is refused with its cause", (allowedRegex, cause) => {
  expect(create(engineOf([]), tenant("oil", { priorityClasses: { allowedRegex } })).violations[0].message).toContain(
    cause,
  );
});

test("a pattern that would make a backtracking engine hang is matched", () => {
  const engine = engineOf([
    tenant("oil", { priorityClasses: { allowedRegex: "^(a+)+$" } }),
    namespace("app", { tenant: "oil" }),
  ]);
  expect(create(engine, pod("app/web", { priorityClassName: `${"a".repeat(250)}b` })).code).toBe(403);
});

test("a configuration with too many entries is refused", () => {
  const { code, violations } = create(engineOf([]), clusterConfiguration(Array(5001).fill({ resource: "secrets" })));
  expect([code, violations]).toMatchObject([
    422,
    [{ path: "/spec/resources", message: expect.stringContaining("5000") }],
  ]);
});

test("a stored object that nests too deeply is a condition, and is not copied", () => {
  const rules = JSON.parse(`${"[".repeat(1e5)}${"]".repeat(1e5)}`);
  const { actions, conditions } = engineOf([...hierarchy("a/b"), role("a/r", rules)]).plan();
  expect(conditions).toMatchObject([{ reason: "Malformed", message: "nested deeper than 200 levels" }]);
  expect(actions.map(({ target }) => target.kind)).not.toContain("Role");
});

test("a chain of 10,000 namespaces overflows no stack", () => {
  const path = Array.from({ length: 10_000 }, (_, i) => `n${i}`).join("/");
  const engine = engineOf([
    excepting("n0/n1"),
    ...hierarchy([path, "other"], { n0: "oil" }),
    role("n0/r"),
    role("other/s"),
    role("n9999/s"),
  ]);
  expect(tenantsOf(engine, "n9999")).toHaveLength(1);
  expect(effectiveMode(engine, "n9999", "secrets").mode).toBe("Propagate");
  expect(explainCopy(engine, "n9999", "roles", "r").copied).toBe(true);
  expect(Object.keys(engine.plan(["n9999"]).actions[0].patch.at(-1).value)).toHaveLength(10_001);
  expect(create(engine, hierarchyConfiguration("n0", { parent: "other" })).code).toBe(409);
  expect(create(engine, hierarchyConfiguration("n0", { parent: "n9999" })).violations[0].message).toMatch(
    /would close the cycle .* and 9991 more$/,
  );
  expect(engine.upsert(hierarchyConfiguration("n0", { parent: "n9999" })).filter(Boolean)).toHaveLength(10_000);
  expect(engine.plan(["n5000"]).conditions[0].reason).toBe("InCycle");
});
