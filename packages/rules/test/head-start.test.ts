import { createEngine, definePack } from "espalier";
import { withHeadStart } from "espalier/rules";
import { MemoryCluster, namespace } from "espalier/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../core/test/mangle.ts";
import { keyOf, packs, snapshot } from "./laws/arbitraries.ts";

function settled(objects, withPacks) {
  const cluster = new MemoryCluster({ packs: withPacks, objects, stamps: false });
  return [Object.fromEntries(cluster.list().map((object) => [keyOf(object), object])), cluster.conditions()];
}

function expectTheSameEnd(objects, withPacks) {
  const started = withHeadStart(objects, createEngine({ packs: withPacks, objects: [] }));
  expect(settled(started, withPacks)).toEqual(settled(objects, withPacks));
}

test("a head start changes nothing in the settled cluster", async () => {
  await fc.assert(
    fc.property(snapshot, (objects) => expectTheSameEnd(objects, packs())),
    runs(),
  );
});

test("it spares a root its write", () => {
  const objects = withHeadStart([namespace("a")], createEngine({ packs: packs(), objects: [] }));
  expect(createEngine({ packs: packs(), objects }).plan().actions).toEqual([]);
});

test("it does not get past a rule that refuses the plan's labels", () => {
  const match = { kinds: ["Namespace"], operations: ["UPDATE"] };
  const frozen = definePack({ name: "own", rules: [{ id: "own/frozen", match, validate: ({ deny }) => deny("no") }] });
  expectTheSameEnd([namespace("a")], [...packs(), frozen]);
});
