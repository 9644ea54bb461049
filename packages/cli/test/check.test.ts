import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  anchor,
  clusterConfiguration,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  priorityClass,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { ACME, BIN, espalier, folderOf, ROOT, yaml } from "./run.ts";

const oil = [
  tenant("oil", { priorityClasses: { allowed: ["silver"] } }),
  namespace("oil-production", { tenant: "oil" }),
];
const gold = pod("oil-production/nginx", { priorityClassName: "gold" });

async function findingsOf(files, ...args) {
  const { stdout, stderr } = await espalier(["check", "--format", "json", ...(args.length > 0 ? args : ["."])], files);
  expect(stderr).toBe("");
  return JSON.parse(stdout).findings;
}

const rulesOf = async (files, ...args) => (await findingsOf(files, ...args)).map(({ rule }) => rule);

test("a finding points at the field, and sets the exit status", async () => {
  const { status, stdout } = await espalier(["check", "pods.yaml", "oil.yaml", "--format", "json"], {
    "oil.yaml": oil,
    "pods.yaml": [gold],
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    checked: 3,
    findings: [
      {
        rule: "tenancy/priority-class",
        level: "error",
        message: 'priority class "gold" is not allowed for tenant "oil"; allowed: "silver"',
        target: { apiVersion: "v1", kind: "Pod", namespace: "oil-production", name: "nginx" },
        file: "pods.yaml",
        line: 10,
        column: 3,
      },
    ],
  });
  expect(await espalier(["check", ACME])).toEqual({
    status: 0,
    stdout: "Checked 22 objects: no errors.\n",
    stderr: "",
  });
});

describe("each fault is told once", () => {
  const capped = clusterConfiguration([{ resource: "secrets", mode: "Remove" }, { resource: "deployments" }]);
  test.each([
    ["condition/Clash", [...hierarchy("a/b/c"), role("a/r"), role("c/r")]],
    ["condition/InCycle", [...hierarchy("a/b/c/d"), hierarchyConfiguration("a", { parent: "c" })]],
    ["condition/ParentMissing", [...hierarchy("a/b/c"), hierarchyConfiguration("a", { parent: "gone" })]],
    ["condition/ParentMissing", [namespace("a", { annotations: { "hnc.x-k8s.io/subnamespace-of": "gone" } })]],
    [
      "condition/WriteDenied",
      [capped, oil[0], ...hierarchy("a/b/c", { b: "oil" }), deployment("a/web", { priorityClassName: "gold" })],
    ],
    [
      "tenancy/priority-class",
      [capped, oil[0], ...hierarchy("a/b/c", { a: "oil" }), deployment("a/web", { priorityClassName: "gold" })],
    ],
    [
      "propagation/override",
      [
        capped,
        namespace("a"),
        hierarchyConfiguration("a", { resources: [{ resource: "secrets", mode: "Propagate" }] }),
      ],
    ],
    ["propagation/configuration", [clusterConfiguration([{ resource: "widgets" }])]],
    [
      "propagation/selector",
      [namespace("a"), role("a/r", [], { annotations: { "propagate.hnc.x-k8s.io/select": "a b" } })],
    ],
    ["propagation/copy-guard", [namespace("a"), role("a/r", [], { labels: { "hnc.x-k8s.io/inherited-from": "x" } })]],
    ["hierarchy/anchor", [...hierarchy(["a", "b"]), anchor("a/b")]],
    ["hierarchy/anchor", [namespace("a"), anchor("a/b", { labels: [{ key: "plain", value: "x" }] })]],
    [
      "hierarchy/configuration",
      [...hierarchy(["a", "x"]), anchor("a/b"), hierarchyConfiguration("b", { parent: "x" })],
    ],
    ["hierarchy/configuration", [namespace("a"), hierarchyConfiguration("a", { parent: 5 })]],
    ["hierarchy/namespace-labels", [namespace("a", { labels: { "x.tree.hnc.x-k8s.io/depth": "1" } })]],
    ["tenancy/tenant", [tenant("oil", { priorityClasses: { allowedRegex: "(" } })]],
    ["tenancy/priority-class", [oil[0], pod("missing/web", { priorityClassName: "gold" })]],
    ["kubernetes/unknown", [namespace("a"), hierarchyConfiguration("a", { parnet: "b" })]],
    ["kubernetes/unknown", [clusterConfiguration([{ resource: "secrets", mode: "Remove", celing: "Propagate" }])]],
    ["kubernetes/unknown", [namespace("a"), { ...anchor("a/b"), kind: "SubNamespaceAnchor" }]],
    [
      "kubernetes/unknown",
      [{ ...deployment("a/b"), apiVersion: "v1" }, object("serving.knative.dev/v1", "Service", "a/b")],
    ],
    ["tenancy/membership", [oil[0], namespace("a", { tenant: "oli" })]],
    ["tenancy/tenant", [tenant("oil", { priorityClasses: { allow: ["a"] } })]],
    [
      "kubernetes/priority",
      [namespace("a"), priorityClass("usual", 5, { globalDefault: true }), pod("a/web", { priority: 0 })],
    ],
    ["check/duplicate", [...hierarchy("a/b"), role("a/x", [{ verbs: ["get"] }]), role("a/x"), role("a/x")]],
  ])("%s (%#), in any order", async (rule, objects) => {
    expect(await rulesOf({ "all.yaml": objects })).toEqual([rule]);
    expect(await rulesOf({ "all.yaml": objects.toReversed() })).toEqual([rule]);
  });
});

test("the API server's part is imitated", async () => {
  const classes = [priorityClass("usual", 5, { globalDefault: true })];
  const objects = [
    ...oil,
    ...classes,
    pod("oil-production/a"),
    anchor("oil-production/sub"),
    pod("sub/b"),
    hierarchyConfiguration("sub", { allowCascadingDeletion: true }),
  ];
  const generated = { ...gold, metadata: { generateName: "job-", namespace: "oil-production" } };
  expect(await rulesOf({ "all.yaml": [...objects, generated, generated] })).toEqual([
    "tenancy/priority-class",
    "tenancy/priority-class",
  ]);
});

test("-n places manifests that name no namespace, and a cluster-scoped one never has any", async () => {
  const files = {
    "all.yaml": [
      { ...oil[0], metadata: { name: "oil", namespace: "stray" } },
      oil[1],
      pod("nginx", { priorityClassName: "gold" }),
    ],
  };
  expect((await findingsOf(files, ".", "-n", "oil-production"))[0].message).toContain('allowed: "silver"');
  expect((await findingsOf(files))[0].message).toBe('namespace "default" is not known, and the verdict depends on it');
});

describe("--cluster", () => {
  const dump = new MemoryCluster({
    objects: [...oil, gold, ...hierarchy(["a/b", "x"]), role("a/r"), role("x/r"), role("a/old"), role("b/old")],
  }).list();

  test("alone, audits the dump", async () => {
    expect(await rulesOf({ "dump.yaml": dump }, "--cluster", "dump.yaml")).toEqual([
      "tenancy/priority-class",
      "condition/Clash",
    ]);
  });

  test("with a PATH, is not judged, but what the manifests do to it is", async () => {
    const check = (objects) =>
      findingsOf({ "dump.yaml": dump, "pr.yaml": objects }, "pr.yaml", "--cluster", "dump.yaml");
    expect(await check([secret("a/fine")])).toEqual([]);
    expect(await check([hierarchyConfiguration("x", { parent: "b" })])).toMatchObject([
      { rule: "condition/Clash", file: "pr.yaml", target: { namespace: "x" } },
    ]);
    expect(await check([tenant("oil"), deployment("oil-production/web", { priorityClassName: "gold" })])).toEqual([]);
    expect(await check([pod("a/web", { priorityClassName: "unheard-of" })])).toMatchObject([
      { rule: "kubernetes/priority" },
    ]);
  });
});

describe("--config", () => {
  const files = (body, name = "espalier.config.ts") => ({ [name]: body, "m/all.yaml": [namespace("a")] });
  const pack = '{ name: "mine", rules: [{ id: "mine/no", match: {}, validate: ({ deny }) => deny("no") }] }';

  test("runs a user's packs at their levels, from TypeScript or JavaScript", async () => {
    const typed = await espalier(
      ["check", "m", "--config", "espalier.config.ts"],
      files(`const level: string = "warn"; export default { packs: [${pack}], levels: { "mine/no": level } };`),
    );
    expect([typed.status, typed.stdout.split("\n")[0]]).toEqual([0, "m/all.yaml:1:1: warning mine/no"]);
    expect(
      (await espalier(["check", "m", "--config", "c.mjs"], files(`export default { packs: [${pack}] };`, "c.mjs")))
        .status,
    ).toBe(1);
  });

  test.each([
    ["export const rules = [];", "its default export must be"],
    ['export default { packs: [], levels: { "a/b": "off" } };', 'no rule has the id "a/b"'],
    ['throw new Error("boom");', "boom"],
  ])("%s is unusable", async (body, message) => {
    const { status, stderr } = await espalier(["check", "m", "--config", "espalier.config.ts"], files(body));
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(new RegExp(`^error: espalier.config.ts: .*${message}`)),
    ]);
  });
});

describe("a real repository", () => {
  const others = {
    "access/role.yaml": "kind: role\nversion: v7\nmetadata: { name: viewer }\n",
    "playbook.yaml": "- hosts: {{ target }}\n\tvars: [\n",
    "chart/values.yaml": "kind: Deployment\nid: 123456789012345678901\n",
    ".github/workflows/ci.yml": "on: push\njobs:\n  a:\n    if: $" + "{{ always() }}\n",
    "package.json": '{ "name": "x" }',
    "tsconfig.json": '// comment\n{ "a": 1, }',
    "empty.yaml": "",
  };
  const repository = { ...others, "a.YAML": [namespace("a")], "README.md": "{", "node_modules/x/bad.yaml": "[" };

  test("has its other files skipped and counted", async () => {
    expect((await espalier(["check", ".", "a.YAML"], repository)).stdout).toBe(
      "Checked 1 object: no errors. Skipped 7 files without Kubernetes objects.\n",
    );
  });

  test("has every broken manifest listed and the rest judged, unless it is ignored", async () => {
    const files = {
      ...repository,
      "one.yaml": "apiVersion: v1\n\tkind: Pod\n",
      "sub/two.json": '{"apiVersion": [}, "kind": 1',
      "sub/half.yaml": "apiversion: v1\nKind: Pod\nmetadata: { name: a }\n",
    };
    const { status, stdout, stderr } = await espalier(["check", "."], files);
    expect([status, stdout, stderr.match(/^error: \S+/gm)]).toEqual([
      2,
      "Failed to read or build 3 files. Checked 1 object: no errors. Skipped 7 files without Kubernetes objects.\n",
      ["error: one.yaml:2:1:", "error: sub/half.yaml:1:1:", "error: sub/two.json:1:17:"],
    ]);
    expect((await espalier(["check", ".", "--ignore", "one.*", "--ignore", "./sub/"], files)).status).toBe(0);
    expect((await espalier(["check", ".", "--ignore", "one.*", "--ignore", "**/sub/**"], files)).status).toBe(0);
  });

  test.each([
    [["check", "chart"], "found no Kubernetes object in chart"],
    [["check", "package.json"], "package.json:1:1: not a Kubernetes object: it has no apiVersion"],
    [["check", "a.YAML", "empty.yaml"], "empty.yaml: there is no object in it"],
    [["check", "nowhere"], "nowhere: no such file or folder"],
    [["check"], "give a PATH"],
    [["check", ".", "--format", "xml"], "Allowed choices are"],
  ])("%j is exit 2", async (args, message) => {
    expect(await espalier(args, repository)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("may hold links, even circular ones", async () => {
    const folder = folderOf({ "real/a.yaml": [namespace("a")] });
    symlinkSync(folder, join(folder, "real/loop"));
    symlinkSync("a.yaml", join(folder, "real/b.yaml"));
    expect((await espalier(["check", "."], folder)).stdout).toBe("Checked 1 object: no errors.\n");
  });
});

test("standard input is read, in UTF-16 too", () => {
  const input = Buffer.from(`\uFEFF${yaml(oil, gold).replaceAll("\n", "\r\n")}`, "utf16le");
  const { status, stdout } = spawnSync(process.execPath, [BIN, "check", "-"], { input, encoding: "utf8" });
  expect([status, stdout.split("\n")[0]]).toEqual([1, "<stdin>:26:3: error tenancy/priority-class"]);
});

test("generated manifests give exactly their violations, each at its line, however they are shuffled", async () => {
  const folder = folderOf();
  const sizes = ["--workloads", "2000", "--files", "100", "--tenants", "100", "--namespaces", "500"];
  const { violations } = JSON.parse(
    execFileSync(process.execPath, [join(ROOT, "packages/testkit/bench/gen-manifests.mjs"), folder, ...sizes]),
  );
  const documents = readFileSync(join(folder, "all.yaml"), "utf8").split("---\n");
  writeFileSync(
    join(folder, "shuffled.yaml"),
    documents.map((_, i) => documents[(i * 7919) % documents.length]).join("---\n"),
  );

  const results = [];
  for (const args of [
    ["manifests", "--cluster", "cluster.json"],
    ["cluster.json", "all.yaml"],
    ["shuffled.yaml", "cluster.json"],
  ]) {
    const findings = await findingsOf(folder, ...args);
    expect(findings).toHaveLength(violations);
    for (const { file, line, column, message } of findings) {
      const text = readFileSync(join(folder, file), "utf8")
        .split("\n")
        [line - 1].slice(column - 1);
      expect(text).toBe(`priorityClassName: ${message.split('"')[1]}`);
    }
    results.push(findings.map(({ target, message }) => `${target.name} ${message}`).sort());
  }
  expect(results).toEqual([results[0], results[0], results[0]]);
});

test("a custom resource's scope comes from its CRD", async () => {
  const spec = {
    group: "example.com",
    scope: "Cluster",
    names: { kind: "Widget", plural: "widgets" },
    versions: [{ name: "v1" }],
  };
  const crd = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", { spec });
  const widgets = ["a/w", "b/w"].map((ref) => object("example.com/v1", "Widget", ref));
  const checked = async (objects) => (await espalier(["check", "."], { "all.yaml": objects })).stdout;
  expect(await checked(widgets)).toBe("Checked 2 objects: no errors.\n");
  expect(await checked([...widgets, crd])).toBe("Checked 2 objects: no errors.\n");
});

describe("what would pass in silence", () => {
  const registries = { allowed: ["registry.test"] };

  test.each([
    [{ containerRegistry: registries }, "containerRegistries"],
    [{ containerRegistries: { alowed: ["registry.test"] } }, "allowed"],
    [{ namespaceOptions: { qouta: 3, requiredMetdata: { labels: { a: "b" } } } }, "requiredMetadata"],
    [{ rules: [{ enforce: { workload: { registries: [{ exp: "a" }] } } }] }, "workloads"],
  ])("a misspelt restriction is an error, and in a cluster a warning: %j", async (spec, meant) => {
    const message = expect.stringContaining(`did you mean "${meant}"?`);
    const findings = await findingsOf({ "t.yaml": [tenant("oil", spec)] });
    expect(findings).toContainEqual(expect.objectContaining({ level: "error", message }));
    const { allowed, warnings } = new MemoryCluster().create(tenant("oil", spec));
    expect(allowed).toBe(true);
    expect(warnings).toContainEqual(message);
  });

  test("a misspelt tenant label is a warning", async () => {
    const labels = { "capsule.clastix.io/tenent": "oil", "capsule.clastix.io/name": "oil" };
    expect(await findingsOf({ "n.yaml": [tenant("oil", {}), namespace("a", { labels })] })).toMatchObject([
      { level: "warning", message: expect.stringContaining('did you mean "capsule.clastix.io/tenant"?') },
    ]);
  });

  test("workloads without their namespace or any Tenant get one warning", async () => {
    const workloads = [deployment("shop/a"), deployment("shop/b")];
    expect(await findingsOf({ "w.yaml": workloads })).toMatchObject([
      { level: "warning", message: expect.stringContaining("the input holds no Tenant") },
    ]);
    expect(await findingsOf({ "w.yaml": [namespace("shop"), ...workloads] })).toEqual([]);
  });

  test("explain does not deny a source that a dump would leave out", async () => {
    const { stdout } = await espalier(["explain", "copy", "b", "secret/db", "."], { "a.yaml": hierarchy("a/b") });
    expect(stdout).toContain("the mode is Ignore everywhere");
  });

  test("explain outage names the quotas that need the host", async () => {
    const { stdout } = await espalier(["explain", "outage", "checkout", ACME]);
    expect(stdout).toMatch(
      /refused until the host is back.\n {2}limited: by HierarchicalResourceQuota payments\/critical/,
    );
  });
});
