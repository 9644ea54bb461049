import { setTimeout as sleep } from "node:timers/promises";
import { clusterConfiguration, hierarchy, secret } from "espalier/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ControlPlane, eventually, freePort } from "./control-plane.ts";
import { Operator } from "./operator.ts";

const CHILDREN = Array.from({ length: 50 }, (_, i) => `team-${i}`);
const SOURCES = Array.from({ length: 40 }, (_, i) => secret(`root/shared-${i}`, { value: `${i}` }));
const OWN = CHILDREN.map((name) => secret(`${name}/own`, { value: name }));
const COPIES = CHILDREN.length * SOURCES.length;

let plane: ControlPlane;
let operator: Operator;
let usersObjects: object[];
/** The uid that each copy had when it was first seen. */
let firstSeen: Map<string, string>;

const isCopy = ({ metadata }) => metadata.labels?.["hnc.x-k8s.io/inherited-from"] !== undefined;

/** Counts the copies, and fails if one that was seen before has gone or been made again. */
async function countCopies() {
  const secrets = JSON.parse(await plane.must(["get", "--raw", "/api/v1/secrets"])).items;
  const now = new Map(
    secrets.filter(isCopy).map(({ metadata }) => [`${metadata.namespace}/${metadata.name}`, metadata.uid]),
  );
  expect([...firstSeen].filter(([ref, uid]) => now.get(ref) !== uid)).toEqual([]);
  firstSeen = now;
  return { count: now.size, secrets };
}

async function expectTheSameEnd(...operators: Operator[]) {
  while ((await countCopies()).count < COPIES) await sleep(500);
  for (const each of operators) await each.quiet();
  const { secrets } = await countCopies();
  expect(secrets.filter((each) => !isCopy(each))).toEqual(usersObjects);
  const held = secrets
    .filter(isCopy)
    .map(({ metadata, data }) => `${metadata.namespace}/${metadata.name}=${data.value}`);
  const wanted = CHILDREN.flatMap((child) =>
    SOURCES.map(({ metadata, data }) => `${child}/${metadata.name}=${data.value}`),
  );
  expect(held.sort()).toEqual(wanted.sort());
  for (const each of operators) expect(each.log()).not.toMatch(/^(could not )?delete /m);
  const { status } = await plane.get("hncconfiguration", "config");
  expect(status.resources).toContainEqual(
    expect.objectContaining({ resource: "secrets", numPropagatedObjects: COPIES }),
  );
}

const written = () => operator.log().match(/^create Secret/gm)?.length ?? 0;
const untilWritten = (count) => expect.poll(written, { timeout: 120_000, interval: 10 }).toBeGreaterThanOrEqual(count);
const startCopying = () =>
  plane.must([
    "patch",
    "hncconfiguration",
    "config",
    "--type=merge",
    "-p",
    '{"spec":{"resources":[{"resource":"secrets"}]}}',
  ]);

beforeEach(async () => {
  plane = await ControlPlane.start();
  const given = [clusterConfiguration([]), ...hierarchy(CHILDREN.map((name) => `root/${name}`)), ...SOURCES, ...OWN];
  operator = await Operator.install(plane, { resources: [{ resource: "secrets" }], given });
  firstSeen = new Map();
  usersObjects = (await countCopies()).secrets;
});
afterEach(() => plane?.stop());

test("ten kills while 2,000 copies are being made delete no copy", async () => {
  await startCopying();
  for (let kill = 1; kill <= 10; kill++) {
    await untilWritten(written() + 60);
    await operator.stop();
    expect((await countCopies()).count).toBeLessThan(COPIES);
    await operator.start();
  }
  await expectTheSameEnd(operator);
});

test("a restart of the API server deletes no copy", async () => {
  await startCopying();
  await untilWritten(500);
  await plane.restartApiServer();
  await eventually(() => expect(operator.log()).toContain("listing Secret again"));
  await expectTheSameEnd(operator);
});

test("two operators at once delete no copy", async () => {
  const second = new Operator(plane, await freePort(), "second");
  await second.start();
  await startCopying();
  await expectTheSameEnd(operator, second);
  expect(second.log()).toMatch(/^create Secret/m);
  expect(operator.log()).toMatch(/^create Secret/m);
});
