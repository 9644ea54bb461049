import { effectiveMode, explainCopy, tenantsOf } from "espalier/rules";
import { MemoryCluster } from "espalier/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../core/test/mangle.ts";
import { cluster, events, MODES, ORIGIN, packs, perform } from "./arbitraries.ts";
import { modelOf } from "./model.ts";

const contentOf = ({ metadata, ...content }) => content;

function expectCopyAgrees(model, engine, name, kind, called) {
  const held = model.find(kind, called, name);
  const origin = held?.metadata.labels?.[ORIGIN];
  if ((held && origin === undefined) || held?.metadata.deletionTimestamp) return;
  const where = `${kind} ${name}/${called}`;
  expect(explainCopy(engine, name, kind, called).copied, where).toBe(held !== undefined);

  const winner = model.winner(kind, called, name);
  const isRefused =
    winner?.kind === "Deployment" && !model.allowsClass(name, winner.spec.template.spec.priorityClassName);
  if (model.effective(kind, name).mode === 0)
    expect([undefined, ...model.pathOf(name).slice(0, -1)], where).toContain(origin);
  else if (!isRefused) {
    expect(origin, where).toBe(winner?.metadata.namespace);
    if (winner) expect(contentOf(held), where).toEqual(contentOf(winner));
  }
}

function expectAgrees(memory) {
  const model = modelOf(memory.list());
  const { engine } = memory;
  for (const name of model.names) {
    expect(tenantsOf(engine, name).map((tenant) => tenant.name)).toEqual(model.tenantsOf(name));
    const isWritable = !model.isHalted(name) && !model.find("Namespace", name).metadata.deletionTimestamp;
    for (const kind of model.kinds) {
      const { mode, floor, ceiling } = effectiveMode(engine, name, kind);
      expect(
        [mode, floor, ceiling].map((each) => MODES.indexOf(each)),
        `${kind} in ${name}`,
      ).toEqual(Object.values(model.effective(kind, name)));
      if (isWritable && model.isWatched(kind))
        for (const called of ["x", "y"]) expectCopyAgrees(model, engine, name, kind, called);
    }
  }
}

test("the engine agrees with the naive model on modes, copies and tenants after every event", async () => {
  const property = fc.property(cluster, events, (objects, sequence) => {
    const memory = new MemoryCluster({ packs: packs(), objects });
    expectAgrees(memory);
    for (const event of sequence) if (perform(memory, event).allowed) expectAgrees(memory);
  });
  await fc.assert(property, runs());
});
