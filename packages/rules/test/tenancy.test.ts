import { createEngine, withValue } from "espalier";
import { explainClass, standardPacks, tenantsOf } from "espalier/rules";
import { deployment, hierarchy, namespace, pod, priorityClass, tenant } from "espalier/testkit";
import { expect, test } from "vitest";

const engineOf = (...objects) => createEngine({ packs: standardPacks(), objects });
const inOil = (priorityClasses, ...more) =>
  engineOf(tenant("oil", { priorityClasses }), namespace("app", { tenant: "oil" }), ...more);
const create = (engine, written) => engine.admit({ operation: "CREATE", object: written });
const using = (name) => pod("app/web", { priorityClassName: name });

test.each([
  [{ allowed: ["silver"] }, 'allowed: "silver"'],
  [{}, "allowed: none"],
  [
    { allowed: ["a"], default: "b", allowedRegex: "^c", matchLabels: { tier: "low" } },
    'allowed: "a", "b", or names that match "^c", or classes whose labels have tier In (low)',
  ],
])("a denial names the class, the tenant and what %j allows", (list, summary) => {
  const message = `priority class "gold" is not allowed for tenant "oil"; ${summary}`;
  expect(create(inOil(list), using("gold")).violations).toEqual([
    { rule: "tenancy/priority-class", message, path: "/spec/priorityClassName" },
  ]);
});

test("a missing default class, a missing Tenant and a class that is no string each say so", () => {
  expect(create(inOil({ default: "calm" }), pod("app/web")).violations[0].message).toBe(
    'the default priority class of tenant "oil", "calm", does not exist',
  );
  expect(create(engineOf(namespace("app", { tenant: "oil" })), using("gold")).violations[0].message).toContain(
    "that Tenant does not exist",
  );
  expect(create(inOil({}), using(5))).toMatchObject({
    code: 400,
    violations: [{ message: "spec.priorityClassName: expected a string" }],
  });
});

test("of two global defaults, only the one that the API server uses is let through", () => {
  const engine = inOil(
    {},
    priorityClass("a", 9, { globalDefault: true }),
    priorityClass("b", 1, { globalDefault: true }),
  );
  expect(["a", "b"].map((name) => create(engine, using(name)).allowed)).toEqual([false, true]);
});

test("an update is judged only if it changes the class", () => {
  const [old, other] = ["gold", "platinum"].map((name) => deployment("app/web", { priorityClassName: name }));
  const update = (object) => inOil({}).admit({ operation: "UPDATE", oldObject: old, object }).allowed;
  expect([old, other, deployment("app/web")].map(update)).toEqual([true, false, true]);
});

test("a namespace that is excluded from the hierarchy still has its tenant", () => {
  const engine = inOil({}, namespace("kube-system", { tenant: "oil" }));
  expect(create(engine, pod("kube-system/web", { priorityClassName: "gold" })).code).toBe(403);
});

test("an unknown namespace matters only where a list could", () => {
  expect(create(inOil({}), deployment("gone/web")).code).toBe(200);
  expect(create(inOil({}), deployment("gone/web", { priorityClassName: "gold" })).code).toBe(503);
  expect(create(engineOf(tenant("gas", { containerRegistries: {} })), deployment("gone/web")).code).toBe(503);
});

test.each([
  ["gold", "/spec/priorityClasses"],
  [{ allowed: "gold" }, "/spec/priorityClasses/allowed"],
  [{ matchLabels: { "a b": "c" } }, "/spec/priorityClasses/matchLabels/a b"],
])("the malformed list %j is 422, and if stored is a condition that allows nothing", (list, path) => {
  expect(create(engineOf(), tenant("oil", { priorityClasses: list }))).toMatchObject({
    code: 422,
    violations: [{ path }],
  });
  expect(inOil(list).plan([""]).conditions).toMatchObject([{ reason: "InvalidTenant", path }]);
  expect(create(inOil(list), using("gold")).code).toBe(403);
});

test("a Tenant gets one warning for all the fields that are not enforced", () => {
  const spec = {
    owners: [{ kind: "User", name: "a" }],
    cordoned: false,
    nodeSelector: { a: "b" },
    limitRanges: {},
    ingressOptions: { allowedClasses: { allowed: ["a"] }, hostnameCollisionScope: "Tenant" },
  };
  expect(create(engineOf(), tenant("oil", spec))).toMatchObject({
    allowed: true,
    warnings: ['tenant "oil" sets fields that Espalier does not enforce: spec.nodeSelector'],
  });
});

test("tenantsOf and explainClass name what decided", () => {
  const engine = engineOf(
    tenant("oil", { priorityClasses: { allowed: ["gold"] } }),
    ...hierarchy("a/b/c", { a: "oil", b: "wells" }),
  );
  expect(tenantsOf(engine, "c").map(({ name, exists, decidedBy }) => [name, exists, decidedBy.target.name])).toEqual([
    ["wells", false, "b"],
    ["oil", true, "a"],
  ]);
  expect(explainClass(engine, "a", "priority-class", "gold")).toMatchObject({
    allowed: true,
    decidedBy: [{ target: { name: "oil" }, path: "/spec/priorityClasses" }],
  });
  expect(explainClass(engine, "c", "priority-class", "gold")).toMatchObject({
    allowed: false,
    decidedBy: [{ target: { kind: "Namespace", name: "b" } }],
  });
});

test("a default is trimmed, and given to a new pod only", () => {
  const engine = inOil({ default: " calm " }, priorityClass("calm", 1));
  expect(create(engine, pod("app/web")).patch).toContainEqual(expect.objectContaining({ value: "calm" }));
  const update = { operation: "UPDATE", oldObject: using("calm"), object: pod("app/web") };
  expect(engine.admit(update).patch).toEqual([]);
});

test("a Tenant whose spec is no map is 422", () => {
  expect(create(engineOf(), tenant("oil", "oil"))).toMatchObject({ code: 422, violations: [{ path: "/spec" }] });
});

test("a namespace is in each tenant once, and an owner of another kind is no tenant", () => {
  const ownerReferences = [
    { apiVersion: "capsule.clastix.io/v1beta2", kind: "Tenant", name: "oil" },
    { apiVersion: "example.com/v1", kind: "Tenant", name: "gas" },
  ];
  const owned = withValue(namespace("b", { tenant: "oil" }), ["metadata", "ownerReferences"], ownerReferences);
  const engine = engineOf(...hierarchy("a/b", { a: "oil" }), owned);
  expect(tenantsOf(engine, "b").map(({ name }) => name)).toEqual(["oil"]);
});

test("a trusted user needs no rights on a Tenant", () => {
  const engine = createEngine({ packs: standardPacks(), objects: [tenant("oil")], trustedUsers: ["bot"] });
  const claim = (username) =>
    engine.admit({ operation: "CREATE", object: namespace("app", { tenant: "oil" }), userInfo: { username } }).code;
  expect(["bot", "guest"].map(claim)).toEqual([200, 403]);
});

test("the cluster's default priority class opens no other list", () => {
  const engine = engineOf(
    tenant("oil", { runtimeClasses: { allowed: ["gvisor"] } }),
    namespace("app", { tenant: "oil" }),
    priorityClass("usual", 1, { globalDefault: true }),
  );
  expect(create(engine, pod("app/web", { runtimeClassName: "usual" })).code).toBe(403);
});
