import { createEngine, withValue } from "espalier";
import { standardPacks, whyOnWebhook } from "espalier/rules";
import { hierarchy, MemoryCluster, namespace, pod, priorityClass, role, tenant } from "espalier/testkit";
import { expect, test } from "vitest";
import { evaluatorOf } from "./evaluator.ts";
import { HOST_NAMESPACE, INSTALLATION, installed, namespaceIn, POLICIES } from "./installed.ts";

const OIL = tenant("oil", { priorityClasses: { allowed: ["silver"] } });
const TREE = [OIL, ...hierarchy("org/ci", { org: "oil" }), namespace("lone")];
const NATIVE = "espalier/native";
const labelIn = (cluster, name) => namespaceIn(cluster, name).metadata.labels[NATIVE];
const compiledKeys = (cluster, name) => {
  const { labels, annotations } = namespaceIn(cluster, name).metadata;
  return Object.keys({ ...labels, ...annotations }).filter((key) => key.startsWith(NATIVE));
};
const refusalOf = (cluster, written) =>
  evaluatorOf(POLICIES[0])({ operation: "CREATE", object: written }, namespaceIn(cluster, written.metadata.namespace));
const GOLD = pod("ci/a", { priorityClassName: "gold" });

test("without the policies, nothing is compiled or watched", () => {
  const cluster = new MemoryCluster({ objects: TREE });
  expect(compiledKeys(cluster, "ci")).toEqual([]);
  expect(JSON.stringify(cluster.engine.watches())).not.toContain("Admission");
});

test("a planted label goes before the handover, and the true one comes after the data, in a write of its own", () => {
  const planted = namespace("planted", { tenant: "oil", labels: { [NATIVE]: "v1" } });
  const steps = [];
  const onAction = ({ type, target, patch }) => {
    if (target.kind === "Role") steps.push(`${type} the Role`);
    const ofPlanted = target.name === "planted" ? patch : [];
    const data = JSON.stringify(ofPlanted).includes("priority-class") ? ["data"] : [];
    const label = ofPlanted.filter(({ path }) => path.endsWith("~1native")).map(({ op }) => `${op} the label`);
    if (data.length + label.length > 0) steps.push([...data, ...label].join(" and "));
  };
  const cluster = installed([...TREE, planted], { onAction });
  expect(steps).toEqual(["data and remove the label", "create the Role", "add the label"]);

  steps.length = 0;
  cluster.delete(planted);
  cluster.create(planted);
  expect(steps).toEqual(["data", "add the label"]);
  expect(["ci", "org", "lone"].map((name) => labelIn(cluster, name))).toEqual(["v1", "v1", "v1.alone"]);
});

test.each(INSTALLATION.objects.slice(1))(
  "without the $kind $metadata.name, every namespace is back on the webhook",
  (gone) => {
    const cluster = installed(TREE);
    cluster.delete(gone);
    expect([labelIn(cluster, "ci"), labelIn(cluster, "lone"), cluster.list("Role")]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  },
);

test.each([undefined, { "espalier/installed": "v0" }])(
  "where the installation is labelled %j, the keys go",
  (labels) => {
    const cluster = installed(TREE);
    cluster.update(withValue(HOST_NAMESPACE, ["metadata", "labels"], labels), { bypass: true });
    expect([compiledKeys(cluster, "ci"), cluster.list("Role")]).toEqual([[], []]);
  },
);

test.each([undefined, "status", "finalize"])(
  "a user's write through %s neither forges nor drops a key",
  (subresource) => {
    const { engine } = installed(TREE);
    const oldObject = engine.cluster.namespace("ci").object;
    const forged = withValue(oldObject, ["metadata", "annotations", `${NATIVE}.priority-class`], "");
    const object = withValue(forged, ["metadata", "labels", "espalier/installed"], "v1");
    const { patch } = engine.admit({ operation: "UPDATE", object, oldObject, subResource: subresource });
    expect(patch.map(({ op }) => op)).toEqual(["add", "remove"]);
  },
);

test("a change of a Tenant or of a class is compiled", () => {
  const cluster = installed(TREE);
  expect(refusalOf(cluster, GOLD)).toContain('priority class "gold" is not allowed for tenant "oil"');
  cluster.update(tenant("oil", { priorityClasses: { matchLabels: { open: "yes" } } }));
  cluster.create(priorityClass("gold", 1, { labels: { open: "yes" } }));
  expect(refusalOf(cluster, GOLD)).toBeUndefined();
});

test("only what is enforced there is compiled", () => {
  const cluster = installed(TREE, { levels: { "tenancy/priority-class": [{ level: "warn", subtrees: ["org/ci"] }] } });
  expect(refusalOf(cluster, GOLD)).toBeUndefined();
  expect(refusalOf(cluster, withValue(GOLD, ["metadata", "namespace"], "org"))).toBeDefined();
});

const denying = (enforce) => ({ rules: [{ enforce: { action: "deny", ...enforce } }] });

test.each([
  [{ ingressOptions: { hostnameCollisionScope: "Tenant" } }, "depends on other Ingresses"],
  [denying({ workloads: { qosClasses: ["BestEffort"] } }), "LimitRanges"],
  [denying({ services: { loadBalancers: { cidrs: ["10.0.0.0/8"] } } }), "denies a range"],
  [{ serviceOptions: { externalIPs: { allowed: ["2001:db8::/32"] } } }, "IPv6"],
  [{ priorityClasses: { allowed: ["silver gold"] } }, "a space in a name"],
  [{ priorityClasses: { allowedRegex: "a\n\n|" } }, "a line break"],
  [{ containerRegistries: { allowed: Array.from({ length: 1000 }, (_, i) => `registry-${i}.test`) } }, "cost limit"],
])("%#: what cannot be compiled takes its namespaces back to the webhook, and says why", (spec, cause) => {
  const cluster = installed(TREE);
  cluster.update(tenant("oil", spec));
  expect([compiledKeys(cluster, "ci"), labelIn(cluster, "lone")]).toEqual([[], "v1.alone"]);
  expect(whyOnWebhook(cluster.engine, "ci")).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test("a lenient review refuses what it knows to be wrong, and nothing that it does not know", async () => {
  const engine = createEngine({ packs: standardPacks(), objects: TREE });
  const codeFor = async (object, isLenient) =>
    (await engine.review({ request: { uid: "1", operation: "CREATE", object } }, { isLenient })).response.status?.code;
  const elsewhere = withValue(GOLD, ["metadata", "namespace"], "new");
  expect([await codeFor(GOLD, true), await codeFor(elsewhere, true), await codeFor(elsewhere, false)]).toEqual([
    403,
    undefined,
    503,
  ]);
});

test("a dump that was taken without the policies plans nothing for that", () => {
  const objects = installed(TREE)
    .list()
    .filter(({ kind }) => !kind.includes("Admission"));
  expect(createEngine({ packs: standardPacks(), objects }).plan().actions).toEqual([]);
});

test("a selector on the compiled labels cannot stage a clash that keeps a tightening out", () => {
  const annotations = { "propagate.hnc.x-k8s.io/select": `${NATIVE}.limits` };
  const roles = [role("org/reader", [], { annotations }), role("ci/reader")];
  const cluster = installed([tenant("oil", {}), ...hierarchy("org/ci", { org: "oil" }), ...roles]);
  expect(refusalOf(cluster, GOLD)).toBeFalsy();
  cluster.update(OIL);
  expect(refusalOf(cluster, GOLD)).toContain("gold");
});

test("a namespace whose own annotations leave no room for a tightening goes back to the webhook", () => {
  const cluster = installed(TREE);
  const padded = withValue(namespaceIn(cluster, "ci"), ["metadata", "annotations", "padding"], "€".repeat(87_000));
  expect(cluster.update(padded).allowed).toBe(true);
  expect(compiledKeys(cluster, "ci")).toEqual([]);
  expect(whyOnWebhook(cluster.engine, "ci")).toHaveLength(1);
});

test("a tightening does not wait behind another write of its namespace, which the server may keep refusing", () => {
  const settled = installed(TREE);
  const unrecorded = withValue(
    namespaceIn(settled, "ci"),
    ["metadata", "annotations", "espalier/ancestors"],
    undefined,
  );
  const engine = createEngine({ packs: standardPacks(), objects: settled.list() });
  engine.upsert(unrecorded);
  engine.upsert(tenant("oil", { priorityClasses: {} }));
  expect(engine.plan(["ci"]).actions).toMatchObject([{ reason: "its compiled keys follow its tenants" }]);
});
