import { applyPatch, createController, createEngine, targetOf, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { anchor, hierarchy, MemoryCluster, namespace, object, tenant } from "espalier/testkit";
import "espalier/vitest";
import { expect, test } from "vitest";
import { VirtualClock } from "../../testkit/src/cluster/virtual-clock.ts";

// The races themselves are in core's simulation, and on a real server.

const packs = standardPacks();
const oil = tenant("oil", { namespaceOptions: { quota: 4 }, ingressOptions: { hostnameCollisionScope: "Tenant" } });
const objects = new MemoryCluster({ objects: [oil, ...hierarchy(["org/a", "org/b"], { org: "oil" })] }).list();
const storedOil = objects.find(({ kind }) => kind === "Tenant");
const create = (written) => ({ uid: "1", operation: "CREATE", object: written });
const ingress = (ref, count = 1) => {
  const paths = Array.from({ length: count }, (_, i) => ({ path: `/${i}` }));
  return object("networking.k8s.io/v1", "Ingress", ref, { spec: { rules: [{ host: "shop.test", http: { paths } }] } });
};

/** The Tenant once the request has been booked. */
function bookedFor(engine, written) {
  const [{ patch }] = engine.admit(create(written)).writes;
  return applyPatch(engine.cluster.get(oil, "oil"), patch);
}

test.each([
  [anchor("a/first"), anchor("b/second")],
  [ingress("a/first"), ingress("b/second")],
])("a booked $kind holds its place against others, but not against its own next try", (first, second) => {
  const engine = createEngine({ packs, objects });
  engine.upsert(bookedFor(engine, first));
  expect(engine.admit(create(second)).code).toBe(403);
  expect(engine.admit(create(first))).toBeAllowed();
});

test("a booking has no namespace planned again", () => {
  const engine = createEngine({ packs, objects });
  engine.plan();
  expect(engine.upsert(bookedFor(engine, anchor("a/first")))).toEqual([""]);
});

test("bookings that are garbled, or that came with a backup, count for nothing", () => {
  const engine = createEngine({ packs, objects });
  const restored = withValue(bookedFor(engine, anchor("a/first")), ["metadata", "uid"], "another");
  const garbled = withValue(storedOil, ["metadata", "annotations", "espalier/bookings"], '{"pending":');
  for (const holder of [restored, garbled]) {
    engine.upsert(holder);
    expect(engine.admit(create(anchor("b/second")))).toBeAllowed();
  }
});

test("bookings never fill their holder's annotations", () => {
  const engine = createEngine({ packs, objects });
  expect(engine.admit(create(ingress("a/huge", 3000))).violations[0].message).toContain("in several writes");
  const onHost = (name) => withValue(ingress(`a/${name}`, 1500), ["spec", "rules", 0, "host"], `${name}.test`);
  for (const name of ["one", "two"]) engine.upsert(bookedFor(engine, onHost(name)));
  expect(engine.admit(create(onHost("three"))).code).toBe(503);
});

test("the plan makes only as many subnamespaces as fit, however many anchors got in", () => {
  const engine = createEngine({ packs, objects: [...objects, anchor("a/one"), anchor("b/two"), anchor("org/three")] });
  const made = engine.plan().actions.filter(({ type, target }) => type === "create" && target.kind === "Namespace");
  expect(made.map(({ target }) => target)).toEqual([targetOf(namespace("one"))]);
});

test("a host that makes no writes still allows what fits", async () => {
  const { response } = await createEngine({ packs, objects }).review({ request: create(anchor("a/first")) });
  expect(response.allowed).toBe(true);
});

test.each([
  [403, 200, 1],
  [500, 503, 0],
])("a booking that the API server answers with %i gives %i", async (answer, code, warnings) => {
  const cluster = { write: (_action, done) => done({ refusal: { code: answer, message: "no" } }) };
  const controller = createController({ engine: { packs }, cluster, clock: new VirtualClock(), mode: "watch" });
  const { engine } = controller;
  const unsynced = () => engine.watches().find((kind) => !engine.cluster.isSynced(kind));
  for (let kind = unsynced(); kind; kind = unsynced())
    engine.sync(
      kind,
      objects.filter((each) => each.kind === kind.kind),
    );
  const decision = await new Promise((done) => controller.commit(create(anchor("a/first")), undefined, done));
  expect([decision.code, decision.warnings.length]).toEqual([code, warnings]);
});
