import { setTimeout as sleep } from "node:timers/promises";
import { anchor, hierarchy, object, pod, quota } from "espalier/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Balancer } from "./balancer.ts";
import { ControlPlane, eventually, freePort } from "./control-plane.ts";
import { grant, Operator } from "./operator.ts";
import { FaultyProxy } from "./proxy.ts";

let plane: ControlPlane;
let balancer: Balancer;
let proxy: FaultyProxy;
let pods = 0;

beforeAll(async () => {
  plane = await ControlPlane.start();
  [balancer, proxy] = [await Balancer.start(plane), await FaultyProxy.start(plane)];
  await Operator.install(plane, { url: balancer.url, onStart: (first) => balancer.replicas.push(first) });
  const others = [
    new Operator(plane, await freePort(), "second"),
    new Operator(plane, await freePort(), "late", proxy.url),
  ];
  await Promise.all(others.map((replica) => replica.start()));
  balancer.replicas.push(...others);
});
afterAll(async () => {
  await plane?.stop();
  balancer?.stop();
  proxy?.stop();
});

const newPod = (name) => pod(`${name}/p${pods++}`);
const podsUnder = async (root) =>
  (await plane.read("/api/v1/pods")).items.filter(({ metadata }) => metadata.namespace.startsWith(root)).length;
const statusOf = async (root) =>
  (await plane.read(`/apis/hnc.x-k8s.io/v1alpha2/namespaces/${root}/hierarchicalresourcequotas/q`)).status;

async function plant(root, children, limit) {
  const objects = hierarchy(children.map((name) => `${root}/${name}`));
  await plane.postAll(objects.filter(({ kind }) => kind === "Namespace"));
  await plane.postAll([...objects.filter(({ kind }) => kind !== "Namespace"), quota(`${root}/q`, { pods: limit })]);
  await eventually(async () => {
    for (const name of children)
      expect(
        (await plane.read(`/api/v1/namespaces/${name}/resourcequotas/hrq.hnc.x-k8s.io`)).status.hard,
      ).toBeDefined();
    expect((await statusOf(root)).ledger).toBeDefined();
  });
}

test("a new subnamespace of a full tree gets no pod in", async () => {
  await plant("full", ["full-a"], 1);
  await plane.postAll([newPod("full-a")]);
  for (let i = 0; i < 5; i++) {
    await plane.postAll([anchor(`full/full-new-${i}`)]);
    let answer = { text: "" };
    while (!answer.text.includes("exceeded hierarchical quota")) answer = await plane.post(newPod(`full-new-${i}`));
  }
  expect(await podsUnder("full")).toBe(1);
});

test("a role of * changes neither the ledger nor the generated quota", async () => {
  await plane.postAll(grant("dev", "all", [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }], "full"));
  for (const replica of balancer.replicas) await replica.caughtUp();
  const patch = (what, body, ...flags) => ["patch", what, "--type=merge", "-p", JSON.stringify(body), ...flags];
  const [ours, generated] = ["hierarchicalresourcequota/q", "resourcequota/hrq.hnc.x-k8s.io"];
  for (const write of [
    patch(ours, { status: { used: { pods: "0" } } }, "--subresource=status"),
    patch(ours, { spec: { hard: { pods: 9 } } }),
    patch(generated, { status: { hard: { pods: "9" } } }, "--subresource=status"),
    patch(generated, { metadata: { annotations: { "espalier/covered-by": null } } }),
    ["delete", generated],
    ["delete", ours],
  ])
    expect((await plane.kubectl([...write, "-n", "full", "--as", "dev"])).stderr).toMatch(/denied the request/);
});

test("a plain ResourceQuota calls no webhook, and a tree under a quota can be deleted", async () => {
  const decisions = async () =>
    (await Promise.all(balancer.replicas.map((replica) => replica.get("/metrics")))).map(({ text }) =>
      text.match(/^espalier_review_seconds_count.*/gm),
    );
  for (const replica of balancer.replicas) await replica.quiet();
  const before = await decisions();
  await plane.postAll([object("v1", "ResourceQuota", "default/plain", { spec: { hard: { configmaps: "9" } } })]);
  await eventually(async () => expect((await plane.get("resourcequota", "default/plain")).status.used).toBeDefined());
  await plane.postAll([object("v1", "ConfigMap", "default/charged")]);
  expect(await decisions()).toEqual(before);

  await plane.must(["delete", "namespace", "full-a"]);
  await eventually(async () => expect((await statusOf("full")).used).toEqual({ pods: "0" }));
});

test("ten siblings race for 20 pods through kills, restarts and a late watch, and get exactly 20 in each of 20 rounds", async () => {
  const rounds = Array.from({ length: 20 }, (_, round) => ({
    root: `r${round}-root`,
    siblings: Array.from({ length: 10 }, (_, i) => `r${round}-root-${i}`),
  }));
  for (const { root, siblings } of rounds) await plant(root, siblings, 20);
  for (const replica of balancer.replicas) await replica.caughtUp();
  proxy.lag = { hierarchicalresourcequotas: 2000, resourcequotas: 1000 };

  const counts = [];
  for (const [round, { root, siblings }] of rounds.entries()) {
    let [made, isOver] = [0, false];
    const racing = siblings.map(async (name) => {
      while (!isOver) {
        if ((await plane.post(newPod(name))).status === 201) made++;
        else await sleep(50);
      }
    });
    const victim = balancer.replicas[round % 3];
    await expect.poll(() => made, { interval: 1, timeout: 60_000 }).toBeGreaterThan(round % 15);
    await victim.stop();
    await victim.start();
    await expect.poll(() => made, { timeout: 60_000 }).toBeGreaterThanOrEqual(20);
    // The restarted replica and the late one get their chance to let more in.
    await sleep(1000);
    isOver = true;
    await Promise.all(racing);
    counts.push(await podsUnder(root));
  }
  expect(counts).toEqual(rounds.map(() => 20));
});
