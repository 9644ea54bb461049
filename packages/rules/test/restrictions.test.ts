import { createEngine, withValue } from "espalier";
import { requiredPermissions, restrictionsOf, standardPacks } from "espalier/rules";
import {
  anchor,
  deployment,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  object,
  RuleTester,
  tenant,
} from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { enforcing, ingress, RESTRICTIONS, running } from "./restrictions.ts";

const packs = standardPacks({ managedNamespaceLabels: ["stage"] });
const TREE = hierarchy(["top/leaf", "other"], { top: "oil", other: "gas" });
const objectsWith = (spec, ...more) => [tenant("oil", spec), tenant("gas"), ...TREE, ...more];
const engineOf = (spec, ...more) => createEngine({ packs, objects: objectsWith(spec, ...more) });
const clusterOf = (spec, ...more) => new MemoryCluster({ packs, objects: objectsWith(spec, ...more) });
const mayDoAll = { can: () => true };
const create = (engine, written) => engine.admit({ operation: "CREATE", object: written }, mayDoAll);
const reasonsIn = (cluster) => cluster.conditions().map(({ reason }) => reason);

describe.each(Object.entries(RESTRICTIONS))(
  "%s",
  (rule, { spec, good, bad, message, broken, operation = "CREATE" }) => {
    const taken = ingress("top/first", "taken.test");

    test("holds in a descendant, and reads only what is watched", () => {
      // Without the managed label, which a namespace cannot set for itself.
      const beside = standardPacks();
      const tester = new RuleTester({
        pack: beside.find(({ name }) => name === "tenancy"),
        beside,
        objects: objectsWith(spec, taken),
      });
      expect(tester.admit({ operation, object: good }).violations).toEqual([]);
      expect(tester.admit({ operation, object: bad })).toMatchObject({ code: 403, violations: [{ rule, message }] });
    });

    test("is explained, and is not said to be left to Capsule", () => {
      const engine = engineOf(spec);
      expect(restrictionsOf(engine, "leaf")).toContainEqual(expect.objectContaining({ rule, tenant: "oil" }));
      const others = withValue(spec, ["serviceOptions", "additionalMetadata"], undefined);
      expect(create(engine, tenant("new", others))).toMatchObject({ allowed: true, warnings: [] });
    });

    test("lets an update keep an old fault", () => {
      const edited = withValue(bad, ["metadata", "annotations", "note"], "x");
      const decision = engineOf(spec, taken, bad).admit(
        { operation: "UPDATE", oldObject: bad, object: edited },
        mayDoAll,
      );
      expect(decision.violations).toEqual([]);
    });

    test("is refused if malformed, and stored anyway grants nothing and hurts no other tenant", () => {
      const [malformed, path] = broken;
      const written = tenant("oil", malformed);
      expect(create(engineOf({}), written)).toMatchObject({ code: 422, violations: [{ path }] });
      const engine = engineOf(malformed, taken);
      expect(engine.plan().conditions).toContainEqual(expect.objectContaining({ reason: "InvalidTenant", path }));
      const { violations } = engine.admit({ operation, object: operation === "DELETE" ? written : bad }, mayDoAll);
      expect(violations.map((violation) => violation.rule)).toContain(rule);
      const elsewhere = JSON.parse(
        JSON.stringify(bad).replace('"leaf"', '"other"').replace('tenant":"oil"', 'tenant":"gas"'),
      );
      expect(create(engine, elsewhere).violations).toEqual([]);
    });
  },
);

describe("a namespace that joins by an anchor or a move", () => {
  const move = (cluster, name, parent) => {
    const stored = cluster.get({ ...hierarchyConfiguration(name), name: "hierarchy", namespace: name });
    return stored
      ? cluster.update({ ...stored, spec: { parent } })
      : cluster.create(hierarchyConfiguration(name, { parent }));
  };

  test("brings its descendants, and each is judged", () => {
    const moving = hierarchy("oil-a/b");
    expect(move(clusterOf({ forceTenantPrefix: true }, ...moving), "oil-a", "leaf").violations).toMatchObject([
      { message: expect.stringContaining('"b"') },
    ]);
    expect(move(clusterOf({ namespaceOptions: { quota: 3 } }, ...moving), "oil-a", "leaf").code).toBe(403);
    expect(move(clusterOf({ namespaceOptions: { quota: 4 } }, ...moving), "oil-a", "leaf").code).toBe(200);
  });

  test("has the required label if its anchor or an ancestor gives it, and cannot then lose it", () => {
    const cluster = clusterOf({ namespaceOptions: { requiredMetadata: { labels: { stage: "live" } } } });
    const labels = [{ key: "stage", value: "live" }];
    expect(cluster.create(anchor("leaf/bare")).code).toBe(403);
    expect(cluster.create(anchor("leaf/live", { labels })).code).toBe(200);
    expect(cluster.create(anchor("live/below")).code).toBe(200);
    expect(cluster.list("Namespace").map(({ metadata }) => metadata.name)).toContain("below");
    const stored = cluster.list("SubnamespaceAnchor").find(({ metadata }) => metadata.name === "live");
    expect(cluster.update({ ...stored, spec: {} }).code).toBe(403);
  });

  test("counts from the moment that its anchor is admitted", () => {
    const engine = engineOf({ namespaceOptions: { quota: 3 } }, anchor("leaf/first"));
    expect(create(engine, anchor("leaf/second")).code).toBe(403);
    expect(engine.plan().actions).toContainEqual(
      expect.objectContaining({ type: "create", target: expect.objectContaining({ name: "first" }) }),
    );
  });
});

describe("two writes that race", () => {
  test("for the last place leave a condition, and a second anchor waits for room", () => {
    const cluster = clusterOf({ namespaceOptions: { quota: 3 } });
    for (const name of ["a", "b"]) cluster.create(anchor(`leaf/${name}`), { bypass: true });
    expect([cluster.list("Namespace").length, reasonsIn(cluster)]).toEqual([4, ["WriteDenied"]]);
    cluster.create(namespace("c", { tenant: "oil" }), { bypass: true });
    expect(reasonsIn(cluster)).toContain("NamespaceQuotaExceeded");
    for (const gone of [namespace("c"), anchor("leaf/a")]) cluster.delete(gone);
    expect([
      cluster
        .list("Namespace")
        .map(({ metadata }) => metadata.name)
        .sort(),
      reasonsIn(cluster),
    ]).toEqual([["b", "leaf", "other", "top"], []]);
  });

  test("for one host leave a condition on each Ingress, until one goes", () => {
    const cluster = clusterOf({ ingressOptions: { hostnameCollisionScope: "Tenant" } }, ingress("top/a", "a.test"));
    cluster.create(ingress("leaf/b", "a.test"), { bypass: true });
    expect(reasonsIn(cluster)).toEqual(["HostnameCollision", "HostnameCollision"]);
    cluster.delete(ingress("top/a"));
    expect(reasonsIn(cluster)).toEqual([]);
  });
});

test("the scope Cluster covers all tenants, without naming another's Ingress", () => {
  const engine = engineOf(
    { ingressOptions: { hostnameCollisionScope: "Cluster" } },
    namespace("free"),
    ingress("other/secret-plan", "a.test"),
    ingress("free/a", "b.test"),
  );
  expect(create(engine, ingress("leaf/a", "a.test")).violations[0].message).toContain(
    "used by an Ingress of another tenant",
  );
  expect(create(engine, ingress("leaf/a", "b.test")).allowed).toBe(true);
});

test("a kind is watched only while some Tenant needs it, and an installation may always read it", () => {
  const engine = engineOf({});
  const ON_DEMAND = ["GatewayClass", "DeviceClass", "LimitRange", "Ingress"];
  const watched = () =>
    engine
      .watches()
      .map(({ kind }) => kind)
      .filter((kind) => ON_DEMAND.includes(kind));
  const readable = requiredPermissions(engine).flatMap(({ resources }) => resources);
  expect(readable).toEqual(expect.arrayContaining(["gatewayclasses", "deviceclasses", "limitranges", "ingresses"]));
  expect(watched()).toEqual([]);
  const needs = ["gateway-class", "device-class", "rules-qos-class", "hostname-collision"].map(
    (name) => RESTRICTIONS[`tenancy/${name}`].spec,
  );
  engine.upsert(tenant("oil", Object.assign({}, ...needs)));
  expect(watched()).toEqual(ON_DEMAND);
  engine.upsert(tenant("oil", { ingressOptions: { hostnameCollisionScope: "Disabled" } }));
  expect(watched()).toEqual([]);
});

describe("rules", () => {
  test("judge a template's QoS class with the namespace's LimitRanges", () => {
    const spec = enforcing("deny", { workloads: { qosClasses: ["BestEffort"] } });
    const range = object("v1", "LimitRange", "leaf/usual", {
      spec: { limits: [{ type: "Container", max: { cpu: 1 } }] },
    });
    expect([engineOf(spec), engineOf(spec, range)].map((engine) => create(engine, deployment("leaf/a")).code)).toEqual([
      403, 200,
    ]);
  });

  test("judge an image anew when an update gives it another target or pull policy", () => {
    const engine = engineOf(
      enforcing("allow", {
        workloads: { targets: ["pod/containers"], registries: [{ exact: ["a"], policy: ["Always"] }] },
      }),
    );
    const template = (containers, initContainers) => deployment("leaf/a", { containers, initContainers });
    const update = (written) =>
      engine.admit({ operation: "UPDATE", oldObject: template([{ image: "a" }], [{ image: "b" }]), object: written })
        .code;
    expect([update(template([{ image: "b" }])), update(template([{ image: "a", imagePullPolicy: "Never" }]))]).toEqual([
      403, 403,
    ]);
  });

  test("with a misspelt selector make no exception for everyone", () => {
    const images = { workloads: { registries: [{ exp: "a" }] } };
    const spec = {
      rules: [
        { enforce: images },
        { namespaceSelector: { matchLabel: { a: "b" } }, enforce: { action: "allow", ...images } },
      ],
    };
    expect([create(engineOf({}), tenant("new", spec)).code, create(engineOf(spec), running("a")).code]).toEqual([
      422, 403,
    ]);
  });

  test("that audit warn, and ask for no value", () => {
    const engine = engineOf(
      enforcing("audit", {
        workloads: { registries: [{ exp: "old" }] },
        ingress: { types: ["Ingress"], hostnames: [{ exp: "a" }] },
      }),
    );
    expect(create(engine, running("old"))).toMatchObject({
      allowed: true,
      warnings: ['tenant "oil" audits the image "old"'],
    });
    expect(create(engine, ingress("leaf/a", undefined)).allowed).toBe(true);
  });
});

test("the warning names just what is left to Capsule, and nothing that its CRD fills in", () => {
  const registries = (exp) => ({ workloads: { registries: [{ exp }] } });
  const spec = {
    cordoned: false,
    permissions: { allowOwnerPromotion: true },
    resourceQuotas: { scope: "Tenant" },
    ingressOptions: { hostnameCollisionScope: "Disabled" },
    namespaceOptions: {
      quota: 3,
      managedMetadataOnly: false,
      forbiddenLabels: { denied: ["a"] },
      requiredMetadata: { label: { a: "b" } },
    },
    serviceOptions: { allowedServices: { nodePort: true, nodeport: false } },
    rules: [
      { enforce: { action: "deny", ...registries("^denied"), metadata: [{ kinds: ["Pod"] }] } },
      { audience: [{ kind: "Group", name: "staff" }], enforce: registries("a") },
      { enforce: registries("{{ .tenant.name }}") },
    ],
  };
  const engine = engineOf(spec);
  const { warnings } = create(engine, tenant("oil", spec));
  expect(warnings.slice(0, -1)).toEqual([
    'spec.namespaceOptions.requiredMetadata.label is no restriction; did you mean "labels"?',
    'spec.serviceOptions.allowedServices.nodeport is no restriction; did you mean "nodePort"?',
  ]);
  expect(warnings.at(-1).split(": ")[1].split(", ")).toEqual([
    "spec.namespaceOptions.forbiddenLabels",
    "spec.rules[0].enforce.metadata",
    "spec.rules[1].enforce.workloads.registries (it has an audience)",
    "spec.rules[2].enforce.workloads.registries (it is a template)",
  ]);
  expect([create(engine, running("a")).code, create(engine, running("denied")).code]).toEqual([200, 403]);
});

test.each([
  ["v1alpha1", { spec: { namespaceQuota: 2 } }, "tenancy/namespace-quota"],
  ["v1alpha1", { spec: { ingressHostnames: { allowed: ["a.test"] } } }, "tenancy/hostname"],
  ["v1alpha1", { spec: { externalServiceIPs: { allowed: [] } } }, "tenancy/external-ip"],
  ["v1beta1", { annotations: { "capsule.clastix.io/deny-wildcard": "true" } }, "tenancy/wildcard-hostname"],
  ["v1beta1", { annotations: { "capsule.clastix.io/protected": "true" } }, "tenancy/prevent-deletion"],
])("%s's %j is read", (version, fields, rule) => {
  const engine = createEngine({
    packs,
    objects: [object(`capsule.clastix.io/${version}`, "Tenant", "oil", fields), ...TREE],
  });
  expect(restrictionsOf(engine, "leaf").map((restriction) => restriction.rule)).toContain(rule);
});

describe("beside Capsule", () => {
  const STAMPS = { "projectcapsule.dev/tenant": "oil", "capsule.clastix.io/managed-by": "oil" };
  const generated = (apiVersion, kind, ref, owner) =>
    object(apiVersion, kind, ref, {
      labels: {
        ...STAMPS,
        "projectcapsule.dev/tenant": owner,
        "projectcapsule.dev/managed-by": "controller",
        team: "a",
      },
    });
  const binding = (ref, owner) =>
    generated("rbac.authorization.k8s.io/v1", "RoleBinding", `${ref}/capsule:managed:1`, owner);
  const bindingsIn = (cluster) =>
    Object.fromEntries(cluster.list("RoleBinding").map(({ metadata }) => [metadata.namespace, metadata.labels]));

  test("what it generates reaches only the namespaces that it does not serve, without its labels", () => {
    const cluster = clusterOf({}, namespace("own", { tenant: "oil" }), binding("top", "oil"));
    expect(cluster.create(hierarchyConfiguration("own", { parent: "top" })).code).toBe(200);
    expect(Object.keys(bindingsIn(cluster)).sort()).toEqual(["leaf", "top"]);
    expect(bindingsIn(cluster).leaf).toEqual({
      team: "a",
      "app.kubernetes.io/managed-by": "hnc.x-k8s.io",
      "hnc.x-k8s.io/inherited-from": "top",
    });
  });

  test("two tenants with one owner may nest", () => {
    const cluster = clusterOf({}, binding("top", "oil"), binding("other", "gas"));
    expect([cluster.create(hierarchyConfiguration("other", { parent: "top" })).code, reasonsIn(cluster)]).toEqual([
      200,
      [],
    ]);
  });

  test("forged marks do not let a namespace keep out what its ancestor shares", () => {
    const cluster = clusterOf({}, binding("top", "oil"), namespace("mine"), binding("mine", "oil"));
    expect(cluster.create(hierarchyConfiguration("mine", { parent: "top" })).code).toBe(409);
  });

  test("its stamps on a copy are no difference, and stay when the source changes", () => {
    const source = (verb) => object("rbac.authorization.k8s.io/v1", "Role", "top/a", { rules: [{ verbs: [verb] }] });
    const cluster = clusterOf({}, source("get"));
    const copy = () => cluster.list("Role").find(({ metadata }) => metadata.namespace === "leaf");
    expect(
      cluster.update(withValue(copy(), ["metadata", "labels"], { ...copy().metadata.labels, ...STAMPS })).code,
    ).toBe(200);
    cluster.update(source("list"));
    expect(copy()).toMatchObject({ metadata: { labels: STAMPS }, rules: [{ verbs: ["list"] }] });
  });
});
