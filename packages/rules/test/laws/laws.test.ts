import { applyPatch, createEngine, identityOf, isKind, targetOf, withValue } from "espalier";
import { crds, effectiveMode, explainCopy } from "espalier/rules";
import { hierarchy, MemoryCluster, pod } from "espalier/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mangled, runs } from "../../../core/test/mangle.ts";
import {
  anyObject,
  cluster,
  DELETED_AT,
  events,
  keyOf,
  MODES,
  ORIGIN,
  packs,
  perform,
  SECRET_VALUE,
  snapshot,
} from "./arbitraries.ts";
import { modelOf } from "./model.ts";

const law = (title, ...rest) => test(title, () => fc.assert(fc.property(...rest), runs()));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const engineOf = (objects) =>
  createEngine({ packs: packs(), trustedUsers: ["bot"], objects: objects && frozen(objects) });
const memoryOf = (objects) => new MemoryCluster({ packs: packs(), objects });
const isCopy = (object) => object.metadata.labels?.[ORIGIN] !== undefined;
const storedIn = (objects, target) => objects.find((each) => keyOf(each) === identityOf(target));
const admin = { can: () => true };
const probes = fc.array(fc.oneof(anyObject, fc.constant(pod("c/web", { priorityClassName: "two" }))), {
  minLength: 3,
  maxLength: 6,
});

function requestsFor(objects, written) {
  return written.flatMap((object) => {
    const oldObject = storedIn(objects, targetOf(object));
    return oldObject
      ? [
          { operation: "UPDATE", object, oldObject },
          { operation: "DELETE", oldObject },
        ]
      : [{ operation: "CREATE", object }];
  });
}

/** Syncs what the engine watches, in the order that `pick` gives, until nothing is left but the kinds held back. */
function syncAll(engine, objects, pick = (kinds) => kinds[0], heldBack = []) {
  for (;;) {
    const waiting = engine.watches().filter((kind) => !engine.cluster.isSynced(kind) && !heldBack.includes(kind.kind));
    if (waiting.length === 0) return;
    const kind = pick(waiting);
    engine.sync(
      kind,
      objects.filter((each) => isKind(each, kind)),
    );
  }
}

const BOOKKEEPING = {
  Namespace: /^\/metadata\/(labels(\/[^/]*hnc\.x-k8s\.io~1.*)?|annotations(\/espalier~1.*)?)$/,
  HierarchyConfiguration: /^\/(status(\/.*)?|metadata\/finalizers|spec(\/parent)?)$/,
  SubnamespaceAnchor: /^\/(status(\/.*)?|metadata\/finalizers)$/,
  HNCConfiguration: /^\/status(\/.*)?$/,
};

law("1. Nothing of a user's is lost", snapshot, fc.constantFrom(...crds), (objects, crd) => {
  for (const action of engineOf(objects).plan().actions) {
    const stored = storedIn(objects, action.target);
    if (action.type === "create") {
      expect(stored).toBeUndefined();
      expect(isCopy(action.object) || action.target.kind in BOOKKEEPING).toBe(true);
    } else if (isCopy(stored)) continue;
    else if (action.type === "patch") {
      expect(Object.keys(BOOKKEEPING)).toContain(stored.kind);
      for (const { path } of action.patch.slice(1)) expect(path).toMatch(BOOKKEEPING[stored.kind]);
      const foreign = ({ metadata: { finalizers = [], labels, annotations } }) =>
        [...finalizers, ...Object.entries({ ...labels, ...annotations }).map(String)].filter(
          (text) => !/^(hnc\.x-k8s\.io($|\/(hasSub|included))|espalier\/|\w+\.tree\.)/.test(text),
        );
      expect(foreign(applyPatch(stored, action.patch))).toEqual(foreign(stored));
    } else {
      expect(stored.kind).toBe("Namespace");
      const parent = stored.metadata.annotations["hnc.x-k8s.io/subnamespace-of"];
      const anchor = modelOf(objects).find("SubnamespaceAnchor", stored.metadata.name, parent);
      expect([stored.kind, anchor.metadata.deletionTimestamp, anchor.metadata.finalizers]).toEqual([
        "Namespace",
        DELETED_AT,
        ["hnc.x-k8s.io"],
      ]);
    }
  }
  const uninstalling = engineOf([...objects, withValue(crd, ["metadata", "deletionTimestamp"], DELETED_AT)]);
  expect(uninstalling.plan().actions.filter(({ type }) => type === "delete")).toEqual([]);
});

law(
  "2. Partial knowledge writes nothing that whole knowledge would not",
  snapshot,
  fc.nat(),
  probes,
  (objects, choice, written) => {
    const whole = engineOf(objects);
    const { actions: needed } = whole.plan();
    for (const action of needed) {
      const { uid, resourceVersion } = storedIn(objects, action.target)?.metadata ?? {};
      if (action.type === "patch")
        expect(action.patch[0]).toEqual({ op: "replace", path: "/metadata/resourceVersion", value: resourceVersion });
      if (action.type === "delete") expect(action.preconditions).toEqual({ uid, resourceVersion });
    }

    const partial = engineOf(undefined);
    const missing = whole.watches()[choice % whole.watches().length].kind;
    syncAll(partial, objects, undefined, [missing]);
    const writes = (actions) => actions.filter(({ target }) => !target.kind.endsWith("Configuration"));
    for (const action of writes(partial.plan().actions)) {
      if (action.type === "delete") expect(needed).toContainEqual(action);
      const isDoomed = needed.some(
        ({ type, target }) => type === "delete" && identityOf(target) === identityOf(action.target),
      );
      if (!isDoomed) expect(needed).toContainEqual(action);
    }
    // A kind holds back only the writes that depend on it.
    const isOfRoles = ({ target }) => target.kind === "Role";
    if (["Secret", "ConfigMap", "Deployment", "Tenant"].includes(missing)) {
      expect(partial.plan().actions.filter(isOfRoles)).toEqual(needed.filter(isOfRoles));
    }
    // Nor is a verdict ever a guess. A configuration may raise a kind that only the snapshot knows.
    // And a new namespace is taken to be empty, as it is on any API server, though not in every snapshot.
    const isBornFull = ({ metadata: { name } }) =>
      !whole.cluster.namespace(name) && objects.some(({ metadata }) => metadata.namespace === name);
    const judged = written.filter((each) => each.kind !== "HNCConfiguration" && !isBornFull(each));
    for (const request of requestsFor(objects, judged)) {
      const { allowed, code } = partial.admit(request, admin);
      if (allowed) expect(whole.admit(request, admin).allowed).toBe(true);
      else if (whole.admit(request, admin).allowed) expect(code).toBe(503);
    }
  },
);

law("3. No namespace's mode passes its ceiling or floor", snapshot, (objects) => {
  const [engine, model] = [engineOf(objects), modelOf(objects)];
  for (const name of model.names) {
    for (const kind of model.kinds) {
      const { mode, floor, ceiling } = effectiveMode(engine, name, kind);
      const allowed = model.clusterSetting(kind, name);
      const ladder = [allowed.floor, ...[floor, mode, ceiling].map((each) => MODES.indexOf(each)), allowed.ceiling];
      expect(ladder).toEqual(ladder.toSorted());
    }
  }
});

law("4. Admission and planning agree", cluster, events, (objects, sequence) => {
  const memory = memoryOf(objects);
  const clashesIn = (of) => modelOf(of.list()).clashes();
  for (const event of sequence) {
    const [before, old] = [memory.list(), clashesIn(memory)];
    const { allowed, code, violations } = perform(memory, event);
    const brought = (of) => clashesIn(of).filter((clash) => !old.includes(clash));
    // A namespace that a foreign finalizer holds half deleted is neither what it was nor gone.
    const isHalfDeleted = (of) => of.list("Namespace").some(({ metadata }) => metadata.deletionTimestamp);
    if (isHalfDeleted(memory)) return;
    if (allowed && !event.bypass) expect(brought(memory)).toEqual([]);
    if (code === 409 && violations.length === 1 && violations[0].rule === "propagation/clash") {
      const forced = memoryOf(before);
      perform(forced, { ...event, bypass: true });
      if (!isHalfDeleted(forced)) expect(brought(forced)).not.toEqual([]);
    }
  }
});

law("4. The plan's writes pass admission", snapshot, (objects) => {
  const engine = engineOf(objects);
  const { actions, conditions } = engine.plan();
  for (const action of actions) {
    const oldObject = storedIn(objects, action.target);
    const operation = { create: "CREATE", patch: "UPDATE", delete: "DELETE" }[action.type];
    const object = action.patch ? applyPatch(oldObject, action.patch) : action.object;
    expect(engine.admit({ operation, object, oldObject, userInfo: { username: "bot" } }).violations).toEqual([]);
  }
  // Only a tenant's list may hold a write back: the hierarchy's own rules never refuse its own plan.
  const refused = conditions.filter(({ reason }) => reason === "WriteDenied" || reason === "PlannerFailed");
  expect(refused.filter(({ target }) => target.kind !== "Deployment")).toEqual([]);
});

/** Applies plans until one is empty. `keysOf` says which keys to plan, given those that the last round affected. */
function settle(objects, keysOf) {
  const engine = engineOf(objects);
  const held = new Map(objects.map((each) => [keyOf(each), each]));
  let affected: string[] | undefined;
  for (let round = 0; round < 30; round++) {
    const { actions } = engine.plan(keysOf(affected));
    if (actions.length === 0) return { state: [...held].sort(([a], [b]) => (a < b ? -1 : 1)), engine };
    const stages = actions.map(({ target }) => ["Namespace", "Role", "RoleBinding", target.kind].indexOf(target.kind));
    expect(stages).toEqual(stages.toSorted());
    affected = actions.flatMap((action) => {
      const key = identityOf(action.target);
      const stored = held.get(key);
      if (action.type === "delete") return held.delete(key) && engine.remove(stored);
      return engine.upsert(held.set(key, action.object ?? applyPatch(stored, action.patch)).get(key));
    });
  }
  return expect.fail("the plans do not end");
}

law("5. Plans settle, by the affected keys as by everything", cluster, (objects) => {
  expect(settle(objects, (affected) => affected).state).toEqual(settle(objects, () => undefined).state);
});

law("5. The affected keys leave nothing unplanned", cluster, events, (objects, sequence) => {
  const memory = memoryOf(objects);
  for (const event of sequence) {
    perform(memory, event);
    expect(memory.engine.plan()).toEqual({ actions: [], conditions: memory.conditions() });
  }
});

law(
  "6. Order is irrelevant",
  snapshot,
  snapshot,
  fc.iterator(fc.nat(), { minLength: Number.POSITIVE_INFINITY }),
  probes,
  (objects, earlier, dice, written) => {
    const pick = (items) => items[dice.next().value % items.length];
    const shuffled = (items) =>
      items
        .map((item) => [dice.next().value, item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item);
    const requests = requestsFor(objects, written);
    const answersOf = (engine) => ({
      plan: engine.plan(),
      decisions: requests.map((request) => engine.admit(request, admin)),
    });

    // From another cluster to this one by events that are late, repeated and out of order, with caches warm all the way.
    const engine = engineOf(undefined);
    syncAll(engine, earlier, pick);
    const leftOver = earlier.filter((each) => !storedIn(objects, targetOf(each)));
    for (const object of shuffled([...objects, ...leftOver, pick(objects), pick(objects)])) {
      if (dice.next().value % 4 === 0) answersOf(engine);
      if (leftOver.includes(object)) engine.remove(object);
      else engine.upsert(object);
    }
    syncAll(engine, objects, pick);

    const direct = engineOf(undefined);
    syncAll(direct, shuffled(objects));
    expect(answersOf(engine)).toEqual(answersOf(direct));
    expect(engine.plan()).toEqual(engineOf(shuffled(objects)).plan());
  },
);

law("7. Repair and teardown always work", cluster, (objects) => {
  const settled = memoryOf(objects).list();
  const [engine, model] = [engineOf(settled), modelOf(settled)];
  const ending = (object) => withValue(object, ["metadata", "deletionTimestamp"], DELETED_AT);
  const terminating = engineOf(settled.map((each) => (each.kind === "Namespace" ? ending(each) : each)));
  for (const oldObject of settled) {
    const { namespace } = oldObject.metadata;
    if (namespace && !model.find("Namespace", namespace)) continue;
    const isBelowHalt =
      oldObject.kind === "HierarchyConfiguration" && model.names.includes(namespace) && model.isHalted(namespace);
    const object = withValue(oldObject, ["metadata", "annotations", "note"], "edited");
    if (!isCopy(oldObject) && !isBelowHalt)
      expect(engine.admit({ operation: "UPDATE", object, oldObject }).violations).toEqual([]);
    if (namespace) expect(terminating.admit({ operation: "DELETE", oldObject }).violations).toEqual([]);
    const [held, released] = [["example.com/hold"], []].map((finalizers) =>
      withValue(ending(oldObject), ["metadata", "finalizers"], finalizers),
    );
    expect(engine.admit({ operation: "UPDATE", object: released, oldObject: held }).violations).toEqual([]);
  }
});

const ELSEWHERE = hierarchy("p/q");
const elsewhere = anyObject
  .filter(({ metadata, kind }) => metadata.namespace && kind !== "SubnamespaceAnchor")
  .map((object) => withValue(withValue(object, ["metadata", "namespace"], "q"), ["spec", "parent"], "p"))
  .chain((object) => mangled(object))
  .filter((object) => object.metadata?.namespace === "q" || typeof object.metadata?.namespace !== "string")
  .filter((object) => typeof object.spec?.parent !== "string" || !/^[a-e]$/.test(object.spec.parent));

law("8. One bad object hurts only itself", snapshot, elsewhere, probes, (objects, bad, written) => {
  const [clean, spoilt] = [engineOf([...objects, ...ELSEWHERE]), engineOf([...objects, ...ELSEWHERE, bad])];
  const keys = modelOf(objects).names;
  expect(spoilt.plan(keys)).toEqual(clean.plan(keys));
  expect(spoilt.plan().conditions.map(({ reason }) => reason)).not.toContain("PlannerFailed");
  expect(spoilt.audit().map(({ code }) => code)).not.toContain(500);
  for (const request of requestsFor(
    objects,
    written.filter(({ kind }) => kind !== "HNCConfiguration"),
  )) {
    expect(spoilt.admit(request, admin)).toEqual(clean.admit(request, admin));
  }
});

law(
  "8. A mangled object is never thrown on, and never costs a user's object",
  snapshot.chain((objects) =>
    fc.tuple(
      fc.constant(objects),
      fc.nat(objects.length - 1).chain((i) => fc.tuple(fc.constant(i), mangled(objects[i]))),
    ),
  ),
  ([objects, [i, bad]]) => {
    const all = objects.with(i, bad);
    const engine = engineOf(all);
    const { actions, conditions } = engine.plan();
    expect(conditions.map(({ reason }) => reason)).not.toContain("PlannerFailed");
    expect(engine.audit().map(({ code }) => code)).not.toContain(500);
    for (const { type, target } of actions) {
      if (type === "delete" && target.kind !== "Namespace")
        expect(isCopy(engine.cluster.get(target, target.name, target.namespace))).toBe(true);
    }
  },
);

law("9. Secret values appear in actions only", snapshot, probes, (objects, written) => {
  const engine = engineOf(objects);
  const { actions, conditions } = engine.plan();
  const said = [
    conditions,
    actions.map(({ reason }) => reason),
    actions.filter(({ target }) => target.kind !== "Secret"),
    engine.audit(),
    requestsFor(objects, written).map((request) => engine.admit(request)),
    modelOf(objects).names.map((name) => explainCopy(engine, name, "secrets", "x")),
  ];
  expect(JSON.stringify(said)).not.toMatch(new RegExp(`${SECRET_VALUE}|${atob(SECRET_VALUE)}`));
});
