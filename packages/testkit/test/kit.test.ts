import { withValue } from "espalier";
import { configMap, hierarchy, MemoryCluster, namespace, pod, priorityClass, RuleTester, role } from "espalier/testkit";
import "espalier/vitest";
import { describe, expect, test } from "vitest";

const packOf = (rule, more = {}) => ({
  name: "mine",
  rules: [{ id: "mine/rule", description: "", match: { kinds: ["ConfigMap"] }, validate() {}, ...rule }],
  ...more,
});
const testerOf = (rule, more = {}) => new RuleTester({ pack: packOf(rule, more), objects: [namespace("a")] });

describe("the rule tester", () => {
  test("catches a rule that changes its input or the cluster", () => {
    expect(() =>
      testerOf({ validate: ({ object }) => Object.assign(object.data, { a: "b" }) }).create(configMap("a/x")),
    ).toThrow("Inputs are frozen");
    expect(() =>
      testerOf({ validate: ({ namespace }) => Object.assign(namespace.object.metadata, { name: "b" }) }).create(
        configMap("a/x"),
      ),
    ).toThrow("Inputs are frozen");
  });

  test("catches a read of a kind that the pack does not watch", () => {
    const RANGE = { apiVersion: "v1", kind: "LimitRange" };
    const rule = { validate: ({ cluster }) => cluster.get(RANGE, "x", "a") };
    expect(() => testerOf(rule).create(configMap("a/x"))).toThrow("no pack watches it");
    expect(() => testerOf({}, { plan: rule.validate }).plan()).toThrow("no pack watches it");
    expect(testerOf(rule, { watches: [RANGE] }).create(configMap("a/x"))).toBeAllowed();
  });

  test("catches a label key that a pointer splits in two", () => {
    const mutate = ({ set }) => set("/metadata/labels/example.com/team", "a");
    expect(() => testerOf({ mutate }).create(configMap("a/x"))).toThrow("give the path as a list of steps");
  });

  test("catches a mutator that would patch again", () => {
    const mutate = ({ object, set }) => set("/data/count", `${object.data.count ?? ""}1`);
    expect(() => testerOf({ mutate }).create(configMap("a/x"))).toThrow("a second mutation pass must change nothing");
  });

  test("catches a planner that throws, or that never settles", () => {
    expect(() => testerOf({}, { plan: ({ namespace }) => Object.assign(namespace.object, { a: 1 }) }).plan()).toThrow(
      'pack "mine" failed',
    );
    const plan = ({ namespace: { object }, update }) =>
      update(object, withValue(object, ["metadata", "labels", "n"], `${object.metadata.resourceVersion}`), "count");
    expect(() => testerOf({}, { plan })).toThrow(
      "the plan does not settle: it keeps asking to patch Namespace a (count)",
    );
  });

  test("reports the rules that no case made deny", () => {
    const tester = testerOf({ validate: ({ object, deny }) => object.metadata.name === "bad" && deny("no") });
    tester.create(configMap("a/good"));
    expect(tester.neverDenied()).toEqual(["mine/rule"]);
    tester.update(configMap("a/bad"), configMap("a/bad"));
    expect(tester.neverDenied()).toEqual([]);
  });
});

describe("the matchers fail readably", () => {
  const cluster = new MemoryCluster({ objects: [...hierarchy("a/b"), role("a/r")] });
  const [denied, allowed] = [cluster.delete(role("b/r")), cluster.create(role("b/s"))];

  test.each([
    [
      () => expect(denied).toBeAllowed(),
      "expected the write to be allowed, but it was denied with 403: this Role is a copy",
    ],
    [() => expect(allowed).not.toBeAllowed(), "expected the write not to be allowed, but it was allowed"],
    [() => expect(allowed).toBeDenied(), "expected the write to be denied, but it was allowed"],
    [() => expect(denied).toBeDenied({ code: 409 }), "to be denied with code 409, but it was denied with 403"],
    [() => expect(denied).toBeDenied({ rule: "a/b" }), "[propagation/copy-guard]"],
    [() => expect(denied).toBeDenied({ message: /source$/ }), "with message /source$/"],
    [() => expect(denied).toBeDenied({ path: "/x" }), "with path /x"],
    [
      () => expect(cluster).toHold(role("b/r", [], { labels: { a: "b" } })),
      'at /metadata/labels/a: expected "b", found nothing',
    ],
    [() => expect(cluster.engine.plan()).toPlan({ type: "create" }), "but it has none at all"],
  ])("%#", (assertion, message) => {
    expect(assertion).toThrow(message);
  });
});

test("the in-memory cluster plays the API server", () => {
  const held = withValue(configMap("a/x"), ["metadata", "finalizers"], ["example.com/hold"]);
  const cluster = new MemoryCluster({ objects: [namespace("a"), held, priorityClass("gold", 7)] });
  const stored = () => cluster.list("ConfigMap")[0]?.metadata;
  expect(
    [cluster.create(held), cluster.update(configMap("a/y")), cluster.create(configMap("gone/y"))].map(
      ({ code }) => code,
    ),
  ).toEqual([409, 404, 404]);
  expect(cluster.create(pod("a/p", { priorityClassName: "gold", priority: 1 }))).toBeDenied({ path: "/spec/priority" });
  expect(cluster.create(pod("a/p", { priorityClassName: "none" }))).toBeDenied({ message: "no PriorityClass" });

  const { uid } = stored();
  cluster.delete(namespace("a"));
  cluster.update(held);
  expect(stored()).toMatchObject({ uid, deletionTimestamp: expect.any(String) });
  expect(cluster.create(configMap("a/y"))).toBeDenied({ message: "being terminated" });
  cluster.update(configMap("a/x"));
  expect(cluster.list("Namespace")).toEqual([]);
});
