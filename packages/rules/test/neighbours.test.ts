import { createEngine, targetOf, withValue } from "espalier";
import { explainCopy, standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  configMap,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";

// Other controllers are not run here. Their writes are imitated.

const stored = (cluster, written) => cluster.get(targetOf(written));
const sharing = (...resources) => clusterConfiguration(resources.map((resource) => ({ resource })));
const held = (written) => withValue(written, ["metadata", "finalizers"], ["example.com/operator"]);

describe("a source with a finalizer", () => {
  const start = (onAction?) =>
    new MemoryCluster({ objects: [sharing("secrets"), ...hierarchy("org/team"), secret("org/db")], onAction });

  test("keeps its copies and makes no new one, which its writer is told", () => {
    const cluster = start();
    expect(cluster.update(held(secret("org/db", { value: "new" }))).warnings.join()).toContain("gets no new ones");
    expect(cluster.update(held(secret("org/db", { value: "newer" }))).warnings).toEqual([]);
    cluster.create(anchor("org/later"));
    expect(stored(cluster, secret("team/db")).data).toEqual({ value: btoa("newer") });
    expect(stored(cluster, secret("later/db"))).toBeUndefined();
    expect(explainCopy(cluster.engine, "later", "secrets", "db").reason).toBe("HasFinalizer");
  });

  test("reaches new namespaces if a selector opts in", () => {
    const cluster = start();
    const shared = held(secret("org/db", {}, { annotations: { "propagate.hnc.x-k8s.io/all": "true" } }));
    expect(cluster.update(shared).warnings).toEqual([]);
    cluster.create(anchor("org/later"));
    expect(stored(cluster, secret("later/db"))).toBeDefined();
  });

  test("gets its copy back when that has to be replaced, and leaves no trace of that", () => {
    const actions = [];
    const cluster = start((action) => actions.push(action));
    const { annotations } = stored(cluster, namespace("team")).metadata;
    actions.length = 0;
    cluster.update(held({ ...secret("org/db"), type: "example.com/other" }));
    const writes = actions.filter(({ target }) => target.kind !== "HNCConfiguration");
    expect(writes.map(({ type, target }) => `${type} ${target.kind}`)).toEqual([
      "patch Namespace",
      "delete Secret",
      "create Secret",
      "patch Namespace",
    ]);
    expect(stored(cluster, secret("team/db")).type).toBe("example.com/other");
    expect(stored(cluster, namespace("team")).metadata.annotations).toEqual(annotations);
  });

  test("is not fetched by forging the note of a replacement", () => {
    const cluster = start();
    cluster.create(held(secret("org/new")));
    cluster.update(
      withValue(
        stored(cluster, namespace("team")),
        ["metadata", "annotations", "espalier/replacing"],
        "/Secret/org/new",
      ),
    );
    expect(stored(cluster, secret("team/new"))).toBeUndefined();
  });

  test("may drop it only if that makes no clash", () => {
    const cluster = start();
    cluster.create(held(secret("org/own")));
    expect(cluster.create(secret("team/own"))).toBeAllowed();
    expect(cluster.update(secret("org/own"))).toBeDenied({ rule: "propagation/clash" });
  });
});

describe("beside Capsule", () => {
  const SELECTOR = "scheduler.alpha.kubernetes.io/node-selector";
  const known = (name, owner, selector?) =>
    namespace(name, { tenant: owner, annotations: selector && { [SELECTOR]: selector } });
  const volume = (name, owner?) =>
    object("v1", "PersistentVolume", name, { labels: owner && { "capsule.clastix.io/tenant": owner } });
  const claim = (home, volumeName?) =>
    object("v1", "PersistentVolumeClaim", `${home}/${volumeName ?? "data"}`, { spec: { volumeName } });
  const start = (onAction?) =>
    new MemoryCluster({
      objects: [tenant("oil"), known("org", "oil", "pool=oil"), anchor("org/sub"), namespace("free")],
      onAction,
    });
  const selectorOf = (cluster, name) => stored(cluster, namespace(name)).metadata.annotations?.[SELECTOR];
  const annotate = (cluster, name, key, value) =>
    cluster.update(withValue(stored(cluster, namespace(name)), ["metadata", "annotations", key], value));

  test("a claim names only a volume that is no other tenant's", () => {
    const cluster = start();
    for (const each of [volume("ours", "oil"), volume("theirs", "gas"), volume("plain")]) cluster.create(each);
    const names = ["ours", "theirs", "plain", "absent"];
    expect(names.map((name) => cluster.create(claim("sub", name)).code)).toEqual([200, 403, 200, 200]);
    expect(cluster.create(claim("free", "ours"))).toBeDenied({ rule: "tenancy/volume" });

    cluster.create(claim("sub"));
    const named = withValue(claim("sub"), ["spec", "volumeName"], "theirs");
    expect(cluster.update(named)).toBeDenied({ rule: "tenancy/volume" });
    expect(cluster.update(named, { user: "system:serviceaccount:kube-system:persistent-volume-binder" })).toBeAllowed();
    expect(cluster.update(withValue(named, ["metadata", "labels"], { tier: "db" }))).toBeAllowed();
  });

  test("a subnamespace has the node selector from its start, and can only add to it", () => {
    const made = [];
    const cluster = start(({ object: created }) => created?.kind === "Namespace" && made.push(created));
    expect(made.map(({ metadata }) => metadata.annotations[SELECTOR])).toEqual(["pool=oil"]);
    const dropped = cluster.engine.admit({ operation: "UPDATE", object: namespace("sub") }, { can: () => true });
    expect(JSON.stringify(dropped.patch)).toContain("pool=oil");
    expect(annotate(cluster, "sub", SELECTOR, "pool = any, disk=ssd").warnings.join()).toContain("node selector");
    annotate(cluster, "sub", "espalier/node-selector", "disk=ssd");
    expect(selectorOf(cluster, "sub")).toBe("disk=ssd,pool=oil");
  });

  test("the node selector follows its tenant, holds in a cycle, and leaves a namespace's own terms", () => {
    const cluster = start();
    annotate(cluster, "free", SELECTOR, "disk=ssd");
    cluster.create(hierarchyConfiguration("free", { parent: "sub" }));
    annotate(cluster, "org", SELECTOR, "zone=a");
    expect(selectorOf(cluster, "free")).toBe("disk=ssd,zone=a");
    cluster.update(hierarchyConfiguration("free", { parent: "free" }), { bypass: true });
    expect(selectorOf(cluster, "free")).toBe("disk=ssd,zone=a");
    cluster.update(hierarchyConfiguration("free"));
    expect(selectorOf(cluster, "free")).toBe("disk=ssd");
  });

  test("a nested tenant's namespace stays Capsule's, and its children get both selectors", () => {
    const cluster = start();
    cluster.create(known("inner", "gas", "pool=gas,zone=b"));
    cluster.create(hierarchyConfiguration("inner", { parent: "org" }));
    cluster.create(anchor("inner/leaf"));
    expect(["inner", "leaf"].map((name) => selectorOf(cluster, name))).toEqual(["pool=gas,zone=b", "pool=oil,zone=b"]);
  });

  test("the restrictions that a Tenant keeps in annotations are named as not enforced", () => {
    const unenforced = [
      "capsule.clastix.io/forbidden-namespace-labels",
      "quota.resources.capsule.clastix.io/dbs.example.com_v1",
    ];
    const others = [
      "capsule.clastix.io/protected",
      "used.resources.capsule.clastix.io/dbs.example.com_v1",
      "example.com/team",
    ];
    const annotations = Object.fromEntries([...unenforced, ...others].map((key) => [key, "1"]));
    expect(start().create(withValue(tenant("gas"), ["metadata", "annotations"], annotations)).warnings).toEqual([
      `tenant "gas" sets fields that Espalier does not enforce: ${unenforced.map((key) => `the annotation ${key}`).join(", ")}`,
    ]);
  });
});

test("each account keeps the pull Secret that OpenShift gave it, and no other's", () => {
  const account = (home, ...names) =>
    object("v1", "ServiceAccount", `${home}/robot`, { imagePullSecrets: names.map((name) => ({ name })) });
  const annotations = { "openshift.io/internal-registry-auth-token.service-account": "robot" };
  const token = { ...secret("org/robot-dockercfg-aaaaa", {}, { annotations }), type: "kubernetes.io/dockercfg" };
  const cluster = new MemoryCluster({
    objects: [
      sharing("serviceaccounts", "secrets"),
      ...hierarchy("org/team"),
      account("org", "robot-dockercfg-aaaaa", "mirror"),
      token,
    ],
  });
  const withNames = (...names) => ({
    ...stored(cluster, account("team")),
    imagePullSecrets: account("team", ...names).imagePullSecrets,
  });
  const namesOfCopy = () => stored(cluster, account("team")).imagePullSecrets.map(({ name }) => name);
  expect([namesOfCopy(), cluster.list("Secret").length]).toEqual([["mirror"], 1]);
  expect(cluster.update(withNames("mirror", "robot-dockercfg-bbbbb"))).toBeAllowed();
  expect(cluster.update(withNames("robot-dockercfg-bbbbb"))).toBeDenied({ rule: "propagation/copy-guard" });
  cluster.update(account("org", "robot-dockercfg-aaaaa", "other"));
  expect(namesOfCopy()).toEqual(["other", "robot-dockercfg-bbbbb"]);
});

test("what a platform puts in every namespace makes no clash, by default or by its name", () => {
  const inBoth = (home) => [
    configMap(`${home}/odh-trusted-ca-bundle`),
    object("v1", "ServiceAccount", `${home}/deployer`),
  ];
  const objects = [
    sharing("configmaps", "serviceaccounts"),
    ...hierarchy(["org", "team"]),
    ...["org", "team"].flatMap(inBoth),
  ];
  const clashesWith = (noPropagationNames) =>
    new MemoryCluster({ packs: standardPacks({ noPropagationNames }), objects })
      .create(hierarchyConfiguration("team", { parent: "org" }))
      .violations.map(({ message }) => message);
  expect(clashesWith(["configmaps/deployer"])).toEqual([
    "this would create a clash: ServiceAccount org/deployer would reach team/deployer",
  ]);
  expect(clashesWith(["serviceaccounts/deployer"])).toEqual([]);
  expect(() => standardPacks({ noPropagationNames: ["deployer"] })).toThrow(
    "noPropagationNames[0]: expected resource/name",
  );
});

test("the orders of other replicators stay off copies", () => {
  const annotations = {
    "reflector.v1.k8s.emberstack.com/reflection-auto-enabled": "true",
    "replicator.v1.mittwald.de/replicate-to": ".*",
    "example.com/note": "kept",
  };
  const cluster = new MemoryCluster({
    objects: [sharing("secrets"), ...hierarchy("org/team"), secret("org/db", {}, { annotations })],
  });
  expect(stored(cluster, secret("team/db")).metadata.annotations).toEqual({ "example.com/note": "kept" });
});

test("whoever writes a managed key on a Namespace is told that it will not stay", () => {
  const cluster = new MemoryCluster({
    packs: standardPacks({ managedNamespaceLabels: ["team"] }),
    objects: [namespace("org")],
  });
  const labelled = namespace("org", { labels: { team: "mine" } });
  expect(cluster.update(labelled).warnings.join()).toContain('the label "team" is managed, so the plan will remove it');
  cluster.create(hierarchyConfiguration("org", { labels: [{ key: "team", value: "mine" }] }));
  expect(cluster.update(labelled).warnings).toEqual([]);
});

test("a user's Role that has the name and the label of the handover's is left alone", () => {
  const own = role("team/espalier-handover", [], { labels: { "espalier/format": "v1" } });
  const { actions } = createEngine({ packs: standardPacks(), objects: [namespace("team"), own] }).plan();
  expect(actions.filter(({ type }) => type === "delete")).toEqual([]);
});

test("a load balancer's port for health checks is a node port too", () => {
  const rules = [{ enforce: { action: "allow", services: { nodePorts: { ports: [{ from: 30100, to: 30101 }] } } } }];
  const engine = createEngine({
    packs: standardPacks(),
    objects: [tenant("oil", { rules }), namespace("org", { tenant: "oil" })],
  });
  const pathsAt = (healthCheckNodePort) => {
    const spec = {
      type: "LoadBalancer",
      externalTrafficPolicy: "Local",
      ports: [{ port: 80, nodePort: 30100 }],
      healthCheckNodePort,
    };
    const { violations } = engine.admit({ operation: "CREATE", object: object("v1", "Service", "org/web", { spec }) });
    return violations.map(({ path }) => path);
  };
  expect([30101, 30102, undefined].map(pathsAt)).toEqual([
    [],
    ["/spec/healthCheckNodePort"],
    ["/spec/healthCheckNodePort"],
  ]);
});
