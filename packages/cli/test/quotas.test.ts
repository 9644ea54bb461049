import { withValue } from "espalier";
import { deployment, hierarchy, MemoryCluster, object, pod, priorityClass, quota, tenant } from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { espalier, placesIn } from "./run.ts";

// The expected values are model-labelled.

const TREE = hierarchy(["acme/a", "acme/b"]);
const asking = (cpu) => ({ containers: [{ name: "app", image: "app", resources: { requests: { cpu } } }] });
const scaled = (ref, replicas, spec = asking("1"), more = { strategy: { type: "Recreate" } }) => {
  const made = deployment(ref, spec);
  return { ...made, spec: { ...made.spec, replicas, ...more } };
};
const workload = (kind, ref, spec = {}) =>
  object(kind.endsWith("Job") ? "batch/v1" : "apps/v1", kind, ref, {
    spec: { template: { spec: asking("1") }, ...spec },
  });
const autoscaler = (ref, minReplicas, maxReplicas) =>
  object("autoscaling/v2", "HorizontalPodAutoscaler", ref, {
    spec: { scaleTargetRef: { kind: "Deployment", name: ref.split("/")[1] }, minReplicas, maxReplicas },
  });
const CPU = quota("acme/all", { "requests.cpu": 4 });

async function said(files, ...args) {
  const { stdout, stderr } = await espalier(["check", "--format", "json", ...(args.length ? args : ["."])], files);
  expect(stderr).toBe("");
  const findings = JSON.parse(stdout).findings.filter(({ rule }) => rule === "quotas/limit");
  return findings.map(({ level, message }) => `${level}: ${message}`).join("\n");
}
const saidOf = (...objects) => said({ "m.yaml": [...TREE, ...objects] });

describe("check sums a subtree", () => {
  test("and names the quota, the key, the total, the limit and the largest, at the largest's line", async () => {
    const files = { "m.yaml": [...TREE, CPU, pod("b/small", asking("1500m"))], "web.yaml": [scaled("a/web", 3)] };
    expect(await said(files)).toBe(
      'error: the quota "acme/all" would be exceeded: requests.cpu comes to 4500m, and the limit is 4; largest: Deployment a/web (3), Pod b/small (1500m)',
    );
    expect(await placesIn(files)).toEqual([expect.stringMatching(/^web.yaml:\d+ error quotas.limit$/)]);
  });

  const claims = {
    volumeClaimTemplates: [{ metadata: { name: "d" }, spec: { resources: { requests: { storage: "1Gi" } } } }],
  };
  const defaults = object("v1", "LimitRange", "a/d", {
    spec: { limits: [{ type: "Container", default: { cpu: "2" } }] },
  });
  const cronJob = object("batch/v1", "CronJob", "b/c", { spec: { jobTemplate: workload("Job", "j") } });

  test.each([
    ["exactly the limit", [CPU, scaled("a/web", 4)], /^$/],
    ["a Job's parallelism", [CPU, workload("Job", "a/j", { parallelism: 5 })], /^error.* comes to 5,/],
    ["but no more than its completions", [CPU, workload("Job", "a/j", { parallelism: 5, completions: 2 })], /^$/],
    ["a suspended Job", [CPU, workload("Job", "a/j", { parallelism: 5, suspend: true })], /^$/],
    [
      "claim templates",
      [quota("acme/q", { "requests.storage": "2Gi" }), workload("StatefulSet", "a/db", { replicas: 3, ...claims })],
      /^error.* comes to 3Gi,/,
    ],
    ["LimitRange defaults", [CPU, defaults, scaled("a/web", 3, {})], /^error.* comes to 6,/],
    ["a template that states no CPU", [CPU, scaled("a/web", 1, {})], /^error.* must specify requests.cpu for: app$/],
    ["an autoscaler's minimum", [CPU, scaled("a/web"), autoscaler("a/web", 5, 5)], /^error.* comes to 5,/],
    [
      "its maximum",
      [CPU, scaled("a/web", 2), autoscaler("a/web", 1, 9)],
      /^warning.* autoscalers' maximum.* come to 9,/,
    ],
    ["a rollout", [CPU, scaled("a/web", 4, asking("1"), {})], /^warning.* surge.* come to 5,/],
    ["a CronJob", [CPU, scaled("a/web", 4), cronJob], /^warning.* CronJobs.* come to 5,/],
    ["a DaemonSet", [CPU, workload("DaemonSet", "a/agent")], /^warning.* DaemonSet a.agent cannot be counted$/],
    ["a variable", [CPU, scaled("a/web", "$" + "{N}")], /^warning.* Deployment a.web cannot be counted$/],
    ["a key that limits nothing", [quota("acme/q", { "count/deployments": 1 })], /^warning.* limits nothing$/],
    ["a count of a custom resource", [quota("acme/q", { "count/widgets.example.com": 1 })], /^$/],
    ["a limit above an ancestor's", [CPU, quota("a/own", { "requests.cpu": 8 })], /^warning.*"acme.all" above limits/],
  ])("%s", async (_, objects, expected) => expect(await saidOf(...objects)).toMatch(expected));

  test("by the class that a tenant gives its pods", async () => {
    const scope = {
      scopeSelector: { matchExpressions: [{ scopeName: "PriorityClass", operator: "In", values: ["gold"] }] },
    };
    const objects = [
      tenant("oil", { priorityClasses: { default: "gold" } }),
      priorityClass("gold", 9),
      quota("acme/q", { pods: 1 }, scope),
    ];
    const files = { "m.yaml": [...hierarchy("acme/a", { acme: "oil" }), ...objects, scaled("a/web", 2)] };
    expect(await said(files)).toMatch(/^error.* pods comes to 2,/);
  });

  test.each([
    ["Tenant", /^error: the quota of tenant "oil" would be exceeded: pods comes to 4,/],
    ["Namespace", /^$/],
  ])("against a Tenant's quota of scope %s", async (scope, expected) => {
    const oil = tenant("oil", { resourceQuotas: { scope, items: [{ hard: { pods: 3 } }] } });
    const objects = [oil, ...hierarchy("acme/a", { acme: "oil" }), scaled("acme/web", 2), scaled("a/web", 2)];
    expect(await said({ "m.yaml": objects })).toMatch(expected);
  });

  test("under each overlay on its own", async () => {
    const files = (prod) => ({
      "m.yaml": [...TREE, CPU],
      "dev/m.yaml": [scaled("a/web", 3)],
      "prod/m.yaml": [scaled("a/web", prod)],
    });
    expect(await said(files(4))).toBe("");
    expect(await placesIn(files(5))).toEqual([expect.stringMatching(/^prod.m.yaml:\d+ error/)]);
  });

  test("at the level of the rule", async () => {
    const config = `import { standardPacks } from "espalier/rules";
      export default { packs: standardPacks(), levels: { "quotas/limit": [{ level: "warn", subtrees: ["acme/a"] }] } };`;
    const files = (name) => ({ "espalier.config.mjs": config, "m.yaml": [...TREE, CPU, scaled(name, 5)] });
    expect([await said(files("a/web")), await said(files("b/web"))].map((text) => text.split(":")[0])).toEqual([
      "warning",
      "error",
    ]);
  });
});

describe("a change", () => {
  test.each([
    [4, 5, /^error/],
    [6, 7, /^error/],
    [6, 6, /^warning.* there already/],
    [7, 6, /^warning.* there already/],
  ])("from %i replicas to %i", async (was, is, expected) => {
    const files = {
      "old/m.yaml": [...TREE, CPU, scaled("a/web", was)],
      "new/m.yaml": [...TREE, CPU, scaled("a/web", is)],
    };
    expect(await said(files, "new", "--base", "old")).toMatch(expected);
  });

  const ownedPod = (name) => {
    const made = pod(`a/${name}`, asking("1"), { labels: { "pod-template-hash": "5d" } });
    const owner = { apiVersion: "apps/v1", kind: "ReplicaSet", name: "web-5d", uid: "1", controller: true };
    return withValue(made, ["metadata", "ownerReferences"], [owner]);
  };
  const dump = new MemoryCluster({ objects: [...TREE, CPU, ownedPod("x"), ownedPod("y"), ownedPod("z")] }).list();
  const over = (objects, written) =>
    said({ "dump.yaml": objects, "m.yaml": [written] }, "m.yaml", "--cluster", "dump.yaml");

  test("counts a workload or its pods, never both", async () => {
    expect(await over(dump, scaled("a/web", 4))).toBe("");
    expect(await over(dump, scaled("a/other", 2))).toMatch(/^error.* comes to 5,/);
  });

  test("says so if the cluster uses more than its dump shows", async () => {
    const withoutPods = dump.filter(({ kind }) => kind !== "Pod");
    expect(await over(withoutPods, scaled("a/other", 2))).toMatch(/^warning.* reports requests.cpu=3 of 4/);
  });
});

describe("asking", () => {
  const files = { "m.yaml": [...TREE, CPU, scaled("a/web", 2), pod("b/one", asking("500m"))] };

  test("tree shows use against limit", async () => {
    expect((await espalier(["tree", "."], files)).stdout).toContain("quota all: requests.cpu 2500m/4]");
  });

  test("explain quota lists the largest first", async () => {
    const { stdout } = await espalier(["explain", "quota", "b", "."], files);
    expect(stdout).toMatch(/requests.cpu 2500m of 4: .*\n +2: by Deployment a.web .*\n +500m: by Pod b.one/);
  });
});
