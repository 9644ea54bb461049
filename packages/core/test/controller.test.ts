import { createController, createEngine, isKind, requestFor } from "espalier";
import { crds, standardPacks } from "espalier/rules";
import {
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  namespace,
  pod,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { expect, test } from "vitest";
import { HOST_NAMESPACE, INSTALLATION } from "../../rules/test/native/installed.ts";
import { VirtualClock } from "../../testkit/src/cluster/virtual-clock.ts";

const OBJECTS = [
  clusterConfiguration([{ resource: "secrets" }]),
  tenant("oil", { priorityClasses: {} }),
  ...hierarchy("a/b", { a: "oil" }),
];

/** A controller on a settled cluster whose writes are only noted. `refuse` and `onWrite` can be replaced. */
function start(objects = OBJECTS) {
  const clock = new VirtualClock();
  const watches = new Map();
  const world = {
    stored: new MemoryCluster({ objects }).list(),
    writes: [],
    proofs: [],
    refuse: (_kind) => undefined,
    onWrite: (_action) => undefined,
    end: (kind) => watches.get(kind).onEnd({ code: 410, message: "expired" }),
    tell(type, object) {
      const isOther = ({ kind, metadata }) =>
        kind !== object.kind ||
        metadata.name !== object.metadata.name ||
        metadata.namespace !== object.metadata.namespace;
      world.stored = [...world.stored.filter(isOther), ...(type === "DELETED" ? [] : [object])];
      watches.get(object.kind).onEvent({ type, object });
    },
    wait(seconds) {
      const until = clock.now() + seconds * 1000;
      clock.after(seconds * 1000, () => {});
      while (clock.step(until));
    },
  };
  const cluster = {
    version: (done) => done({ version: "1" }),
    list: ({ kind, namespace, name, at }, done) =>
      clock.after(1, () => {
        if (at) world.proofs.push({ kind: kind.kind, namespace, name });
        const isAsked = ({ metadata }) =>
          (!namespace || metadata.namespace === namespace) && (!name || metadata.name === name);
        const refusal = world.refuse(kind.kind);
        done(
          refusal
            ? { refusal }
            : { version: "1", items: world.stored.filter((each) => isKind(each, kind) && isAsked(each)) },
        );
      }),
    watch(kind, _from, onEvent, onEnd) {
      watches.set(kind.kind, { onEvent, onEnd });
      return clock.after(75_000, () => onEnd());
    },
    write(action, done) {
      world.writes.push(action);
      clock.after(1, () => done({ refusal: world.onWrite(action) }));
    },
  };
  const controller = createController({ engine: { packs: standardPacks() }, cluster, clock });
  controller.start();
  world.wait(1);
  return { world, controller };
}

test("after a kind has been behind for a minute, verdicts that depend on it are 503, and no others", () => {
  const { world, controller } = start();
  const codes = () =>
    [pod("b/web", { priorityClassName: "gold" }), role("b/reader")].map(
      (object) => controller.engine.admit({ operation: "CREATE", object }).code,
    );
  world.refuse = (kind) => (kind === "Tenant" ? { code: 500, message: "down" } : undefined);
  world.end("Tenant");
  world.wait(59);
  expect(codes()).toEqual([403, 200]);
  world.wait(2);
  expect(codes()).toEqual([503, 200]);
  expect(controller.whyNotReady()).toEqual([]);
  world.refuse = () => undefined;
  world.wait(6);
  expect(codes()).toEqual([403, 200]);
});

test("a copy that another controller deletes each time is made ever more rarely", () => {
  const { world, controller } = start();
  world.onWrite = ({ type, object }) => {
    if (type === "create") world.tell("ADDED", object);
  };
  world.tell("ADDED", secret("a/db"));
  for (let tenth = 0; tenth < 300; tenth++) {
    world.wait(0.1);
    const copy = world.stored.find(({ kind, metadata }) => kind === "Secret" && metadata.namespace === "b");
    if (copy) world.tell("DELETED", copy);
  }
  expect(world.writes.filter(({ type }) => type === "create").length).toBeLessThanOrEqual(6);
  expect(controller.conditions()).toMatchObject([{ reason: "NotSettling", target: { namespace: "b", name: "db" } }]);
});

test("a source that comes and goes quickly does not slow its revocation", () => {
  const { world } = start();
  const copy = () => world.stored.find(({ kind, metadata }) => kind === "Secret" && metadata.namespace === "b");
  world.onWrite = ({ type, object }) => {
    if (type === "create") world.tell("ADDED", object);
    if (type === "delete") world.tell("DELETED", copy());
  };
  for (let round = 0; round < 10; round++) {
    world.tell("ADDED", secret("a/db"));
    world.wait(0.1);
    expect(copy()).toBeDefined();
    world.tell("DELETED", secret("a/db"));
    world.wait(0.1);
    expect(copy()).toBeUndefined();
  }
});

test.each([
  ["gone", true, [{ type: "delete" }]],
  ["there, as on a server that is starting", false, []],
])("a 404 for a kind whose CRD is %s", (_name, isGone, deletes) => {
  const { world } = start([...OBJECTS, ...crds, secret("a/db")]);
  if (isGone)
    world.stored = world.stored.filter(({ metadata }) => !metadata.name.startsWith("hierarchyconfigurations."));
  world.stored = world.stored.filter(({ kind }) => kind !== "HierarchyConfiguration");
  world.refuse = (kind) => (kind === "HierarchyConfiguration" ? { code: 404, message: "not found" } : undefined);
  world.tell(
    "DELETED",
    world.stored.find(({ kind, metadata }) => kind === "Secret" && metadata.namespace === "a"),
  );
  world.wait(0.5);
  expect(world.writes.filter(({ type }) => type === "delete")).toMatchObject(deletes);
});

test("the proofs of a move and of its copies list no whole kind, so their cost does not follow the cluster's size", () => {
  const { world } = start([...OBJECTS, namespace("c"), secret("a/db")]);
  world.tell("ADDED", hierarchyConfiguration("c", { parent: "b" }));
  world.wait(0.5);
  expect(world.writes.map(({ target }) => target.kind)).toEqual(expect.arrayContaining(["Namespace", "Secret"]));
  expect(world.proofs.filter(({ namespace, name }) => !namespace && !name)).toEqual([]);
});

test("a refusal that quotes a Secret is not repeated", () => {
  const { world, controller } = start();
  world.onWrite = () => ({
    code: 403,
    message: 'admission webhook "scan.example.com" denied the request: hunter2 is weak',
  });
  world.tell("ADDED", secret("a/db", { password: "hunter2" }));
  world.wait(1);
  const { message } = controller.conditions().find(({ target }) => target.kind === "Secret");
  expect(message).toMatch(/403 admission webhook "scan.example.com" denied the request$/);
});

test("a loop that applies what a live engine plans fails before its first write, and names the upgrade step", () => {
  const engine = createEngine({ packs: standardPacks() });
  for (const kind of engine.watches()) engine.sync(kind, []);
  const [action] = engine.plan(engine.upsert(namespace("a"))).actions;
  expect(() => requestFor(engine, action)).toThrow("Replace your loop with `espalier serve`");
});

test("in the shadow a review allows, patches nothing, and warns of just what it would have done", async () => {
  const engine = createEngine({ packs: standardPacks(), objects: OBJECTS });
  const review = async (object, phase) =>
    (await engine.review({ request: { uid: "u", operation: "CREATE", object } }, { phase, shadow: true })).response;
  expect(await review(pod("b/web", { priorityClassName: "gold" }), "validating")).toEqual({
    uid: "u",
    allowed: true,
    warnings: [expect.stringMatching(/^espalier would refuse this: priority class "gold"/)],
  });
  expect(await review(namespace("c"), "mutating")).toEqual({
    uid: "u",
    allowed: true,
    warnings: [expect.stringMatching(/^espalier would change/)],
  });
  expect(await review(namespace("c"), "validating")).toEqual({ uid: "u", allowed: true });
});

test("compiling a namespace is proven without listing all namespaces, tenants or roles", () => {
  const { world } = start([HOST_NAMESPACE, ...INSTALLATION.objects, ...OBJECTS]);
  const stored = world.stored.find(({ kind, metadata }) => kind === "Tenant" && metadata.name === "oil");
  const spec = { imagePullPolicies: ["Always"], priorityClasses: { default: "system-node-critical" } };
  world.tell("MODIFIED", { ...stored, metadata: { ...stored.metadata, resourceVersion: "1000" }, spec });
  world.wait(0.5);
  expect(world.writes.map(({ target }) => target.name)).toEqual(["a", "b"]);
  const whole = world.proofs.filter(({ namespace, name }) => !namespace && !name);
  expect([...new Set(whole.map(({ kind }) => kind))]).toEqual(["PriorityClass"]);
});
