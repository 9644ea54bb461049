import { applyPatch, createEngine, identityOf, targetOf, withValue } from "espalier";
import { admitToHost, needsHostEndpoints, planImport, readImports, requiredPermissions } from "espalier/rules";
import { namespace, object, pod, priorityClass, tenant } from "espalier/testkit";
import { describe, expect, test } from "vitest";

const CLASSES = { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass" };
const ROLES = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole" };
const STORAGE = { apiVersion: "storage.k8s.io/v1", kind: "StorageClass" };
const clusterRole = (name, fields = {}) => object(ROLES.apiVersion, "ClusterRole", name, fields);
const oil = [namespace("vc", { tenant: "oil" }), tenant("oil", { priorityClasses: { allowed: ["gold"] } })];

function settle(options, guest = []) {
  const held = new Map(guest.map((each) => [identityOf(targetOf(each)), each]));
  for (let round = 0; round < 4; round++) {
    const { actions, conditions } = planImport({
      imports: [CLASSES, ROLES, STORAGE],
      ...options,
      guest: [...held.values()],
    });
    if (actions.length === 0)
      return {
        objects: [...held.values()],
        names: [...held.values()].map(({ metadata }) => metadata.name).sort(),
        conditions,
      };
    for (const { type, target, object, patch } of actions) {
      if (type === "delete") held.delete(identityOf(target));
      else held.set(identityOf(target), object ?? applyPatch(held.get(identityOf(target)), patch));
    }
  }
  return expect.fail("the import does not settle");
}

describe("planImport", () => {
  test("takes what any selector of a kind selects, and deletes only its own imports", () => {
    const imports = ["a", "b"].map((team) => ({ ...ROLES, selector: { matchLabels: { team } } }));
    const host = ["a", "b", "c"].map((team) => clusterRole(team, { labels: { team } }));
    const { objects, names } = settle({ imports, host }, [clusterRole("own")]);
    expect(names).toEqual(["a", "b", "own"]);
    expect(settle({ imports, host: host.slice(1) }, objects).names).toEqual(["b", "own"]);
  });

  test("leaves what every cluster has of its own without noise, and a guest's own object with a condition", () => {
    const bootstrap = { labels: { "kubernetes.io/bootstrapping": "rbac-defaults" } };
    const host = [
      priorityClass("system-node-critical", 1),
      clusterRole("view", bootstrap),
      clusterRole("edit"),
      clusterRole("system:coredns"),
      priorityClass("gold", 1),
    ];
    const guest = [clusterRole("edit", bootstrap), clusterRole("system:coredns"), priorityClass("gold", 2)];
    expect(settle({ host }, guest)).toMatchObject({
      objects: guest,
      conditions: [{ reason: "Clash", target: { name: "gold" } }],
    });
  });

  test("narrows priority classes to the tenants' and the global default, and never guesses the tenants", () => {
    const classes = [
      priorityClass("gold", 1),
      priorityClass("platinum", 2),
      priorityClass("usual", 3, { globalDefault: true }),
    ];
    const { objects, names } = settle({ host: [...classes, ...oil, clusterRole("r")], hostNamespace: "vc" });
    expect(names).toEqual(["gold", "r", "usual"]);
    expect(settle({ host: [clusterRole("r")], hostNamespace: "vc" }, objects)).toMatchObject({
      names,
      conditions: [{ reason: "HostNamespaceMissing" }],
    });
  });

  test.each([
    [(name) => priorityClass(name, 1, { globalDefault: true }), ({ globalDefault }) => globalDefault],
    [
      (name) =>
        object(STORAGE.apiVersion, "StorageClass", name, {
          annotations: { "storageclass.kubernetes.io/is-default-class": "true" },
        }),
      ({ metadata }) => metadata.annotations,
    ],
  ])("never leaves a guest with two defaults (%#)", (make, isDefault) => {
    const defaults = (guest) =>
      settle({ host: [make("a"), make("b")] }, guest)
        .objects.filter(isDefault)
        .map(({ metadata }) => metadata.name);
    expect(defaults([])).toEqual(["a"]);
    expect(defaults([make("own"), ...settle({ host: [make("a")] }).objects])).toEqual(["own"]);
  });

  test("imports an aggregated ClusterRole as the rules that it resolved to", () => {
    const rules = [{ verbs: ["get"] }];
    const [imported] = settle({ host: [clusterRole("a", { rules, aggregationRule: {} })] }).objects;
    expect([imported.rules, "aggregationRule" in imported]).toEqual([rules, false]);
  });

  test("removes a guest's malformed import like any other, and writes nothing into a guest that is not synced", () => {
    const [imported] = settle({ host: [clusterRole("a")] }).objects;
    const actionsFor = (host, guest) => planImport({ imports: [ROLES], host, guest }).actions;
    expect(actionsFor([], [withValue(imported, ["metadata", "annotations"], 5)])).toMatchObject([{ type: "delete" }]);
    expect(actionsFor([clusterRole("a")], createEngine({ packs: [] }))).toEqual([]);
  });

  test("deletes nothing on a host object that is malformed or a kind that is not synced", () => {
    const { objects } = settle({ host: [clusterRole("a")] });
    const broken = withValue(clusterRole("a"), ["metadata", "labels"], 5);
    expect(settle({ host: [broken] }, objects)).toMatchObject({ objects, conditions: [{ reason: "Malformed" }] });
    expect(settle({ host: createEngine({ packs: [] }) }, objects).objects).toEqual(objects);
  });

  test.each([
    [{ apiVersion: "v1", kind: "Secret" }, [], "imports[0]: Secret is namespaced"],
    [
      { apiVersion: "example.com/v1", kind: "Widget" },
      [object("example.com/v1", "Widget", "a/w")],
      "Widget is namespaced",
    ],
    [{ ...ROLES, selector: { labelSelector: { a: "b" } } }, [], 'Unrecognized key: "labelSelector"'],
  ])("refuses the import %j", (entry, host, message) => {
    expect(() => planImport({ imports: [entry], host, guest: [] })).toThrow(message);
  });
});

describe("readImports", () => {
  const selector = { matchLabels: { a: "b" } };
  const fromHost = (keys, more = {}) => readImports({ sync: { fromHost: keys }, ...more });

  test("reads sync.fromHost", () => {
    expect(
      fromHost({
        priorityClasses: { enabled: true, selector },
        ingressClasses: { enabled: false },
        runtimeClasses: { selector },
      }),
    ).toEqual([{ ...CLASSES, selector }]);
    expect(fromHost({ storageClasses: { enabled: "auto" } })).toEqual([]);
    expect(fromHost({}, { controlPlane: { advanced: { virtualScheduler: { enabled: true } } } })).toEqual([STORAGE]);
  });

  test("finds a custom resource's kind among the resources", () => {
    const resources = [{ group: "example.com", version: "v1", kind: "Issuer", resource: "issuers", namespaced: false }];
    const config = {
      sync: { fromHost: { customResources: { "issuers.example.com": { enabled: true, scope: "Cluster" } } } },
    };
    expect(readImports(config, createEngine({ packs: [], resources }).cluster.resources)).toEqual([
      { apiVersion: "example.com/v1", kind: "Issuer" },
    ]);
    expect(() => readImports(config)).toThrow("must include its CRD");
  });

  test("refuses what it cannot honour", () => {
    expect(() => fromHost({ priorityClasses: { enabled: true, patches: [{}] } })).toThrow(
      "sync.fromHost.priorityClasses.patches",
    );
    expect(() => fromHost({ customResources: { "a.b": { enabled: true, scope: "Namespaced" } } })).toThrow(
      "is namespaced",
    );
  });
});

describe("admitToHost", () => {
  const classes = [
    priorityClass("gold", 1),
    priorityClass("platinum", 2),
    priorityClass("usual", 3, { globalDefault: true }),
  ];
  const guest = [priorityClass("platinum", 9, { globalDefault: true })];
  const outcome = (priorityClassName, options) => {
    const sent = pod("default/web", { priorityClassName, priority: 0, preemptionPolicy: "Never" });
    const { allowed, code, patch } = admitToHost(sent, { host: [...classes, ...oil], ...options });
    const { containers, ...spec } = applyPatch(sent, patch).spec;
    return allowed ? spec : code;
  };

  test("leaves the numbers to the host, and drops the guest's own default", () => {
    expect(outcome(undefined)).toEqual({});
    expect(outcome("platinum")).toEqual({ priorityClassName: "platinum" });
    expect(outcome("usual")).toEqual({ priorityClassName: "usual" });
    expect(outcome("platinum", { guest, hostNamespace: "vc" })).toEqual({});
  });

  test("applies the tenants' lists and default", () => {
    expect(outcome("platinum", { hostNamespace: "vc" })).toBe(403);
    const host = [...classes, oil[0], tenant("oil", { priorityClasses: { default: "gold" } })];
    for (const name of [undefined, "usual"])
      expect(outcome(name, { host, hostNamespace: "vc" })).toEqual({ priorityClassName: "gold" });
  });

  test("refuses what the host would, or what cannot be judged", () => {
    expect([
      outcome("guest-only"),
      outcome("gold", { hostNamespace: "gone" }),
      outcome(5),
      admitToHost({}, { host: [] }).code,
    ]).toEqual([403, 503, 400, 400]);
  });
});

describe("host endpoints", () => {
  const service = (ref, spec = {}) => object("v1", "Service", ref, { spec });
  const endpoints = (ref, ip) => object("v1", "Endpoints", ref, { subsets: [{ addresses: [{ ip }] }] });
  const asked = (guest, restrictedCidrs = ["10.0.0.0/8"]) => requiredPermissions({ guest, restrictedCidrs });

  test("are needed only for Services without a selector", () => {
    const services = [
      service("a/manual", { selector: {} }),
      service("a/web", { selector: { a: "b" } }),
      service("default/kubernetes"),
      service("a/dns", { type: "ExternalName" }),
    ];
    expect(services.map(needsHostEndpoints)).toEqual([true, false, false, false]);
  });

  test("need the restricted subresource only if one of those points at something restricted", () => {
    const selected = [service("a/web", { selector: { a: "b" } }), endpoints("a/web", "10.0.0.1")];
    expect(asked(selected)).toEqual([]);
    expect(
      asked([...selected, service("a/db"), endpoints("a/db", "192.0.2.1")]).flatMap(({ resources }) => resources),
    ).toEqual(["endpoints", "endpointslices"]);
    expect(asked([service("a/db"), endpoints("a/db", "10.0.0.2")])).toContainEqual({
      apiGroups: [""],
      resources: ["endpoints/restricted"],
      verbs: ["create"],
      reason: 'in Endpoints a/db, address "10.0.0.2" is in the restricted range 10.0.0.0/8',
    });
  });

  test("an import only reads the host", () => {
    expect(requiredPermissions({ imports: [CLASSES] })).toMatchObject([
      { resources: ["priorityclasses"], verbs: ["list", "watch"] },
    ]);
  });
});
