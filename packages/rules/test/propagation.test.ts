import { applyPatch, createEngine, targetOf, withValue } from "espalier";
import { effectiveMode, explainCopy, standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  configMap,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  role,
  secret,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";

const engineOf = (objects, options?) => createEngine({ packs: standardPacks(options), objects });
const sharing = (...names) => clusterConfiguration(names.map((resource) => ({ resource })));
const select = (key, value) => ({ annotations: { [`propagate.hnc.x-k8s.io/${key}`]: value } });
const inChild = (source) => ({ ...targetOf(source), namespace: "b" });
const update = (engine, written) => engine.admit({ operation: "UPDATE", object: written }, { can: () => true });

function copyOf(source, options?, more = []) {
  const objects = [sharing(source.kind.toLowerCase()), ...hierarchy("a/b"), source, ...more];
  return new MemoryCluster({ packs: standardPacks(options), objects }).get(inChild(source));
}

/** What the plan does to a stored copy, given its source. */
function planFor(source, copy, more = []) {
  const { actions } = engineOf([sharing(source.kind.toLowerCase()), ...hierarchy("a/b"), source, copy, ...more]).plan();
  return actions.find(({ target }) => target.kind === source.kind);
}

describe("a copy", () => {
  test("drops the exact tracking keys, and options add to them", () => {
    const labels = {
      "app.kubernetes.io/instance": "x",
      "kustomize.toolkit.fluxcd.io/name": "x",
      "helm.toolkit.fluxcd.io/name": "x",
      "app.kubernetes.io/name": "kept",
      mine: "x",
    };
    const annotations = {
      "argocd.argoproj.io/tracking-id": "x",
      "meta.helm.sh/release-name": "x",
      "argocd.argoproj.io/sync-wave": "kept",
      mine: "x",
    };
    const { metadata } = copyOf(configMap("a/x", {}, { labels, annotations }), {
      unpropagatedLabels: ["mine"],
      unpropagatedAnnotations: ["mine"],
    });
    expect(metadata.labels).toEqual({
      "app.kubernetes.io/name": "kept",
      "app.kubernetes.io/managed-by": "hnc.x-k8s.io",
      "hnc.x-k8s.io/inherited-from": "a",
    });
    expect(metadata.annotations).toEqual({ "argocd.argoproj.io/sync-wave": "kept" });
    expect(copyOf(configMap("a/x"), { unpropagatedLabels: ["app.kubernetes.io/managed-by"] }).metadata.labels).toEqual({
      "hnc.x-k8s.io/inherited-from": "a",
    });
  });

  test("is not made of what Rancher labels as its own", () => {
    expect(copyOf(configMap("a/x", {}, { labels: { "cattle.io/creator": "norman" } }))).toBeUndefined();
  });

  test("of a Service has its own addresses, and keeps them when it is patched", () => {
    const service = (ip, nodePort, port = 80) => ({
      type: "NodePort",
      clusterIP: ip,
      clusterIPs: [ip],
      ports: [{ port, nodePort }],
    });
    const source = object("v1", "Service", "a/web", { spec: service("10.0.0.1", 30001), status: { loadBalancer: {} } });
    const made = copyOf(source);
    expect([made.spec, made.status]).toEqual([{ type: "NodePort", ports: [{ port: 80 }] }, undefined]);
    const stored = { ...made, spec: service("10.0.0.2", 30002) };
    expect(planFor(source, stored)).toBeUndefined();
    const { patch } = planFor({ ...source, spec: service("10.0.0.1", 30001, 81) }, stored);
    expect(patch.slice(1)).toEqual([{ op: "replace", path: "/spec/ports", value: [{ port: 81 }] }]);
    expect(planFor({ ...source, spec: service("None") }, stored).type).toBe("delete");
  });

  test("of a Job has its own selector, unless that is manual", () => {
    const job = (uid, more = {}) => ({
      selector: { matchLabels: { "controller-uid": uid } },
      template: { metadata: { labels: { app: "x", "controller-uid": uid } } },
      ...more,
    });
    const source = object("batch/v1", "Job", "a/run", { spec: job("1") });
    expect(copyOf(source).spec).toEqual({ template: { metadata: { labels: { app: "x" } } } });
    expect(planFor(source, { ...copyOf(source), spec: job("2") })).toBeUndefined();
    expect(copyOf({ ...source, spec: job("1", { manualSelector: true }) }).spec).toEqual(
      job("1", { manualSelector: true }),
    );
  });

  test("may be annotated by its kind's controller, and given a status", () => {
    const source = deployment("a/web");
    const oldObject = copyOf(source);
    const written = {
      ...withValue(oldObject, ["metadata", "annotations", "deployment.kubernetes.io/revision"], "2"),
      status: { replicas: 1 },
    };
    const engine = engineOf([sharing("deployments"), ...hierarchy("a/b"), source, oldObject]);
    expect(engine.admit({ operation: "UPDATE", subResource: "status", object: written, oldObject }).allowed).toBe(true);
    expect(planFor(source, written)).toBeUndefined();
    const relabelled = withValue(oldObject, ["metadata", "labels", "a"], "b");
    expect(engine.admit({ operation: "UPDATE", subResource: "status", object: relabelled, oldObject }).code).toBe(403);
  });

  test("keeps the finalizers that others put on it, until it is deleted", () => {
    const stored = withValue(copyOf(configMap("a/x", { v: "1" })), ["metadata", "finalizers"], ["example.com/hold"]);
    const patched = applyPatch(stored, planFor(configMap("a/x", { v: "2" }), stored).patch);
    expect(patched).toEqual({ ...stored, data: { v: "2" } });
    const ending = withValue(stored, ["metadata", "deletionTimestamp"], "2025-01-01T00:00:00Z");
    expect(planFor(configMap("a/x", { v: "2" }), ending).patch.at(-1)).toEqual({
      op: "remove",
      path: "/metadata/finalizers",
    });
    expect(planFor(configMap("a/other", {}, select("none", "true")), ending).type).toBe("patch");
  });

  test("that the server stored without its empty fields is not patched, but a deeper {} counts", () => {
    expect(planFor(role("a/r", []), { ...copyOf(role("a/r", [])), rules: null })).toBeUndefined();
    const policy = (peer) =>
      object("networking.k8s.io/v1", "NetworkPolicy", "a/p", { spec: { ingress: [{ from: [peer] }] } });
    expect(planFor(policy({ podSelector: {} }), copyOf(policy({ podSelector: {}, namespaceSelector: {} }))).type).toBe(
      "patch",
    );
  });

  test.each([
    [secret("a/x", { k: "1" }), { data: { k: "Mg==" } }, "patch"],
    [{ ...secret("a/x", { k: "1" }), immutable: true }, { data: { k: "Mg==" } }, "delete"],
    [{ ...configMap("a/x"), immutable: true }, { immutable: false }, "delete"],
    [secret("a/x"), { type: "example.com/other" }, "delete"],
    [deployment("a/x"), { spec: deployment("a/y").spec }, "delete"],
  ])("is made anew only if an immutable field must change (%#)", (source, change, type) => {
    expect(planFor({ ...source, ...change }, copyOf(source)).type).toBe(type);
  });

  test("of a custom resource is made anew if its CRD freezes the field", () => {
    const size = { type: "integer", "x-kubernetes-validations": [{ rule: "self == oldSelf" }] };
    const openAPIV3Schema = {
      properties: { spec: { properties: { size, colour: { "x-kubernetes-validations": [{ rule: "self != ''" }] } } } },
    };
    const spec = {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", schema: { openAPIV3Schema } }],
    };
    const crd = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", { spec });
    const widget = (fields) =>
      object("example.com/v1", "Widget", "a/w", { spec: { size: 1, colour: "red", ...fields } });
    const stored = copyOf(widget({}), {}, [crd]);
    expect([{ colour: "blue" }, { size: 2 }].map((fields) => planFor(widget(fields), stored, [crd]).type)).toEqual([
      "patch",
      "delete",
    ]);
  });

  test("from another tree goes even if its replacement is refused", () => {
    const old = withValue(
      copyOf(deployment("a/web")),
      ["metadata", "labels", "hnc.x-k8s.io/inherited-from"],
      "elsewhere",
    );
    const member = namespace("b", { tenant: "missing" });
    const refused = deployment("a/web", { priorityClassName: "gold" });
    expect(planFor(refused, old, [member]).type).toBe("delete");
    expect(planFor(refused, copyOf(deployment("a/web")), [member])).toBeUndefined();
  });

  test("goes as soon as the namespace that it came through is terminating", () => {
    const settled = new MemoryCluster({ objects: [...hierarchy("a/b/c"), role("a/r"), role("b/s")] }).list();
    const ending = settled.map((each) =>
      each.kind === "Namespace" && each.metadata.name === "b"
        ? withValue(each, ["metadata", "deletionTimestamp"], "now")
        : each,
    );
    expect(
      engineOf(ending)
        .plan()
        .actions.map(({ type, target }) => `${type} ${target.namespace}/${target.name}`),
    ).toEqual(["delete c/r", "delete c/s"]);
  });
});

describe("messages", () => {
  const config = clusterConfiguration([{ resource: "secrets", mode: "Remove", ceiling: "Propagate", floor: "Ignore" }]);
  const override = (home, parent, values) =>
    hierarchyConfiguration(home, { parent, resources: [{ resource: "secrets", ...values }] });

  test("a refused override names the bound and who set it", () => {
    const engine = engineOf([
      config,
      ...hierarchy("a/b"),
      override("a", undefined, { floor: "Remove", ceiling: "AllowPropagate" }),
    ]);
    expect(update(engine, override("b", "a", { floor: "Ignore", mode: "Propagate" })).violations).toEqual([
      {
        rule: "propagation/override",
        path: "/spec/resources/0/mode",
        message:
          "mode Propagate for secrets is above the ceiling AllowPropagate set by HierarchyConfiguration a/hierarchy",
      },
      {
        rule: "propagation/override",
        path: "/spec/resources/0/floor",
        message: "floor Ignore for secrets is below the floor Remove set by HierarchyConfiguration a/hierarchy",
      },
    ]);
    expect(update(engine, override("b", "a", { floor: "Propagate", ceiling: "Remove" })).violations).toMatchObject([
      {
        path: "/spec/resources/0/floor",
        message: "spec.resources[0].floor: the floor Propagate is above the ceiling Remove",
      },
    ]);
    expect(update(engine, override("b", "a", { exceptions: [] })).code).toBe(422);
  });

  test("narrowing a range, or moving out of one, warns of the overrides that it clamps, once", () => {
    const objects = [
      config,
      ...hierarchy(["a/b/c", "strict"]),
      override("c", "b", { mode: "Propagate" }),
      override("strict", undefined, { ceiling: "Remove" }),
    ];
    const warning = (by) => [
      `these overrides will be clamped: in c, mode Propagate for secrets is above the ceiling Remove set by ${by}`,
    ];
    const lowered = clusterConfiguration([{ resource: "secrets", mode: "Remove" }]);
    expect(update(engineOf(objects), lowered)).toMatchObject({
      allowed: true,
      warnings: warning("HNCConfiguration config"),
    });
    expect(update(engineOf(objects), hierarchyConfiguration("b", { parent: "strict" })).warnings).toEqual(
      warning("HierarchyConfiguration strict/hierarchy"),
    );
    expect(update(engineOf([...objects, lowered]), hierarchyConfiguration("b", { parent: "strict" })).warnings).toEqual(
      [],
    );
  });

  test("a clash lists the objects at risk, and cuts a long list", () => {
    const children = Array.from({ length: 12 }, (_, i) => `c${i + 10}`);
    const engine = engineOf([
      ...hierarchy([...children.map((name) => `a/${name}`), "other"]),
      ...[...children, "other"].map((name) => role(`${name}/r`)),
    ]);
    const { code, violations } = engine.admit({ operation: "CREATE", object: role("a/r") });
    expect(code).toBe(409);
    expect(violations[0].message).toMatch(
      /^this would create a clash: Role a\/r would reach c10\/r; .* c19\/r and 2 more$/,
    );
  });

  test("a clash is found whichever of the subtree and the namesakes is smaller, and with an object that came before its namespace", () => {
    const create = (objects, written) => engineOf(objects).admit({ operation: "CREATE", object: written }).code;
    expect(create([...hierarchy("a/b/c/d"), role("d/r")], role("a/r"))).toBe(409);
    expect(create([...hierarchy(["a/b/c/d", "x"]), role("x/r")], role("a/r"))).toBe(200);
    expect(create([...hierarchy("a/b"), role("a/r")], role("b/r"))).toBe(409);
    expect(create([namespace("a"), role("a/r"), role("new/r")], anchor("a/new"))).toBe(409);
  });

  test("a trusted user may write copies, but not create a clash or pass a ceiling", () => {
    const engine = createEngine({
      packs: standardPacks(),
      trustedUsers: ["bot"],
      objects: [config, ...hierarchy("a/b"), role("b/r")],
    });
    const codeOf = (written, username = "bot") =>
      engine.admit({ operation: "CREATE", object: written, userInfo: { username } }).code;
    const copy = role("b/s", [], { labels: { "hnc.x-k8s.io/inherited-from": "a" } });
    expect([codeOf(copy), codeOf(copy, "system:serviceaccount:hnc-system:default"), codeOf(role("a/r"))]).toEqual([
      200, 403, 409,
    ]);
    expect(codeOf(hierarchyConfiguration("a", { resources: [{ resource: "pods", mode: "Propagate" }] }))).toBe(403);
  });

  test.each([
    ["treeSelect", "b,", "a term is empty"],
    ["none", "maybe", '"maybe" is neither true nor false'],
    ["selekt", "a=b", "not one of"],
  ])("the annotation %s: %j is 400", (key, value, cause) => {
    const { code, violations } = engineOf(hierarchy("a/b")).admit({
      operation: "CREATE",
      object: role("a/r", [], select(key, value)),
    });
    expect([code, violations[0].path]).toEqual([400, `/metadata/annotations/propagate.hnc.x-k8s.io~1${key}`]);
    expect(violations[0].message).toContain(cause);
  });
});

test("the cluster's status counts sources and copies, and gathers conditions", () => {
  const entries = [
    { resource: "secrets" },
    { resource: "configmaps", mode: "Remove" },
    { resource: "pods", mode: "Ignore" },
    { resource: "widgets" },
    { resource: "nodes" },
  ];
  const objects = [
    clusterConfiguration(entries),
    ...hierarchy(["a/b/c", "kube-system"]),
    namespace("lost"),
    hierarchyConfiguration("lost", { parent: "gone" }),
  ];
  const cluster = new MemoryCluster({
    objects: [
      ...objects,
      secret("a/x"),
      secret("c/x"),
      secret("kube-system/x"),
      role("a/r", [], select("select", "a b")),
    ],
  });
  const { resources, conditions } = cluster.list("HNCConfiguration")[0].status;
  expect(resources).toEqual([
    { group: "", version: "v1", resource: "configmaps", mode: "Remove", numPropagatedObjects: 0 },
    { group: "", version: "v1", resource: "pods", mode: "Ignore" },
    { group: "", version: "v1", resource: "secrets", mode: "Propagate", numSourceObjects: 2, numPropagatedObjects: 1 },
    {
      group: "rbac.authorization.k8s.io",
      version: "v1",
      resource: "rolebindings",
      mode: "Propagate",
      numSourceObjects: 0,
      numPropagatedObjects: 0,
    },
    {
      group: "rbac.authorization.k8s.io",
      version: "v1",
      resource: "roles",
      mode: "Propagate",
      numSourceObjects: 1,
      numPropagatedObjects: 0,
    },
  ]);
  expect(conditions.map(({ type, reason }) => `${type} ${reason}`)).toEqual([
    "BadConfiguration ResourceNotFound",
    "BadConfiguration ResourceNotNamespaced",
    "NamespaceCondition ActivitiesHalted",
    "NamespaceCondition BadConfiguration",
  ]);
  expect(cluster.get(targetOf(hierarchyConfiguration("c"))).status.conditions).toEqual([
    {
      type: "BadConfiguration",
      status: "True",
      reason: "Clash",
      message: "Secret a/x reaches Secret c/x, which is not a copy and is left as it is",
    },
  ]);
  expect(cluster.conditions().map(({ reason }) => reason)).toContain("CannotParseSelector");
});

test.each([
  [{ resources: "secrets" }, "/spec/resources"],
  [{ resources: [{ mode: "Remove" }] }, "/spec/resources/0/resource"],
])("overrides that cannot be read (%j) grant nothing", (spec, path) => {
  const config = clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Remove" }]);
  const engine = engineOf([config, namespace("a"), hierarchyConfiguration("a", spec)]);
  expect(effectiveMode(engine, "a", "secrets").mode).toBe("Remove");
  expect(engine.plan().conditions).toMatchObject([{ reason: "InvalidOverride", path }]);
});

describe("asking why", () => {
  const config = clusterConfiguration([{ resource: "secrets", mode: "Propagate", floor: "Ignore" }]);
  const at = (mode) => hierarchyConfiguration("b", { parent: "a", resources: [{ resource: "secrets", mode }] });

  test("effectiveMode names the field that set each value", () => {
    const { decidedBy, ...setting } = effectiveMode(
      engineOf([config, ...hierarchy("a/b/c"), at("Remove")]),
      "c",
      "Secret",
    );
    expect(setting).toEqual({ resource: "secrets", mode: "Remove", floor: "Ignore", ceiling: "Propagate" });
    expect(decidedBy.mode).toEqual({ target: targetOf(at()), path: "/spec/resources/0/mode" });
    expect(decidedBy.floor).toEqual({ target: targetOf(config), path: "/spec/resources/0/floor" });
    expect(() => effectiveMode(engineOf([]), "c", "nodes")).toThrow('"nodes" is not a known namespaced resource');
  });

  test.each([
    ["Reaches", [secret("a/x")], "Secret"],
    ["NoSource", [], "HierarchyConfiguration"],
    ["Clash", [secret("a/x"), secret("c/x")], "Secret"],
    ["ModeTooLow", [secret("a/x"), at("Remove")], "HierarchyConfiguration"],
    ["NotOptedIn", [secret("a/x"), at("AllowPropagate")], "HierarchyConfiguration"],
    ["NotSelected", [secret("a/x", {}, select("treeSelect", "!b"))], "Secret"],
    ["Excluded", [{ ...secret("a/x"), type: "helm.sh/release.v1" }], "Secret"],
    ["Halted", [secret("a/x"), hierarchyConfiguration("a", { parent: "gone" })], "HierarchyConfiguration"],
    [
      "Frozen",
      [secret("c/x", {}, { labels: { "hnc.x-k8s.io/inherited-from": "a" } }), at("Ignore")],
      "HierarchyConfiguration",
    ],
  ])("explainCopy says %s", (reason, objects, decider) => {
    const answer = explainCopy(engineOf([config, ...hierarchy("a/b/c"), ...objects]), "c", "secrets", "x");
    expect(answer).toMatchObject({
      reason,
      copied: reason === "Reaches" || reason === "Frozen",
      decidedBy: { target: { kind: decider } },
    });
  });
});
