import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { crds, tenantCrd } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  pod,
  priorityClass,
  secret,
  tenant,
} from "espalier/testkit";
import { afterEach, expect, test } from "vitest";
import { ControlPlane, eventually, freePort } from "./control-plane.ts";
import { Operator } from "./operator.ts";

let plane: ControlPlane;
afterEach(() => plane?.stop());

const GOLD = priorityClass("gold", 9);
const allowing = (name, ...allowed) => tenant(name, { priorityClasses: { allowed } });
const admits = async (name) =>
  (await plane.post(pod(`${name}/a`, { priorityClassName: "gold" }), "?dryRun=All")).status === 201;

/** Sends forbidden pods on two connections while `during` runs, and gives how many were admitted. */
async function streamInto(name, during) {
  let [isOver, admitted] = [false, 0];
  const clients = [0, 1].map(async () => {
    while (!isOver) if (await admits(name)) admitted++;
  });
  try {
    await during();
  } finally {
    isOver = true;
    await Promise.all(clients);
  }
  return admitted;
}

/** The forbidden pods that get in once the host has heard of a change. Before that, neither form can refuse them. */
async function leaksWith(flags) {
  plane = await ControlPlane.start();
  const rounds = Array.from({ length: 34 }, (_, i) => i);
  const given = [
    GOLD,
    allowing("strict"),
    namespace("strict", { tenant: "strict" }),
    ...rounds.flatMap((i) => [
      allowing(`t${i}`, "gold"),
      namespace(`tightened-${i}`, { tenant: `t${i}` }),
      namespace(`moved-${i}`),
    ]),
  ];
  const operator = await Operator.install(plane, { given, flags });
  const isNative = flags.length === 0;
  if (isNative) await operator.handedOver(rounds.flatMap((i) => [`tightened-${i}`, `moved-${i}`]));
  const hostRefuses = async (name) => {
    const object = pod(`${name}/a`, { priorityClassName: "gold" });
    const review = { request: { uid: "1", operation: "CREATE", object } };
    const { text } = await plane.call("POST", "/validate", review, `https://127.0.0.1:${operator.port}`);
    return !JSON.parse(text).response.allowed;
  };
  const leaksAfter = async (name, change) => {
    expect((await change()).status).toBeLessThan(300);
    while (!(await hostRefuses(name)));
    return streamInto(name, () => sleep(150));
  };

  const leaks = { tightenings: 0, moves: 0, handovers: 0 };
  for (const i of rounds) {
    leaks.tightenings += await leaksAfter(`tightened-${i}`, () => plane.write("PATCH", allowing(`t${i}`)));
    leaks.moves += await leaksAfter(`moved-${i}`, () =>
      plane.post(hierarchyConfiguration(`moved-${i}`, { parent: "strict" })),
    );
    // Off the policies and on again, with pods that are forbidden all the while.
    leaks.handovers += await streamInto("strict", async () => {
      for (const scope of ["Tenant", null]) {
        await plane.write("PATCH", tenant("strict", { ingressOptions: { hostnameCollisionScope: scope } }));
        const isLabelled = async () =>
          "espalier/native" in (await plane.read("/api/v1/namespaces/strict")).metadata.labels;
        await expect.poll(isLabelled, { interval: 10, timeout: 30_000 }).toBe(isNative && scope === null);
      }
    });
  }
  await plane.stop();
  return leaks;
}

test("102 tightenings, moves and handovers admit no more forbidden pods than the webhook alone", async () => {
  const none = { tightenings: 0, moves: 0, handovers: 0 };
  expect({ webhookOnly: await leaksWith(["--webhook-only"]), native: await leaksWith([]) }).toEqual({
    webhookOnly: none,
    native: none,
  });
});

test("upgrading from 0.1.0 and going back admits no forbidden pod, whatever a user has planted", async () => {
  plane = await ControlPlane.start();
  const operator = new Operator(plane, await freePort());
  const old = readFileSync(new URL("manifests-of-0.1.0.yaml", import.meta.url), "utf8")
    .replaceAll("url: URL", `url: https://127.0.0.1:${operator.port}`)
    .replaceAll("caBundle: CA", `caBundle: ${btoa(plane.certificate().cert)}`);
  const resources = [{ resource: "secrets" }];
  const current = operator.manifests({ resources });
  const labels = { "espalier/native": "v1.alone", "espalier/native.limits": "v1", "espalier/installed": "v1" };
  const planted = namespace("planted", {
    tenant: "oil",
    labels,
    annotations: { "espalier/native.priority-class": "\t\tnot\t\t\t" },
  });
  await plane.apply([...crds.slice(0, 3), tenantCrd]);
  await plane.must(["wait", "--for=condition=Established", "crd", "--all"]);
  await plane.must(
    ["create", "-f", "-"],
    [GOLD, allowing("oil"), planted, clusterConfiguration(resources), ...hierarchy("a/b"), secret("a/key")],
  );
  await plane.apply(old);
  plane.hostToken = (await plane.must(["create", "token", "controller", "-n", "espalier"])).trim();
  await eventually(async () => expect(await admits("planted")).toBe(false));
  const isAllowed = async (written) => expect(await plane.post(written, "?dryRun=All")).toMatchObject({ status: 201 });

  const admitted = await streamInto("planted", async () => {
    // First with no host at all, which is when a planted label would help most.
    await plane.apply(current);
    await sleep(2000);
    await operator.start();
    await operator.handedOver(["default"]);
    await eventually(async () =>
      expect(
        (await plane.get("namespace", "planted")).metadata.annotations["espalier/native.priority-class"],
      ).toContain("oil"),
    );
    await operator.stop();
    await isAllowed(pod("planted/fine"));

    await plane.apply(old);
    await plane.must([
      "delete",
      "validatingadmissionpolicies,validatingadmissionpolicybindings",
      "-l",
      "espalier/format",
    ]);
    await plane.must(["delete", "crd", "hierarchicalresourcequotas.hnc.x-k8s.io"]);
    await eventually(async () => expect(await plane.get("role", "espalier/espalier-handover")).toBeUndefined());
    await operator.start();

    // An old installation keeps working under a new host.
    await eventually(() => plane.must(["create", "-f", "-"], anchor("b/c")));
    await eventually(async () => expect(await plane.get("secret", "c/key")).toBeDefined());
    await eventually(() => isAllowed(pod("c/fine")));
    await isAllowed(pod("planted/fine"));
  });
  expect(admitted).toBe(0);
});
