import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "node:tls";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  pod,
  priorityClass,
  role,
  secret,
  tenant,
} from "espalier/testkit";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { ControlPlane, eventually, freePort } from "./control-plane.ts";
import { adminRights, customResource, Operator, writerRights } from "./operator.ts";
import { FaultyProxy } from "./proxy.ts";

const SECRETS = [{ resource: "secrets" }];
const WIDGETS = customResource("example.com", "Widget", "Namespaced", ["v1", "v2"]);
const VALUE = "not-for-any-log";
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

let plane: ControlPlane;
let proxy: FaultyProxy;
let operator: Operator;

beforeAll(async () => {
  plane = await ControlPlane.start();
  proxy = await FaultyProxy.start(plane);
  operator = await Operator.install(plane, {
    resources: [...SECRETS, { resource: "widgets" }],
    definitions: [WIDGETS],
    given: [
      clusterConfiguration(SECRETS),
      ...hierarchy("calm/calm-child"),
      ...times(20, (i) => secret(`calm/key-${i}`)),
    ],
    through: proxy.url,
  });
});
afterEach(async () => {
  proxy.lag = {};
  proxy.refuse = () => undefined;
  const told = operator.rawLog() + (await operator.get("/metrics")).text + JSON.stringify(await plane.list("events"));
  for (const spelling of [VALUE, btoa(VALUE)]) expect(told).not.toContain(spelling);
});
afterAll(async () => {
  proxy?.stop();
  await plane?.stop();
});

const secretPath = (ref) => `/api/v1/namespaces/${ref.replace("/", "/secrets/")}`;
const has = async (ref) => (await plane.call("GET", secretPath(ref))).status === 200;
const arrives = (ref) => eventually(async () => expect(await has(ref), ref).toBe(true));

async function createAll(objects) {
  for (const each of objects) await eventually(() => plane.apply(each));
  await operator.caughtUp();
}

async function expectQuickRevocation(source, copy) {
  await arrives(copy);
  const startedAt = performance.now();
  expect((await plane.call("DELETE", secretPath(source))).status).toBe(200);
  await expect.poll(() => has(copy), { interval: 10, timeout: 60_000 }).toBe(false);
  const milliseconds = Math.round(performance.now() - startedAt);
  console.log(`revoked in ${milliseconds} ms`);
  expect(milliseconds).toBeLessThan(2000);
}

let revoked = 0;
function expectQuickRevocationElsewhere() {
  revoked++;
  return expectQuickRevocation(`calm/key-${revoked}`, `calm-child/key-${revoked}`);
}

/** In the status of that object, in an Event, in the log and in the metrics. */
async function expectCondition([resource, ref], reason, cause) {
  const told = expect.objectContaining({ reason, message: expect.stringContaining(cause) });
  await eventually(async () => {
    const { conditions } = (await plane.get(resource, ref)).status;
    expect(conditions).toContainEqual(told);
    expect(conditions.every(({ lastTransitionTime }) => Date.parse(lastTransitionTime))).toBe(true);
    expect(await plane.list("events")).toContainEqual(told);
  });
  expect(operator.log()).toMatch(new RegExp(`^condition: .*${cause}`, "m"));
  expect((await operator.get("/metrics")).text).toContain(`espalier_conditions{reason="${reason}"}`);
}

async function ownServer(listener) {
  const server = createServer(plane.certificate(), listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `https://127.0.0.1:${server.address().port}`, caBundle: btoa(plane.certificate().cert) };
}

async function listResources(resources) {
  await plane.must([
    "patch",
    "hncconfiguration",
    "config",
    "--type=merge",
    "-p",
    JSON.stringify({ spec: { resources } }),
  ]);
}

test("a replica that is 5 s late deletes no valid copy", async () => {
  await createAll([...hierarchy(["big", "joiner"]), times(8, (i) => secret(`big/s-${i}`, { k: VALUE }))]);
  const late = await FaultyProxy.start(plane);
  const second = new Operator(plane, await freePort(), "second", late.url);
  onTestFinished(() => second.stop().then(() => late.stop()));
  await second.start();
  await second.caughtUp();
  late.lag = { hierarchyconfigurations: 5000, namespaces: 5000 };

  await plane.apply(hierarchyConfiguration("joiner", { parent: "big" }));
  const uids = async () =>
    (await plane.read("/api/v1/namespaces/joiner/secrets")).items.map(({ metadata }) => metadata.uid);
  await eventually(async () => expect(await uids()).toHaveLength(8));
  const made = await uids();
  await expectQuickRevocationElsewhere();
  await second.caughtUp();
  expect(await uids()).toEqual(made);
  expect(second.log()).not.toContain("delete Secret joiner/");
});

test("a Secret made after a move does not enter the namespace that left, with the hierarchy 3 s late", async () => {
  await createAll([...hierarchy(["old/leaver", "old/stayer"])]);
  await operator.quiet();
  proxy.lag = { hierarchyconfigurations: 3000, namespaces: 3000 };
  await plane.must([
    "patch",
    "hierarchyconfiguration",
    "hierarchy",
    "-n",
    "leaver",
    "--type=merge",
    "-p",
    '{"spec":{"parent":null}}',
  ]);
  await plane.apply(secret("old/after", { k: VALUE }));
  await expectQuickRevocationElsewhere();
  await arrives("stayer/after");
  await operator.caughtUp();
  expect(operator.log()).not.toContain("Secret leaver/after");
  expect(await has("leaver/after")).toBe(false);
});

test("a kind that it may not list is a condition, and stops neither revocation nor a restart", async () => {
  await listResources([...SECRETS, { resource: "configmaps" }]);
  await expectCondition(["hncconfiguration", "config"], "ListFailed", "ConfigMap cannot be listed: 403");
  await expectQuickRevocationElsewhere();
  await operator.stop();
  await operator.start();
  await expectQuickRevocationElsewhere();
  await listResources(SECRETS);
  await eventually(async () =>
    expect((await plane.get("hncconfiguration", "config")).status.conditions).toBeUndefined(),
  );
});

test("so is a kind whose conversion webhook is dead", async () => {
  await plane.apply(object("example.com/v1", "Widget", "calm/gear"));
  const clientConfig = await ownServer((_request, response) => response.writeHead(500).end());
  const [first, second] = WIDGETS.spec.versions;
  const versions = [
    { ...first, served: false, storage: false },
    { ...second, storage: true },
  ];
  const conversion = { strategy: "Webhook", webhook: { clientConfig, conversionReviewVersions: ["v1"] } };
  await plane.apply({ ...WIDGETS, spec: { ...WIDGETS.spec, versions, conversion } });
  await operator.caughtUp();
  await listResources([...SECRETS, { resource: "widgets" }]);
  await expectCondition(["hncconfiguration", "config"], "ListFailed", "Widget cannot be listed");
  await expectQuickRevocationElsewhere();
  await listResources(SECRETS);
  await plane.apply({ ...WIDGETS, spec: { ...WIDGETS.spec, conversion: { strategy: "None" } } });
});

test("a copy that a quota refuses is a condition, and delays no revocation in that namespace", async () => {
  await createAll([...hierarchy("rich/tight"), secret("rich/first")]);
  await arrives("tight/first");
  const hard = { secrets: "1" };
  await plane.apply(object("v1", "ResourceQuota", "tight/few", { spec: { hard } }));
  const status = JSON.stringify({ status: { hard, used: hard } });
  await plane.must(["patch", "quota", "few", "-n", "tight", "--subresource=status", "--type=merge", "-p", status]);
  await eventually(async () =>
    expect((await plane.create(secret("tight/probe"), "--dry-run=server")).stderr).toContain("quota"),
  );

  await plane.apply(secret("rich/second", { k: VALUE }));
  await expectCondition(["hierarchyconfiguration", "tight/hierarchy"], "WriteFailed", "exceeded quota: few");
  await expectQuickRevocation("rich/first", "tight/first");
  await plane.must(["delete", "quota", "few", "-n", "tight"]);
  await arrives("tight/second");
});

test("a copy that another webhook stamps is a condition, and is patched ever more rarely", async () => {
  let stamps = 0;
  const clientConfig = await ownServer(async (request, response) => {
    const { uid } = (await json(request)).request;
    stamps++;
    const patch = btoa(JSON.stringify([{ op: "add", path: "/metadata/annotations", value: { stamp: `${stamps}` } }]));
    const answer = { uid, allowed: true, patch, patchType: "JSONPatch" };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: answer }));
  });
  const webhook = {
    name: "stamp.example.com",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig,
    namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "stamped" } },
    rules: [{ apiGroups: [""], apiVersions: ["v1"], resources: ["secrets"], operations: ["CREATE", "UPDATE"] }],
  };
  const stamper = object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "stamp", {
    webhooks: [webhook],
  });
  await createAll([...hierarchy("plain/stamped"), stamper]);
  await eventually(async () =>
    expect(
      await plane.must(["create", "-f", "-", "--dry-run=server", "-o", "json"], secret("stamped/probe")),
    ).toContain('"stamp"'),
  );

  await plane.apply(secret("plain/db", { k: VALUE }));
  await expectCondition(["hierarchyconfiguration", "stamped/hierarchy"], "NotSettling", "/metadata/annotations");
  await expectQuickRevocationElsewhere();
  await sleep(6000);
  expect(operator.log().match(/^patch Secret stamped\/db/gm).length).toBeLessThanOrEqual(6);
  await expectQuickRevocation("plain/db", "stamped/db");
  await plane.must(["delete", "-f", "-"], stamper);
});

test("a 429 is heeded, and a user's write waits for it", async () => {
  await createAll([
    ...hierarchy(["host", "guest"]),
    [...writerRights("alice"), ...adminRights("alice", "host"), ...adminRights("alice", "guest")],
  ]);
  const move = (...flags) => plane.create(hierarchyConfiguration("guest", { parent: "host" }), "--as=alice", ...flags);
  await eventually(async () => expect((await move("--dry-run=server")).stderr).toBe(""));

  const refused = [];
  const endsAt = Date.now() + 8000;
  proxy.refuse = (resource) => {
    if (Date.now() > endsAt || !["priorityclasses", "subjectaccessreviews"].includes(resource)) return undefined;
    refused.push(resource);
    return [429, { "retry-after": "8" }];
  };
  proxy.cut("priorityclasses");
  const [{ stderr }] = await Promise.all([move(), expectQuickRevocationElsewhere()]);
  expect(stderr).toBe("");
  expect(refused).toContain("subjectaccessreviews");
  expect(refused.filter((resource) => resource === "priorityclasses")).toHaveLength(1);
});

test("a certificate that is half renewed is not served, and a whole one is", async () => {
  const served = async () => {
    const socket = connect({ host: "127.0.0.1", port: operator.port, rejectUnauthorized: false });
    await once(socket, "secureConnect");
    const { subject } = socket.getPeerCertificate();
    socket.destroy();
    return subject.CN;
  };
  const renew = (from, part) => copyFileSync(plane.file(`${from}.${part}`), plane.file(`operator.${part}`));
  plane.newCertificate("renewed");
  renew("renewed", "crt");
  await eventually(() => expect(operator.log()).toContain("the key is another certificate's"));
  await expectQuickRevocationElsewhere();
  writeFileSync(plane.file("operator.key"), readFileSync(plane.file("renewed.key")).subarray(0, 100));
  await eventually(() => expect(operator.log().match(/keeping the last good certificate/g)).toHaveLength(2));
  expect(await served()).toBe("tls");

  renew("renewed", "key");
  await eventually(async () => expect(await served()).toBe("renewed"));
  for (const part of ["crt", "key"]) renew("tls", part);
  await eventually(async () => expect(await served()).toBe("tls"));
});

test("a watch that goes silent is started again within 90 s", async () => {
  const oil = (allowed) => tenant("oil", { priorityClasses: { allowed } });
  await createAll([priorityClass("gold", 1), oil(["gold"]), namespace("wells", { tenant: "oil" })]);
  const tryPod = async () =>
    (await plane.create(pod("wells/a", { priorityClassName: "gold" }), "--dry-run=server")).stderr;
  await eventually(async () => expect(await tryPod()).toBe(""));
  proxy.silence("tenants");
  await plane.apply(oil(["lead"]));
  await expectQuickRevocationElsewhere();

  await expect
    .poll(operator.log.bind(operator), { timeout: 95_000, interval: 500 })
    .toContain("listing Tenant again: the watch has said nothing for 90 s");
  await operator.caughtUp();
  expect(await tryPod()).toContain('"gold" is not allowed');
  // What the policies refuse never reaches the host. An object that is too large for them does.
  const containers = times(65, (i) => ({ name: `c${i}`, image: "app" }));
  expect((await plane.post(pod("wells/a", { priorityClassName: "gold", containers }))).status).toBe(403);
  expect(operator.entries()).toContainEqual(
    expect.objectContaining({
      msg: "denied",
      user: "admin",
      violations: [expect.objectContaining({ rule: "tenancy/priority-class" })],
    }),
  );
  expect((await operator.get("/metrics")).text).toContain('rule="tenancy/priority-class",verdict="denied"}');
});

test("/readyz says why it is not ready", async () => {
  proxy.refuse = (resource) => (resource === "namespaces" ? [403] : undefined);
  const blind = new Operator(plane, await freePort(), "blind", proxy.url);
  onTestFinished(() => blind.stop());
  blind.launch("--webhook-only");
  await eventually(async () =>
    expect(await blind.get("/readyz")).toEqual({
      status: 503,
      text: expect.stringContaining("Namespace cannot be listed: 403"),
    }),
  );
  expect((await blind.get("/healthz")).status).toBe(200);
});

test("a host that connects as an untrusted user says so", async () => {
  const stranger = new Operator(plane, await freePort(), "stranger");
  onTestFinished(() => stranger.stop());
  stranger.token = "admin-token";
  await stranger.start();
  await eventually(() => expect(stranger.log()).toContain('trustedUsers lacks "admin"'));
  expect(operator.log()).not.toContain("trustedUsers lacks");
});

test("--shadow only warns", async () => {
  await operator.stop();
  await operator.start("--shadow");
  onTestFinished(() => operator.stop().then(() => operator.start()));
  await operator.caughtUp();
  const refusable = await plane.create(hierarchyConfiguration("default", { parent: "nowhere" }), "--dry-run=server");
  expect(refusable).toMatchObject({
    ok: true,
    stderr: expect.stringMatching(/Warning: espalier would refuse this.*does not exist/),
  });
  const { stdout, stderr } = await plane.create(namespace("untouched"), "-o", "json");
  expect(stdout).not.toContain("hnc.x-k8s.io");
  expect(stderr).toMatch(/^Warning: espalier would change \/metadata\/labels.*\n$/);
  await plane.apply(secret("calm/unshared"));
  await eventually(() => expect(operator.log()).toContain("would create Secret calm-child/unshared"));
  await plane.apply(secret("calm/unshared-too"));
  await eventually(() => expect(operator.log()).toContain("would create Secret calm-child/unshared-too"));
  expect(operator.log().match(/would create Secret calm-child\/unshared /g)).toHaveLength(1);
  expect(await has("calm-child/unshared")).toBe(false);
});

test("no subnamespace goes when the anchor CRD is deleted and the CRD watch is 3 s late", async () => {
  await createAll([namespace("parent"), anchor("parent/sub-1"), anchor("parent/sub-2")]);
  await eventually(async () => expect((await plane.get("subns", "parent/sub-2")).status.status).toBe("Ok"));
  await operator.quiet();
  proxy.lag = { customresourcedefinitions: 3000 };
  await expectQuickRevocationElsewhere();
  await plane.must(["delete", "crd", "subnamespaceanchors.hnc.x-k8s.io", "--wait=false"]);
  await eventually(async () => expect(await plane.get("crd", "subnamespaceanchors.hnc.x-k8s.io")).toBeUndefined());
  // While the CRD is being deleted the plan deletes nothing, and the host hears of the end as late as of the start.
  await operator.caughtUp();
  await expectQuickRevocationElsewhere();
  for (const name of ["sub-1", "sub-2"]) expect((await plane.get("namespace", name)).status.phase).toBe("Active");
});

test("400 Roles of 250 KB are listed", async () => {
  // The API server writes each of these characters as six.
  const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["get"], resourceNames: ["<".repeat(250_000)] }];
  await operator.stop();
  for (const each of times(400, (i) => role(`kube-system/large-${i}`, rules))) {
    const { status } = await plane.call(
      "POST",
      "/apis/rbac.authorization.k8s.io/v1/namespaces/kube-system/roles",
      each,
    );
    expect(status).toBe(201);
  }
  await operator.start();
  await expectQuickRevocationElsewhere();
  await eventually(async () => {
    const { objects } = (await operator.watches()).find(({ path }) => path.endsWith("/roles"));
    expect(objects).toBeGreaterThan(400);
  }, 180_000);
  await plane.apply(role("calm/small"));
  await eventually(async () => expect(await plane.get("role", "calm-child/small")).toBeDefined());
});
