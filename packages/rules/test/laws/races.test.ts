import { standardPacks, tenantsOf } from "espalier/rules";
import { MemoryCluster } from "espalier/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../core/test/mangle.ts";
import { RacingCluster } from "./racing-cluster.ts";
import {
  ORIGIN,
  OUTSIDE,
  requestFor,
  SUBNAMESPACE_OF,
  sequences,
  startingObjects,
  TENANT_LABEL,
  THEIRS,
} from "./subtree-admin.ts";

const packs = standardPacks();
const SETTLED = [false, true].map((hasTenant) =>
  new MemoryCluster({ objects: startingObjects(hasTenant), stamps: false }).list(),
);

function step(cluster, choice) {
  if (choice % 3 === 0) cluster.stepTermination(Math.floor(choice / 3));
  else cluster.stepController(Math.floor(choice / 3));
}

function judge(cluster, write) {
  const request = requestFor(cluster, write);
  return request && cluster.judge(request, request.actor);
}

/** Plays the rounds, and then settles. `observe` is called whenever no write is under way. */
function play({ hasTenant, rounds }, observe = (_cluster) => {}) {
  const cluster = new RacingCluster(packs, SETTLED[Number(hasTenant)]);
  observe(cluster);
  for (const { writes, after } of rounds) {
    const admitted = writes.map(({ write }) => judge(cluster, write));
    for (const [i, store] of admitted.entries()) {
      // A namespace takes seconds to go, and no write waits that long between the webhook and etcd.
      for (const choice of writes[i].before) cluster.stepController(choice);
      store?.();
    }
    observe(cluster);
    if (after === "settle") cluster.settle();
    else for (const choice of after) step(cluster, choice);
    observe(cluster);
  }
  cluster.settle();
  observe(cluster);
  return cluster;
}

/** A namespace and its ancestors, read from HNC's fields alone. Nothing, if they do not lead to a living root. */
function pathOf(cluster, name) {
  const path = [];
  for (let at = name; at !== undefined;) {
    const namespace = cluster.get("Namespace", at);
    if (!namespace || namespace.metadata.deletionTimestamp || path.includes(namespace)) return undefined;
    path.unshift(namespace);
    const annotations = namespace.metadata.annotations ?? {};
    const configuration = cluster.get("HierarchyConfiguration", "hierarchy", at);
    const configured = configuration?.metadata.deletionTimestamp ? undefined : configuration?.spec?.parent;
    at = annotations["hnc.x-k8s.io/managed-by"] ? undefined : (annotations[SUBNAMESPACE_OF] ?? configured);
  }
  // A namespace that lost its parent to a race names none, and is halted all the same.
  const top = path[0].metadata.name;
  const conditions = top === "org" ? [] : cluster.engine.plan([top]).conditions;
  return conditions.some(({ reason }) => reason === "ParentMissing") ? undefined : path;
}

const living = (cluster) => cluster.list("Namespace").filter(({ metadata }) => !metadata.deletionTimestamp);
const copiesIn = (cluster) => cluster.list().filter(({ metadata }) => metadata.labels?.[ORIGIN] !== undefined);

/** Remembers what each namespace has belonged to, and fails as soon as one has shed any of it or gained too much. */
function confinement() {
  const tenantsByUid = new Map();
  const wereInOrg = new Set();
  function observe(cluster) {
    for (const { metadata } of living(cluster).filter((each) => THEIRS.includes(each.metadata.name))) {
      const path = pathOf(cluster, metadata.name) ?? [];
      if (path[0]?.metadata.name === "org") wereInOrg.add(metadata.uid);
      const labelled = path.flatMap((each) => each.metadata.labels?.[TENANT_LABEL] ?? []);
      const owed = new Set([...(tenantsByUid.get(metadata.uid) ?? []), ...labelled]);
      tenantsByUid.set(metadata.uid, owed);
      const held = tenantsOf(cluster.engine, metadata.name).map(({ name }) => name);
      const shed = [...owed].filter((name) => !held.includes(name));
      if (shed.length > 0) expect.fail(`${metadata.name} shed the tenant ${shed}`);
    }
    for (const { metadata, data } of copiesIn(cluster)) {
      const { name, namespace, labels } = metadata;
      if (namespace === "ledger" && THEIRS.includes(labels[ORIGIN])) expect.fail(`they gained ledger/${name}`);
      if (!OUTSIDE.includes(namespace) && data?.value === btoa("private")) expect.fail(`${namespace} gained a Secret`);
    }
  }
  function expectInOrg(cluster) {
    for (const { metadata } of living(cluster).filter((each) => wereInOrg.has(each.metadata.uid))) {
      const root = pathOf(cluster, metadata.name)?.[0].metadata.name ?? "org";
      if (root !== "org") expect.fail(`${metadata.name} shed its root for ${root}`);
    }
  }
  return { observe, expectInOrg };
}

/** The plain ways out, which the user tries last on every namespace that is cut off. */
function tryToLeave(cluster) {
  for (const home of THEIRS.filter((name) => !pathOf(cluster, name))) {
    const writes = cluster.get("Namespace", home)
      ? [
          { verb: "annotate", home, parent: undefined },
          { verb: "makeRoot", home },
        ]
      : [{ verb: "makeNamespace", name: home }];
    for (const write of writes) {
      judge(cluster, write)?.();
      cluster.settle();
    }
  }
}

test("10. No one gets out", async () => {
  const property = fc.property(sequences, (sequence) => {
    const { observe, expectInOrg } = confinement();
    const cluster = play(sequence, observe);
    tryToLeave(cluster);
    observe(cluster);
    expectInOrg(cluster);
  });
  await fc.assert(property, runs(10));
});

test("11. Revocation wins", async () => {
  const property = fc.property(sequences, (sequence) => {
    const cluster = play(sequence);
    for (const { kind, metadata, data, subjects } of copiesIn(cluster)) {
      const source = cluster.get(kind, metadata.name, metadata.labels[ORIGIN]);
      const isCurrent = source && JSON.stringify([source.data, source.subjects]) === JSON.stringify([data, subjects]);
      if (!isCurrent) expect.fail(`${kind} ${metadata.namespace}/${metadata.name} outlived its source`);
    }
  });
  await fc.assert(property, runs(10));
});
