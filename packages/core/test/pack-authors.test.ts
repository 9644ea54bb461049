import { readFileSync } from "node:fs";
import * as core from "espalier";
import { requiredPermissions, standardPacks } from "espalier/rules";
import {
  clusterConfiguration,
  configMap,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  pod,
  RuleTester,
} from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";
import { defaultDeny } from "../../../docs/examples/rule-pack/default-deny.ts";

const { containersOf, createEngine, derive, inherit, podSpecOf, targetOf, withValue } = core;
const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
const RBAC = "rbac.authorization.k8s.io";

const packsWith = (...packs) => [...standardPacks(), ...packs.map((pack, i) => ({ name: `mine-${i}`, ...pack }))];
const engineWith = (pack, objects = hierarchy("a/b")) => createEngine({ packs: packsWith(pack), objects });
const ruleOf = (validate, kinds = ["Pod"]) => ({
  rules: [{ id: "mine/rule", help: "Ask.", match: { kinds }, validate }],
});
const create = (engine, written) => engine.admit({ operation: "CREATE", object: written }, { can: () => true });

describe("reads", () => {
  const isFrozen = inherit(
    ({ cluster, name }, above) => above || cluster.get(CONFIG_MAP, "freeze", name) !== undefined,
  );

  test("an inherited value follows the other kinds that it reads", () => {
    const engine = engineWith({
      watches: [CONFIG_MAP],
      ...ruleOf(({ namespace: own, deny }) => isFrozen(own) && deny("no")),
    });
    expect(create(engine, pod("b/web")).code).toBe(200);
    engine.upsert(configMap("a/freeze"));
    expect(create(engine, pod("b/web")).code).toBe(403);
  });

  test("a namespace of `after` reads from `after`", () => {
    const validate = ({ after, deny }) =>
      after.namespace("b").cluster === after && isFrozen(after.namespace("b")) && deny("no");
    const engine = engineWith({ watches: [CONFIG_MAP], ...ruleOf(validate, ["ConfigMap"]) });
    expect(isFrozen(engine.cluster.namespace("b"))).toBe(false);
    expect(create(engine, configMap("a/freeze")).code).toBe(403);
  });

  test("a planner that reads another namespace is planned again, and no other is", () => {
    const plan = ({ cluster, namespace: own }) => own.name === "x" && cluster.get(CONFIG_MAP, "settings", "b");
    const engine = engineWith({ watches: [CONFIG_MAP], plan }, hierarchy(["a/b", "x", "y"]));
    expect(engine.upsert(configMap("b/settings")).sort()).toEqual(["b", "x"]);
  });

  test("functions that are written inline are not kept without end", () => {
    let calls = 0;
    const derived = [];
    const validate = ({ cluster }) => {
      cluster.indexed(() => calls++, CONFIG_MAP);
      derived.push(derive(() => calls++));
      derived.at(-1)(cluster);
    };
    const engine = engineWith({ watches: [CONFIG_MAP], ...ruleOf(validate) });
    for (let i = 0; i < 2000; i++) create(engine, pod("b/web"));
    calls = 0;
    // Each index that is kept reads the new object, and each value that is not is worked out again.
    engine.upsert(configMap("a/x"));
    expect(calls).toBeLessThanOrEqual(32);
    calls = 0;
    for (const valueIn of derived.slice(0, 1500)) valueIn(engine.cluster);
    expect(calls).toBe(1500);
  });
});

describe("owned objects", () => {
  const policy = { apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy", namespace: "shop", name: "default-deny" };
  const start = (...objects) =>
    new MemoryCluster({
      packs: [...standardPacks(), defaultDeny],
      objects: [...hierarchy(["prod/shop", "dev"]), ...objects],
    });

  test("the manual's example is under 20 lines", () => {
    const text = readFileSync(new URL("../../../docs/examples/rule-pack/default-deny.ts", import.meta.url), "utf8");
    expect(text.trim().split("\n").length).toBeLessThan(20);
    expect(readFileSync(new URL("../../../docs/writing-rules.md", import.meta.url), "utf8")).toContain(text);
  });

  test("are made, repaired and pruned", () => {
    const cluster = start();
    const { spec } = cluster.get(policy);
    cluster.update(withValue(cluster.get(policy), ["spec", "ingress"], [{}]));
    expect(cluster.get(policy).spec).toEqual(spec);
    cluster.delete(cluster.get(policy));
    expect(cluster.get(policy).metadata.labels).toEqual({ "espalier/owned-by": "default-deny" });
    cluster.update(hierarchyConfiguration("shop", { parent: "dev" }));
    expect(cluster.list("NetworkPolicy").map(({ metadata }) => metadata.namespace)).toEqual(["prod"]);
  });

  test("never take or delete a user's object", () => {
    const own = object(policy.apiVersion, policy.kind, "shop/default-deny", { spec: { mine: true } });
    const cluster = start(own);
    expect(cluster.conditions()).toMatchObject([{ reason: "Clash", target: policy }]);
    cluster.update(hierarchyConfiguration("shop", { parent: "dev" }));
    expect([cluster.get(policy).spec, cluster.conditions()]).toEqual([{ mine: true }, []]);
  });

  test("are not patched for what the API server fills in", () => {
    const spec = { ingress: [{ ports: [{ port: 80 }] }] };
    const plan = ({ keep }) =>
      keep({ ...policy, namespace: undefined, name: undefined, metadata: { name: "web" }, spec });
    const filledIn = {
      podSelector: {},
      policyTypes: ["Ingress"],
      ingress: [{ ports: [{ port: 80, protocol: "TCP" }] }],
    };
    const stored = object(policy.apiVersion, policy.kind, "a/web", {
      labels: { "espalier/owned-by": "mine-0" },
      spec: filledIn,
    });
    const { actions } = engineWith({ owns: [policy], plan }, [namespace("a"), stored]).plan();
    expect(actions.filter(({ target }) => target.kind === policy.kind)).toEqual([]);
  });

  test("are no sources, in whatever order they come", () => {
    const binding = object(`${RBAC}/v1`, "RoleBinding", "team", { roleRef: { kind: "ClusterRole", name: "view" } });
    const plan = ({ namespace: own, keep }) => keep({ ...binding, subjects: [{ kind: "Group", name: own.name }] });
    for (const objects of [hierarchy("a/b"), hierarchy("a/b").reverse()]) {
      const cluster = new MemoryCluster({ packs: packsWith({ owns: [binding], plan }), objects });
      const bound = cluster
        .list("RoleBinding")
        .map(({ metadata, subjects }) => `${metadata.namespace}:${subjects[0].name}`);
      expect([bound.sort(), cluster.conditions()]).toEqual([["a:a", "b:b"], []]);
    }
  });

  test("bring their permissions", () => {
    const permissions = requiredPermissions(createEngine({ packs: [defaultDeny], objects: [] }));
    const verbs = permissions
      .filter(({ resources }) => resources.includes("networkpolicies"))
      .flatMap((each) => each.verbs);
    expect(verbs).toEqual(["list", "watch", "create", "patch", "delete"]);
  });

  test("are pruned only by a planner that ran to its end, and what a direct write makes never is", () => {
    const owned = configMap("a/x", {}, { labels: { "espalier/owned-by": "mine-0" } });
    const deletesOf = (plan) =>
      engineWith({ owns: [CONFIG_MAP], plan }, [namespace("a"), owned, configMap("a/direct")])
        .plan()
        .actions.filter(({ type }) => type === "delete");
    const fail = () => JSON.parse("");
    expect(deletesOf(() => {})).toMatchObject([{ target: { name: "x" } }]);
    expect([deletesOf(fail), deletesOf(({ separately }) => separately(fail))]).toEqual([[], []]);
  });

  test.each([
    [pod("x"), "which is not among the kinds that it owns"],
    [configMap("other/x"), "it keeps a ConfigMap elsewhere"],
  ])("a wrong one is named", (wrong, message) => {
    const { conditions } = engineWith({ owns: [CONFIG_MAP], plan: ({ keep }) => keep(wrong) }, [namespace("a")]).plan();
    expect(conditions).toMatchObject([{ reason: "PlannerFailed", message: expect.stringContaining(message) }]);
  });
});

test("of two packs that want one label, the first wins and the second is told", () => {
  const labelling = (key, value) => ({
    plan: ({ namespace: { object: stored }, update }) =>
      update(stored, withValue(stored, ["metadata", "labels", key], value), "label it"),
  });
  const packs = packsWith(labelling("tier", "gold"), labelling("tier", "tin"), labelling("other", "x"));
  const cluster = new MemoryCluster({ packs, objects: [namespace("a")] });
  expect(cluster.get(targetOf(namespace("a"))).metadata.labels).toMatchObject({ tier: "gold", other: "x" });
  expect(cluster.conditions()).toMatchObject([
    {
      reason: "Contested",
      message: 'pack "mine-1" cannot patch Namespace a (label it): pack "mine-0" would undo that',
    },
  ]);
});

test("a pack's conditions are stored under their own types", () => {
  const conditions = [
    { reason: "TooBig", storedAs: "AcmeLimits", help: "Shrink it." },
    { reason: "Private", storedAs: false, help: "" },
  ];
  const plan = ({ namespace: own, report }) => {
    for (const reason of ["TooBig", "Private", "Undefined"])
      report({ target: targetOf(own.object), reason, message: "m" });
  };
  const cluster = new MemoryCluster({
    packs: packsWith({ conditions, plan }),
    objects: [clusterConfiguration([]), namespace("a")],
  });
  const { status } = cluster.get(targetOf(hierarchyConfiguration("a")));
  expect(status.conditions.map(({ type, reason }) => `${type}/${reason}`)).toEqual([
    "AcmeLimits/TooBig",
    "Undefined/Undefined",
  ]);
  expect(cluster.engine.conditions.get("TooBig").help).toBe("Shrink it.");
});

test.each([
  [undefined, ["a"]],
  [true, ["a", "espalier", "kube-public", "kube-system"]],
])("with plansExcluded %s, a planner runs in %j", (plansExcluded, expected) => {
  const planned = [];
  const pack = { plansExcluded, plan: ({ namespace: own }) => planned.push(own.name) };
  const objects = hierarchy(["a", "espalier", "kube-public", "kube-system"]);
  createEngine({ packs: packsWith(pack), objects, trustedUsers: ["system:serviceaccount:espalier:controller"] }).plan();
  expect(planned).toEqual(expected);
});

describe("the test kit", () => {
  test("does not take a 503 for a rule's denial", () => {
    const tester = new RuleTester({ pack: { name: "mine", ...ruleOf(({ namespace: own }) => own) }, beside: [] });
    const decision = tester.create(pod("unknown/web"));
    expect(decision).not.toBeDenied({ rule: "mine/rule" });
    expect(decision).toBeDenied({ code: 503 });
    expect(tester.neverDenied()).toEqual(["mine/rule"]);
  });

  test("sends a subresource to the rules, and stores only what it may change", () => {
    const seen = [];
    const rules = [
      {
        id: "mine/rule",
        match: { kinds: ["Pod"], subresources: ["status"] },
        validate: ({ subresource }) => void seen.push(subresource),
      },
    ];
    const cluster = new MemoryCluster({ packs: packsWith({ rules }), objects: [namespace("a"), pod("a/web")] });
    cluster.update({ ...pod("a/web", { hostPID: true }), status: { phase: "Running" } }, { subresource: "status" });
    const { spec, status } = cluster.get(targetOf(pod("a/web")));
    expect([seen, spec.hostPID, status]).toEqual([["status"], undefined, { phase: "Running" }]);
  });

  test("tells of a planned write that the cluster refuses", () => {
    const plan = ({ keep }) => keep(pod("web", { priorityClassName: "missing" }));
    const pack = { name: "mine", owns: [pod("web")], plan };
    const objects = [namespace("a")];
    expect(new MemoryCluster({ packs: packsWith(pack), objects }).conditions()).toMatchObject([
      { reason: "WriteFailed" },
    ]);
    expect(() => new RuleTester({ pack, objects }).plan()).toThrow('no PriorityClass with name "missing"');
  });
});

describe("a mistake is named where it is made", () => {
  test.each([
    [{ watch: [CONFIG_MAP] }, 'packs[5]: Unrecognized key: "watch"'],
    [{ affects() {} }, 'packs[5]: Unrecognized key: "affects"'],
    [{ watches: ["ConfigMap"] }, "packs[5].watches[0]"],
    [{ rules: [{ id: "r", match: {}, validate() {}, mutates() {} }] }, 'Unrecognized key: "mutates"'],
    [
      ruleOf(() => {}, ["Deploymnet"]),
      'there is no kind "Deploymnet"; did you mean {"apiVersion":"apps/v1","kind":"Deployment"}',
    ],
    [ruleOf(() => {}, ["Pods"]), 'there is no kind "Pods"'],
    [{ watches: [{ apiVersion: "v1", kind: "Deployment" }] }, 'did you mean {"apiVersion":"apps/v1"'],
    [{ owns: [{ apiVersion: "v1", kind: "Configmap" }] }, '"kind":"ConfigMap"}?'],
  ])("%j", (pack, message) => {
    expect(() => engineWith(pack)).toThrow(message);
  });

  test("but a custom kind may have any name", () => {
    expect(() =>
      engineWith(ruleOf(() => {}, ["Route", "Rule", { apiVersion: "example.com/v1", kind: "Pods" }])),
    ).not.toThrow();
  });

  test("a key that is not in a list, and a path that is no pointer", () => {
    const engine = engineWith(ruleOf(({ deny }) => deny("no", "spec.containers")));
    expect(() => engine.plan("team")).toThrow('plan takes a list of keys, such as ["team"]');
    expect(create(engine, pod("a/web")).violations[0].message).toBe(
      'rule mine/rule failed: a JSON pointer starts with "/", unlike "spec.containers"',
    );
  });
});

test("a refusal from review gives the rule, the field and the help", async () => {
  const engine = engineWith(ruleOf(({ deny }) => deny("no host network", "/spec/hostNetwork")));
  const { response } = await engine.review({ request: { uid: "u", operation: "CREATE", object: pod("a/web") } });
  expect(response.status.message).toBe("no host network [mine/rule at /spec/hostNetwork] Ask.");
});

test("the pod spec and containers of any workload are found, with their paths", () => {
  const workload = deployment("a/web", { initContainers: [{ name: "init" }] });
  expect(podSpecOf(workload).path).toEqual(["spec", "template", "spec"]);
  expect(containersOf(workload).map(({ container, path }) => `${container.name} ${path.join(".")}`)).toEqual([
    "init spec.template.spec.initContainers.0",
    "app spec.template.spec.containers.0",
  ]);
  expect([
    podSpecOf(configMap("a/x")),
    containersOf(object("example.com/v1", "Pod", "a/x", { spec: pod("x").spec })),
  ]).toEqual([undefined, []]);
});

test("core exports what the manual lists, and that is at most 30 values", () => {
  const page = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
  const rows = page
    .slice(page.indexOf("## Exports"))
    .split("\n## ")[0]
    .match(/^\| [^|]+/gm);
  const listed = [...rows.join().matchAll(/`(\w+)/g)].map(([, name]) => name);
  expect(Object.keys(core).sort()).toEqual(listed.sort());
  expect(listed.length).toBeLessThanOrEqual(30);
});
