import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  secret,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { espalier, placesIn } from "./run.ts";
import { BAD, GOOD, REGISTRY, running, SHOP, shopTenant } from "./shop.ts";

const sides = (base, head, more = {}) => ({ "base/m.yaml": base, "head/m.yaml": head, ...more });
const TEAMS = hierarchy(["a", "b"]);

describe("check --base", () => {
  const verdicts = async (files, ...args) =>
    (await placesIn(files, "head", "--base", "base", ...args)).map((line) => line.replace(/^\S+ /, ""));
  const old = running("shop/old", BAD);

  test("reports only what is new, and counts the rest", async () => {
    const scaled = { ...old, spec: { ...old.spec, replicas: 3 } };
    const widened = [shopTenant("registry.example.com", "more.example.com"), ...SHOP.slice(1)];
    const { status, stdout } = await espalier(
      ["check", "head", "--base", "base"],
      sides([...SHOP, old], [...widened, scaled]),
    );
    expect([status, stdout]).toEqual([0, "Checked 4 objects: no errors. Left out 1 finding that the base has too.\n"]);
  });

  test.each([
    ["a new object", [...SHOP, old], [...SHOP, old, running("shop/new", BAD)], [`error ${REGISTRY}`]],
    ["another bad value", [...SHOP, old], [...SHOP, running("shop/old", "other.example.net/a")], [`error ${REGISTRY}`]],
    [
      "a list that is narrowed",
      [...SHOP, running("shop/web", GOOD)],
      [shopTenant(), SHOP[1], running("shop/web", GOOD)],
      [`error ${REGISTRY}`, "warning check/deleted"].reverse(),
    ],
    ["a moved anchor", [...TEAMS, anchor("a/c")], [...TEAMS, anchor("b/c")], ["error check/destroyed"]],
    [
      "an anchor that becomes a Namespace",
      [...TEAMS, anchor("a/c")],
      [...TEAMS, namespace("c")],
      ["error check/destroyed"],
    ],
    ["a removed anchor", [...TEAMS, anchor("a/c")], TEAMS, ["warning check/deleted"]],
    [
      "removed anchors, the upper one first",
      [...TEAMS, anchor("a/c"), anchor("c/d")],
      TEAMS,
      ["warning check/deleted", "warning check/deleted"],
    ],
    ["a removed HNCConfiguration", [...TEAMS, clusterConfiguration([])], TEAMS, ["error propagation/configuration"]],
    ["a parent and child that swap places", hierarchy("a/b"), hierarchy("b/a"), []],
    [
      "a new label on a namespace in a tree",
      hierarchy("a/b"),
      [...hierarchy("a/b").filter(({ metadata }) => metadata.name !== "b"), namespace("b", { labels: { x: "y" } })],
      [],
    ],
    [
      "a cycle",
      hierarchy("a/b"),
      [...hierarchy("a/b"), hierarchyConfiguration("a", { parent: "b" })],
      ["error condition/InCycle"],
    ],
    ["the first manifests", "", [...SHOP, old], [`error ${REGISTRY}`]],
    ["a manifest that is mended", "apiVersion: v1\nkind: [\n", SHOP, []],
  ])("judges %s", async (_what, base, head, expected) => {
    expect(await verdicts(sides(base, head))).toEqual(expected);
  });

  test("tells a fault that spreads to another overlay from one whose file moves", async () => {
    const [good, bad] = [[running("shop/web", GOOD)], [running("shop/web", BAD)]];
    const base = { "base/t.yaml": SHOP, "head/t.yaml": SHOP, "base/dev/a.yaml": bad, "base/prod/a.yaml": good };
    const blamed = async (head) =>
      (await placesIn({ ...base, ...head }, "head", "--base", "base")).map((line) => line.split(":")[0]);
    expect(await blamed({ "head/dev/a.yaml": bad, "head/prod/a.yaml": bad })).toEqual(["head/prod/a.yaml"]);
    expect(await blamed({ "head/dev/a.yaml": good, "head/prod/a.yaml": bad })).toEqual(["head/prod/a.yaml"]);
    expect(await blamed({ "head/dev/moved.yaml": bad, "head/prod/a.yaml": good })).toEqual([]);
  });

  test("refuses the deletion of the only Tenant, if that is protected", async () => {
    expect(await verdicts(sides([...TEAMS, tenant("oil", { preventDeletion: true })], TEAMS))).toEqual([
      "error tenancy/prevent-deletion",
    ]);
  });

  test("blames the new anchor for a full quota, and deletes no older one", async () => {
    const base = [tenant("oil", { namespaceOptions: { quota: 2 } }), namespace("a", { tenant: "oil" }), anchor("a/z")];
    const files = sides(base, base, { "head/new.yaml": [anchor("a/b")] });
    expect((await espalier(["check", "head", "--base", "base"], files)).stdout).toMatch(
      /^head.new.yaml.*raise the Tenant's/s,
    );
    expect((await espalier(["plan", "head", "--base", "base"], files)).stdout).toMatch(/^Conditions raised/);
  });

  test("runs a user's rule on the update", async () => {
    const rule = '{ id: "mine/frozen", match: { operations: ["UPDATE"] }, validate: ({ deny }) => deny("frozen") }';
    const config = { "espalier.config.js": `export default { packs: [{ name: "mine", rules: [${rule}] }] };` };
    expect(await verdicts(sides([...SHOP, old], [...SHOP, running("shop/old", GOOD)], config))).toEqual([
      "error mine/frozen",
    ]);
  });

  test("leaves out a base that is checked out inside the working folder, and refuses one that is missing", async () => {
    const files = { "m.yaml": [...TEAMS, anchor("b/c")], "old/.git/HEAD": "", "old/m.yaml": [...TEAMS, anchor("a/c")] };
    expect(await placesIn(files, ".", "--base", "old")).toEqual([
      expect.stringMatching(/^m.yaml:\d+ error check\/destroyed$/),
    ]);
    expect((await espalier(["check", "m.yaml", "--base", "odl"], files)).status).toBe(2);
  });
});

describe("plan --base", () => {
  const planOf = async (files, ...args) => (await espalier(["plan", "head", "--base", "base", ...args], files)).stdout;

  test("shows a moved anchor as the deletion that it is", async () => {
    expect(await planOf(sides([...TEAMS, anchor("a/c")], [...TEAMS, anchor("b/c")]))).toBe(
      "Namespaces deleted, with all that they hold (1)\n  - c\n\nNamespaces created (1)\n  + c\n",
    );
  });

  test("shows a deletion though the dump still holds the namespace", async () => {
    const base = [...TEAMS, anchor("a/c")];
    const dump = new MemoryCluster({ objects: [...base, secret("c/kept")] }).list();
    const files = sides(base, [namespace("a")], { "dump.yaml": dump });
    expect(await planOf(files, "--cluster", "dump.yaml")).toBe(
      "Namespaces deleted, with all that they hold (2)\n  - b\n  - c\n",
    );
  });

  test("tells a wider list from a narrower one", async () => {
    const [short, long] = [[shopTenant("a")], [shopTenant("a", "b")]];
    expect(await planOf(sides(short, long))).toBe(
      'Tenants that may now allow more (1)\n  ! shop, spec.containerRegistries.allowed: ["a"] → ["a","b"]\n',
    );
    expect(await planOf(sides(long, short))).toMatch(/^Other changes to Tenants/);
  });

  test("shows what a propagated binding now grants", async () => {
    const binding = (role, user) => [
      ...hierarchy("a/b/c"),
      object("rbac.authorization.k8s.io/v1", "RoleBinding", "a/team", {
        roleRef: { kind: "ClusterRole", name: role },
        subjects: [{ kind: "Group", name: user }],
      }),
    ];
    expect(await planOf(sides(binding("view", "staff"), binding("admin", "everyone")))).toContain(
      "! RoleBinding a/team and 2 copies: ClusterRole view → ClusterRole admin; now for Group everyone; no longer for Group staff",
    );
  });
});
