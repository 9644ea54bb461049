import { applyPatch, createEngine, definePack, defineRule } from "espalier";
import { standardPacks } from "espalier/rules";
import { configMap, deployment, hierarchy, namespace, object, secret } from "espalier/testkit";
import { describe, expect, test } from "vitest";

function engineWith(rules, options = {}) {
  const full = rules.map((rule, i) => defineRule({ id: `test/${i}`, description: "", match: {}, ...rule }));
  return createEngine({ packs: [definePack({ name: "test", rules: full })], objects: [namespace("app")], ...options });
}

const settings = configMap("app/settings");
const create = (written = settings, more = {}) => ({ operation: "CREATE", object: written, ...more });
const refuse = { validate: ({ deny }) => deny("no") };
const label = { mutate: ({ set }) => set(["metadata", "labels", "a/b"], "1") };
const CHECK = { verb: "get", group: "", resource: "pods" };

test("a user's rule sees the tree", () => {
  const ownerLabel = defineRule({
    id: "acme/owner-label",
    description: "Deployments under prod name an owner",
    match: { kinds: ["Deployment"], operations: ["CREATE", "UPDATE"] },
    validate({ object, namespace, deny }) {
      if (namespace.isWithin("prod") && !object.metadata.labels?.owner) deny("add an owner label", "/metadata/labels");
    },
  });
  const packs = [...standardPacks(), definePack({ name: "acme", rules: [ownerLabel] })];
  const engine = createEngine({ packs, objects: hierarchy(["prod/shop", "dev"]) });
  expect(engine.admit(create(deployment("shop/web")))).toStrictEqual({
    allowed: false,
    code: 403,
    violations: [{ rule: "acme/owner-label", message: "add an owner label", path: "/metadata/labels" }],
    warnings: [],
    patch: [],
    unanswered: [],
  });
  expect(engine.admit(create(deployment("dev/web"))).code).toBe(200);
  expect(engine.admit(create(deployment("gone/web"))).violations).toEqual([
    {
      rule: "acme/owner-label",
      message: 'namespace "gone" is not known, and the verdict depends on it',
      path: "/metadata/namespace",
    },
  ]);
});

test("every violation is reported, and the first gives the code", () => {
  const decision = engineWith([{ validate: ({ deny }) => deny("taken", undefined, 409) }, refuse]).admit(create());
  expect(decision.code).toBe(409);
  expect(decision.violations).toStrictEqual([
    { rule: "test/0", message: "taken" },
    { rule: "test/1", message: "no" },
  ]);
});

test("validators see what mutators made, and a denial carries no patch", () => {
  const needsLabel = { validate: ({ object, deny }) => object.metadata.labels?.["a/b"] || deny("unlabelled") };
  expect(engineWith([needsLabel, label]).admit(create())).toMatchObject({
    allowed: true,
    patch: [{ op: "add", path: "/metadata/labels", value: { "a/b": "1" } }],
  });
  expect(engineWith([label, refuse]).admit(create()).patch).toEqual([]);
  expect(engineWith([label]).admit({ operation: "DELETE", oldObject: settings }).patch).toEqual([]);
  expect(engineWith([{ validate: label.mutate }]).admit(create()).patch).toEqual([]);
});

describe("levels", () => {
  test("warn turns violations into warnings and drops the patch", () => {
    const seesLabel = { validate: ({ object, deny }) => object.metadata.labels && deny("the dropped patch shows") };
    const engine = engineWith([{ ...label, ...refuse }, seesLabel], { levels: { "test/0": "warn" } });
    expect(engine.admit(create())).toMatchObject({ allowed: true, code: 200, warnings: ["test/0: no"], patch: [] });
  });

  test("off skips the rule, and advice is a warning at any level", () => {
    const engine = engineWith([refuse, { validate: ({ warn }) => warn("mind") }], { levels: { "test/0": "off" } });
    expect(engine.admit(create())).toMatchObject({ allowed: true, warnings: ["mind"] });
  });
});

test.each([
  [{ levels: { "test/typo": "warn" } }, 'no rule has the id "test/typo"'],
  [{ levels: { "test/0": "loud" } }, "levels.test/0: Invalid option"],
  [{ trusted: [] }, 'Unrecognized key: "trusted"'],
  [
    { packs: [{ name: "a", rules: [{ id: "a/b", match: { kinds: ["pods"] }, ...refuse }] }] },
    'kinds[0]: expected a kind, such as "Deployment"',
  ],
  [{ objects: 3 }, "objects: expected a list of objects"],
  [{ packs: [{ name: "a" }, { name: "a" }] }, 'two packs are named "a"'],
  [{ packs: [{ name: "a", rules: [{ id: "a/b", match: {} }] }] }, "a rule needs `validate` or `mutate`"],
  [{ packs: [{ name: "a", rules: [{ id: "a/b", match: { kind: ["Pod"] }, ...refuse }] }] }, 'Unrecognized key: "kind"'],
  [
    { packs: ["a", "b"].map((name) => ({ name, rules: [{ id: "x/y", match: {}, ...refuse }] })) },
    'two rules have the id "x/y"',
  ],
  [{ packs: ["a", "b"].map((name) => ({ name, tree: standardPacks()[0].tree })) }, "only one pack may shape the tree"],
])("the options %j throw", (options, message) => {
  expect(() => engineWith([refuse], options)).toThrow(message);
});

describe("matching", () => {
  const isJudged = (match, request) => !engineWith([{ match, ...refuse }]).admit(request).allowed;
  const knative = object("serving.knative.dev/v1", "Service", "app/web");

  test("a bare name is the built-in kind if there is one", () => {
    expect(isJudged({ kinds: ["Service"] }, create(object("v1", "Service", "app/web")))).toBe(true);
    expect(isJudged({ kinds: ["Service"] }, create(knative))).toBe(false);
    expect(isJudged({ kinds: ["Service"] }, create())).toBe(false);
    expect(isJudged({ kinds: ["Widget"] }, create(object("example.com/v1", "Widget", "app/w")))).toBe(true);
    expect(isJudged({ kinds: [{ apiVersion: "serving.knative.dev/v2", kind: "Service" }] }, create(knative))).toBe(
      true,
    );
  });

  test("deletes and subresources are judged only if asked for", () => {
    const status = { operation: "UPDATE", object: settings, oldObject: settings, subResource: "status" };
    expect(isJudged({}, { operation: "DELETE", oldObject: settings })).toBe(false);
    expect(isJudged({ operations: ["DELETE"] }, { operation: "DELETE", oldObject: settings })).toBe(true);
    expect(isJudged({}, status)).toBe(false);
    expect(isJudged({ subresources: ["status"] }, status)).toBe(true);
    expect(isJudged({}, { operation: "CONNECT", object: {} })).toBe(false);
  });

  test("a rule that two of its matches select runs once", () => {
    expect(engineWith([{ match: [{}, { kinds: ["ConfigMap"] }], ...refuse }]).admit(create()).violations).toHaveLength(
      1,
    );
  });
});

describe("access checks", () => {
  const asks = { validate: ({ can, deny }) => can(CHECK) || deny("needs get") };

  test("one without an answer denies and is listed once", () => {
    expect(engineWith([asks, asks]).admit(create())).toMatchObject({ code: 403, unanswered: [CHECK] });
    expect(engineWith([asks]).admit(create()).violations).toHaveLength(1);
    expect(engineWith([asks]).admit(create(), { can: () => false })).toMatchObject({ code: 403, unanswered: [] });
    expect(engineWith([asks]).admit(create(), { can: () => true }).allowed).toBe(true);
  });

  test("it denies even if the rule would let it pass, or if the answer is a promise", () => {
    expect(engineWith([{ validate: ({ can, warn }) => can(CHECK) || warn("hm") }]).admit(create()).code).toBe(403);
    expect(engineWith([asks]).admit(create(), { can: async () => true }).allowed).toBe(false);
  });

  test("a trusted user, by exact name, skips them and no rule", () => {
    const engine = engineWith([asks], { trustedUsers: ["bot"] });
    expect(engine.admit(create(settings, { userInfo: { username: "bot" } })).allowed).toBe(true);
    expect(engine.admit(create(settings, { userInfo: { username: "bot2", groups: ["bot"] } })).allowed).toBe(false);
    expect(
      engineWith([refuse], { trustedUsers: ["bot"] }).admit(create(settings, { userInfo: { username: "bot" } })).code,
    ).toBe(403);
  });
});

describe("a rule that fails", () => {
  const throws = (error) => ({
    validate: () => {
      throw error;
    },
  });

  test("gives 500, and the others still run", () => {
    const { code, violations } = engineWith([throws(new Error("boom")), refuse]).admit(create());
    expect([code, violations.map(({ message }) => message)]).toEqual([500, ["rule test/0 failed: boom", "no"]]);
  });

  test("does not quote a Secret", () => {
    expect(JSON.stringify(engineWith([throws(new Error("hunter2"))]).admit(create(secret("app/db"))))).not.toContain(
      "hunter2",
    );
    expect(JSON.stringify(engineWith([{ validate: () => JSON.parse("hunter2") }]).admit(create()))).not.toContain(
      "hunter2",
    );
  });

  test("an async one is not taken to have found nothing", () => {
    const { code, violations } = engineWith([{ validate: async () => {} }]).admit(create());
    expect([code, violations[0].message]).toEqual([500, "rule test/0 failed: a rule cannot be async"]);
  });
});

const withMetadata = (metadata) => create({ ...settings, metadata: { ...settings.metadata, ...metadata } });

test.each([
  [null, undefined],
  [{ operation: "PATCH" }, "/operation"],
  [{ operation: "CREATE" }, undefined],
  [create(settings, { namespace: 1 }), "/namespace"],
  [create(settings, { subResource: 1 }), "/subResource"],
  [create(settings, { userInfo: "me" }), "/userInfo"],
  [create(settings, { userInfo: { username: 1 } }), "/userInfo/username"],
  [create(settings, { userInfo: { groups: "admins" } }), "/userInfo/groups"],
  [create({ ...settings, apiVersion: "" }), "/apiVersion"],
  [create({ ...settings, kind: 1 }), "/kind"],
  [create({ ...settings, metadata: [] }), "/metadata"],
  [withMetadata({ name: 1 }), "/metadata/name"],
  [withMetadata({ uid: 1 }), "/metadata/uid"],
  [withMetadata({ resourceVersion: 1 }), "/metadata/resourceVersion"],
  [withMetadata({ namespace: undefined }), "/metadata/namespace"],
  [withMetadata({ labels: { "a/b": true } }), "/metadata/labels/a~1b"],
  [withMetadata({ annotations: "x" }), "/metadata/annotations"],
  [withMetadata({ finalizers: "x" }), "/metadata/finalizers"],
  [withMetadata({ ownerReferences: [{ apiVersion: "v1", kind: "Tenant" }] }), "/metadata/ownerReferences/0"],
  [{ operation: "UPDATE", object: settings, oldObject: [] }, undefined],
])("the malformed request %j gets 400", (request, path) => {
  const { allowed, code, violations } = engineWith([]).admit(request);
  expect([allowed, code, violations[0].path]).toEqual([false, 400, path]);
});

test("the request supplies a missing namespace, and the engine a missing oldObject", () => {
  const tell = {
    validate: ({ object, oldObject, namespace, warn }) =>
      warn(`${namespace.name}/${object.metadata.name} ${oldObject?.data.v}`),
  };
  const engine = engineWith([tell], { objects: [namespace("app"), configMap("app/settings", { v: "old" })] });
  const unplaced = { ...settings, metadata: { generateName: "x-" } };
  expect(engine.admit(create(unplaced, { namespace: "app" })).warnings).toEqual(["app/ undefined"]);
  expect(engine.admit({ operation: "UPDATE", object: settings }).warnings).toEqual(["app/settings old"]);
  expect(engine.admit(create(namespace("new"), { namespace: "new" })).warnings).toEqual(["new/new undefined"]);
  expect(engine.admit(create(object("v1", "Node", "app/n1"))).warnings).toEqual(["/n1 undefined"]);
});

describe("teardown passes every rule", () => {
  const ending = (of, metadata = {}) => ({
    ...of,
    metadata: { ...of.metadata, deletionTimestamp: "2025-01-01T00:00:00Z", ...metadata },
  });
  const all = { match: { operations: ["CREATE", "UPDATE", "DELETE"], subresources: ["finalize"] }, ...refuse };
  const engine = engineWith([all], { objects: [ending(namespace("app")), namespace("live")] });
  const update = (oldObject, written) => engine.admit({ operation: "UPDATE", oldObject, object: written }).allowed;
  const held = ending(configMap("live/x"), { finalizers: ["a", "b"] });

  test("a delete inside a terminating namespace", () => {
    expect(engine.admit({ operation: "DELETE", oldObject: settings }).allowed).toBe(true);
    expect(engine.admit({ operation: "DELETE", oldObject: ending(namespace("app")) }).allowed).toBe(true);
    expect(engine.admit({ operation: "DELETE", oldObject: configMap("live/x") }).allowed).toBe(false);
    expect(engine.admit(create()).allowed).toBe(false);
  });

  test("an update that only removes finalizers from an object being deleted", () => {
    expect(update(held, ending(held, { finalizers: ["b"], resourceVersion: "9" }))).toBe(true);
    expect(
      update(
        { ...ending(namespace("app")), spec: { finalizers: ["kubernetes"] } },
        { ...ending(namespace("app")), spec: {} },
      ),
    ).toBe(true);
    expect(update(held, held)).toBe(false);
    expect(update(ending(held, { finalizers: ["a", "b", "d"] }), ending(held, { finalizers: ["a", "c"] }))).toBe(false);
    expect(update(held, ending(held, { finalizers: [], labels: { a: "b" } }))).toBe(false);
    expect(update(held, { ...ending(held, { finalizers: [] }), spec: { a: "b" } })).toBe(false);
    expect(update(ending(held, { deletionTimestamp: undefined }), configMap("live/x"))).toBe(false);
  });
});

test("mutators skip copies, but not an object that only wears the label", () => {
  const packs = [
    ...standardPacks(),
    definePack({ name: "test", rules: [{ id: "test/label", description: "", match: {}, ...label }] }),
  ];
  const engine = createEngine({ packs, objects: hierarchy("root/app"), trustedUsers: ["bot"] });
  const labelled = configMap("app/x", {}, { labels: { "hnc.x-k8s.io/inherited-from": "root" } });
  expect(engine.admit(create(labelled, { userInfo: { username: "bot" } })).patch).toEqual([]);
  expect(engine.admit(create(settings, { userInfo: { username: "bot" } })).patch).toHaveLength(1);
  expect(applyPatch(labelled, engine.admit(create(labelled)).patch).metadata.labels["a/b"]).toBe("1");
});

test("audit gives the violations among stored objects, and mutates nothing", () => {
  const rule = {
    match: { kinds: ["ConfigMap"] },
    ...label,
    validate: ({ object, deny, warn }) => (object.metadata.labels ? warn("fine") : deny("bare")),
  };
  const objects = [
    configMap("app/z"),
    configMap("app/ok", {}, { labels: { a: "b" } }),
    settings,
    { ...settings, metadata: { name: "bad", namespace: "app", labels: 1 } },
  ];
  expect(
    engineWith([rule], { objects })
      .audit()
      .map(({ target, rule, level }) => `${target.name} ${rule} ${level}`),
  ).toEqual(["bad engine/request error", "settings test/0 error", "z test/0 error"]);
});
