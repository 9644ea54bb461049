import { applyPatch, createEngine, derive, identityOf, inherit, subtreeOf, sumUp, targetOf, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { configMap, hierarchy, hierarchyConfiguration, namespace, object } from "espalier/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "./mangle.ts";

// Generated packs read the cluster in every way that the API offers, and say what they read.

const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
const NODE = { apiVersion: "v1", kind: "Node" };
const ACCOUNT = { apiVersion: "v1", kind: "ServiceAccount" };
const NAMESPACE = { apiVersion: "v1", kind: "Namespace" };
const HIERARCHY = { apiVersion: "hnc.x-k8s.io/v1alpha2", kind: "HierarchyConfiguration" };
const NAMES = ["a", "b", "c", "d"];

const { constantFrom: oneOf, record, constant } = fc;
const name = oneOf(...NAMES);
const shown = (of) => of?.metadata.labels?.v ?? of?.spec?.parent ?? (of ? "-" : "");
const listOf = (map) => [...map].map(([key, of]) => key + shown(of)).join();

const place = {
  kind: oneOf(CONFIG_MAP, CONFIG_MAP, NODE, NAMESPACE, HIERARCHY),
  called: oneOf("a", "b", "hierarchy"),
  where: oneOf("own", "own", "parent", ...NAMES),
};
const LEAVES = [
  "get",
  "inNamespace",
  "named",
  "values",
  "size",
  "indexed",
  "inlineIndex",
  "find",
  "tree",
  "children",
  "subtree",
  "label",
];
const WRAPPERS = [
  "derive",
  "deriveKinds",
  "inherit",
  "inheritInDerive",
  "sumUp",
  "elsewhere",
  "whatIf",
  "outwardIndex",
  "below",
  "ifSo",
];
const { read } = fc.letrec((tie) => ({
  read: fc.oneof({ maxDepth: 3 }, record({ way: oneOf(...LEAVES), ...place }), {
    weight: 3,
    arbitrary: record({ way: oneOf(...WRAPPERS), ...place, inner: tie("read") }),
  }),
}));

/** A function of a cluster and a namespace in it, which gives text. Each call makes one with no value kept yet. */
function compile({ way, kind, called, where, inner: described }) {
  const inner = described && compile(described);
  const homeOf = (own) => ({ own: own?.name, parent: own?.parent?.name })[where] ?? (where.length === 1 ? where : "a");
  const scopeOf = (own) => (kind === NODE || kind === NAMESPACE ? "" : homeOf(own));
  const keysOf = (of) => [shown(of), "all"];
  const fixed = (cluster) => inner(cluster, cluster.namespace(homeOf(undefined)));
  const derived = derive(fixed);
  const derivedOfKinds = derive([kind], fixed);
  const inheriting = () => inherit((own, above) => `${above ?? ""}/${inner(own.cluster, own)}`);
  const inherited = inheriting();
  const inheritedInDerive = derive([kind], inheriting);
  const sum = sumUp(
    (own) => inner(own.cluster, own),
    (left, right) => `${left}+${right}`,
  );
  const outward = (of, cluster) => shown(of) + fixed(cluster);
  const added = configMap("b/a", {}, { labels: { v: "if" } });
  const moved = hierarchyConfiguration("c", { parent: "a" });
  const ways = {
    get: (cluster, own) => shown(cluster.get(kind, called, scopeOf(own))),
    inNamespace: (cluster, own) => listOf(cluster.objects(kind).inNamespace(scopeOf(own))),
    named: (cluster) => listOf(cluster.objects(kind).named(called)),
    values: (cluster) => cluster.objects(kind).values().map(shown).join(),
    size: (cluster) => `${cluster.objects(kind).size}`,
    indexed: (cluster, own) => `${cluster.indexed(shown, kind).get(called, scopeOf(own))}`,
    inlineIndex: (cluster, own) => `${[...cluster.indexed((of) => shown(of), kind).inNamespace(scopeOf(own))]}`,
    find: (cluster) =>
      cluster
        .find(keysOf, kind, called === "a" ? "1" : "all")
        .map((of) => of.metadata.name + shown(of))
        .join(),
    tree: (cluster, own) =>
      `${cluster
        .namespace(homeOf(own))
        ?.path()
        .map((each) => each.name)}`,
    children: (cluster, own) => `${[...cluster.childrenOf(homeOf(own))]}`,
    subtree: (cluster, own) => `${subtreeOf(cluster, homeOf(own))}`,
    label: (_cluster, own) => `${own?.path().map((each) => shown(each.object))}`,
    derive: derived,
    deriveKinds: derivedOfKinds,
    inherit: (_cluster, own) => (own ? inherited(own) : ""),
    inheritInDerive: (cluster, own) => (own ? inheritedInDerive(cluster)(own) : ""),
    sumUp: (_cluster, own) => (own ? sum(own) : ""),
    elsewhere: (cluster, own) => inner(cluster, cluster.namespace(homeOf(own))),
    outwardIndex: (cluster, own) => `${cluster.indexed(outward, kind).get(called, scopeOf(own))}`,
    below: (cluster, own) => inner(cluster, own?.below([homeOf(undefined)])),
    ifSo: (cluster, own) => (ways.get(cluster, own) === "1" ? inner(cluster, own) : ""),
    whatIf(cluster, own) {
      const view = cluster.with([added, moved].map((after) => ({ object: after, before: undefined, after })));
      return inner(view, own && view.namespace(own.name));
    },
  };
  return ways[way];
}

function packsOf(reads) {
  const readAll = (() => {
    const compiled = reads.map(compile);
    return (cluster, own) => compiled.map((each) => each(cluster, own)).join("|");
  })();
  const rule = {
    id: "test/reads",
    match: { kinds: ["ConfigMap", "Node", "Namespace", HIERARCHY], operations: ["CREATE", "UPDATE", "DELETE"] },
    validate({ trusted, cluster, after, warn }) {
      for (const view of trusted ? [] : [after, cluster])
        warn(NAMES.map((each) => readAll(view, view.namespace(each))).join(" "));
    },
  };
  const pack = {
    name: "test",
    rules: [rule],
    watches: [CONFIG_MAP, NODE],
    owns: [ACCOUNT],
    plan({ cluster, namespace: own, keep }) {
      keep({ ...ACCOUNT, metadata: { name: "seen", annotations: { read: readAll(cluster, own) } } });
    },
    planCluster: ({ cluster, report }) =>
      report({ target: { ...NODE, name: "" }, reason: "Seen", message: readAll(cluster, undefined) }),
  };
  return [...standardPacks(), pack];
}

const labels = oneOf("1", "2").map((v) => ({ labels: { v } }));
const anyObject = fc.oneof(
  fc.tuple(name, oneOf("a", "b"), labels).map(([home, called, extras]) => configMap(`${home}/${called}`, {}, extras)),
  fc.tuple(oneOf("a", "b"), labels).map(([called, extras]) => object("v1", "Node", called, extras)),
  fc.tuple(name, labels).map(([called, extras]) => namespace(called, extras)),
  fc.tuple(name, fc.oneof(name, constant(""))).map(([home, parent]) => hierarchyConfiguration(home, { parent })),
);
const events = fc.array(record({ written: anyObject, isDelete: fc.nat(4).map((roll) => roll === 0) }), {
  minLength: 4,
  maxLength: 10,
});

const keyOf = (of) => identityOf(targetOf(of));
const admin = { can: () => true };

test("whatever a pack reads, decisions are a fresh engine's, and the affected keys leave nothing unplanned", async () => {
  const property = fc.property(
    fc.array(read, { minLength: 1, maxLength: 3 }),
    events,
    fc.boolean(),
    (reads, sequence, plansEveryKey) => {
      const held = new Map(hierarchy(["a/b/c", "d"]).map((each) => [keyOf(each), each]));
      const engine = createEngine({ packs: packsOf(reads), objects: [...held.values()], plansEveryKey });
      const conditions = new Map();
      const store = (stored) => {
        held.set(keyOf(stored), stored);
        return engine.upsert(stored);
      };
      const drop = (stored) => {
        held.delete(keyOf(stored));
        return engine.remove(stored);
      };
      const apply = (action) => {
        const stored = held.get(identityOf(action.target));
        if (action.type === "delete") return drop(stored);
        return store(action.type === "create" ? action.object : applyPatch(stored, action.patch));
      };
      function settle(keys) {
        const queue = new Set(keys);
        for (const key of queue) {
          queue.delete(key);
          const plan = engine.plan([key]);
          conditions.set(key, plan.conditions);
          for (const affected of plan.actions.flatMap(apply)) queue.add(affected);
        }
      }

      settle(["", ...NAMES]);
      for (const { written, isDelete } of sequence) {
        const oldObject = held.get(keyOf(written));
        if (isDelete && !oldObject) continue;
        const request = isDelete
          ? { operation: "DELETE", oldObject }
          : { operation: oldObject ? "UPDATE" : "CREATE", object: written, oldObject };
        const fresh = () => createEngine({ packs: packsOf(reads), objects: [...held.values()].reverse() });
        expect(engine.admit(request, admin)).toEqual(fresh().admit(request, admin));
        settle(isDelete ? drop(oldObject) : store(written));
        const everything = fresh().plan();
        expect(everything.actions).toEqual([]);
        expect(new Set([...conditions.values()].flat())).toEqual(new Set(everything.conditions));
        expect(everything.conditions.map(({ reason }) => reason)).not.toContain("PlannerFailed");
      }
    },
  );
  await fc.assert(property, runs(2));
});

test("a what-if view answers as an engine that holds the change does", async () => {
  const property = fc.property(read, fc.array(anyObject, { maxLength: 6 }), anyObject, (described, others, written) => {
    const objects = [...hierarchy(["a/b/c", "d"]), ...others];
    const readAll = (cluster, compiled) => NAMES.map((each) => compiled(cluster, cluster.namespace(each)));
    const clusterOf = (all) => createEngine({ packs: standardPacks(), objects: all }).cluster;
    const [cluster, compiled] = [clusterOf(objects), compile(described)];
    readAll(cluster, compiled);
    const before = cluster.get(written, written.metadata.name, written.metadata.namespace);
    const view = cluster.with([{ object: written, before, after: written }]);
    expect(readAll(view, compiled)).toEqual(readAll(clusterOf([...objects, written]), compile(described)));
  });
  await fc.assert(property, runs(4));
});

test("a sum over a chain of 10,000 overflows no stack, and a change costs only its way to the root", () => {
  let reads = 0;
  const count = sumUp(
    ({ cluster, name: own }) => {
      reads++;
      return cluster.objects(CONFIG_MAP).inNamespace(own).size;
    },
    (left, right) => left + right,
  );
  const path = Array.from({ length: 10_000 }, (_, i) => `n${i}`).join("/");
  const engine = createEngine({
    packs: standardPacks(),
    objects: [...hierarchy(path), configMap("n9999/x")],
    plansEveryKey: true,
  });
  expect(count(engine.cluster.namespace("n0"))).toBe(1);
  engine.upsert(configMap("n2/x"));
  reads = 0;
  expect([count(engine.cluster.namespace("n0")), reads]).toEqual([2, 3]);
});

test("an object is found by each of its keys, until it no longer has that", () => {
  const hostsOf = ({ spec }) => spec.rules.map(({ host }) => host);
  const ingress = (ref, ...hosts) =>
    object("networking.k8s.io/v1", "Ingress", ref, { spec: { rules: hosts.map((host) => ({ host })) } });
  const engine = createEngine({ packs: [], objects: [ingress("b/x", "one", "two"), ingress("a/x", "two")] });
  const homes = (host) => engine.cluster.find(hostsOf, ingress("a/x"), host).map(({ metadata }) => metadata.namespace);
  expect([homes("one"), homes("two")]).toEqual([["b"], ["a", "b"]]);
  engine.upsert(withValue(ingress("b/x"), ["spec", "rules"], [{ host: "three" }]));
  expect([homes("one"), homes("two"), homes("three")]).toEqual([[], ["a"], ["b"]]);
});
