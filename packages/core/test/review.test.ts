import { readdirSync, readFileSync } from "node:fs";
import { applyPatch, createEngine, definePack, withValue } from "espalier";
import { standardPacks } from "espalier/rules";
import { clusterConfiguration, hierarchy, namespace, pod, priorityClass, tenant } from "espalier/testkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mangled, runs } from "./mangle.ts";

const folder = new URL("cases/admission-reviews/", import.meta.url);
const recorded = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const NAMES = readdirSync(folder);

const options = {
  packs: standardPacks({ restrictedCidrs: ["10.0.0.0/8", "192.0.2.0/24"] }),
  objects: [
    clusterConfiguration([{ resource: "secrets" }]),
    priorityClass("calm", 5, { preemptionPolicy: "Never" }),
    tenant("oil", { priorityClasses: { default: "calm" }, containerRegistries: { allowedRegex: ".*" } }),
    ...hierarchy("oil-production/child", { "oil-production": "oil" }),
  ],
};
const ENGINES = {
  settled: createEngine(options),
  empty: createEngine({ ...options, objects: [] }),
  unsynced: createEngine({ packs: options.packs }),
};

/** What the API server needs of a response, or it fails the request or drops part of the answer. */
function expectDeliverable(body, answer, phase) {
  const { uid, allowed, status, patch, patchType, warnings = [] } = JSON.parse(JSON.stringify(answer)).response;
  expect([answer.apiVersion, answer.kind, uid]).toEqual(["admission.k8s.io/v1", "AdmissionReview", body.request.uid]);
  expect(patchType).toBe(patch && "JSONPatch");
  if (allowed) expect(status).toBeUndefined();
  else
    expect(`${status.code} ${status.reason}`).toMatch(
      /^(400 BadRequest|403 Forbidden|409 Conflict|422 Invalid|503 ServiceUnavailable)$/,
    );
  if (phase === "validating" || body.request.operation === "DELETE" || !allowed) expect(patch).toBeUndefined();
  if (patch) applyPatch(body.request.object, JSON.parse(atob(patch)));
  for (const warning of warnings) expect(warning).toMatch(/^[^\n\t]+$/);
}

describe.each(Object.keys(ENGINES))("on an engine that is %s", (state) => {
  test.each(NAMES)("%s gets a response that the API server accepts", async (name) => {
    for (const phase of ["mutating", "validating"]) {
      const answer = await ENGINES[state].review(recorded(name), { phase });
      expectDeliverable(recorded(name), answer, phase);
      expect(answer.response.status?.code).not.toBe(400);
    }
  });
});

test("each phase runs its own rules", async () => {
  const mutated = await ENGINES.settled.review(recorded("pod-create.json"), { phase: "mutating" });
  expect(JSON.parse(atob(mutated.response.patch))).toEqual([
    { op: "add", path: "/spec/priorityClassName", value: "calm" },
    { op: "add", path: "/spec/priority", value: 5 },
    { op: "add", path: "/spec/preemptionPolicy", value: "Never" },
  ]);
  expect((await ENGINES.settled.review(recorded("pod-create.json"))).response.status.message).toContain(
    '"nginx" names no registry',
  );
  expect((await ENGINES.unsynced.review(recorded("pod-create.json"))).response.status.code).toBe(503);
});

const withRule = (rule) =>
  createEngine({
    packs: [definePack({ name: "t", rules: [{ id: "t/r", description: "", match: {}, ...rule }] })],
    objects: [],
  });
const body = recorded("secret-create.json");

test("authorize is asked once for each check, as the rules come to them", async () => {
  const check = (verb) => ({ verb, group: "", resource: "pods" });
  const engine = withRule({ validate: ({ can, deny }) => (can(check("get")) && can(check("list"))) || deny("no") });
  const asked = [];
  const authorize = async ({ verb }, { username }) => asked.push(`${username} ${verb}`) > 0;
  expect((await engine.review(body, { authorize })).response.allowed).toBe(true);
  expect(asked).toEqual(["alice get", "alice list"]);
  expect((await engine.review(body)).response.status.code).toBe(403);
  expect((await engine.review(body, { authorize: () => ({ allowed: false }) })).response.status.code).toBe(403);
  const failing = await engine.review(body, { authorize: () => Promise.reject(new Error("down")) });
  expect(failing.response).toMatchObject({
    uid: body.request.uid,
    allowed: false,
    status: { code: 500, reason: "InternalError" },
  });
});

test("a patch carries any character", async () => {
  const { response } = await withRule({ mutate: ({ set }) => set("/metadata/annotations/note", "é 😀") }).review(body, {
    phase: "mutating",
  });
  expect(JSON.parse(Buffer.from(response.patch, "base64").toString())[0].value).toEqual({ note: "é 😀" });
});

test("warnings are made deliverable, and cut with a count", async () => {
  const warningsFor = async (texts) =>
    (await withRule({ validate: ({ warn }) => texts.map((text) => warn(text)) }).review(body)).response.warnings;
  expect(await warningsFor(["one\n\ttwo", "", "one two"])).toEqual(["one two"]);
  const many = await warningsFor(Array.from({ length: 100 }, (_, i) => `${i}`.padEnd(100, ".")));
  expect([many.length, many.at(-1)]).toEqual([41, "and 60 more warnings"]);
});

test.each([
  undefined,
  null,
  "text",
  [],
  {},
  { request: {} },
  { apiVersion: "v1", request: { uid: "u" } },
  { request: { uid: "u" } },
])("the body %j gets 400", async (malformed) => {
  const { response } = await ENGINES.settled.review(malformed);
  expect(response).toMatchObject({ uid: malformed?.request?.uid ?? "", allowed: false, status: { code: 400 } });
});

test("an object that nests 100,000 deep is refused, not thrown on", async () => {
  const deep = () => JSON.parse(`${"[".repeat(1e5)}${"]".repeat(1e5)}`);
  const config = (spec) => ({ ...clusterConfiguration([]), spec });
  const request = {
    uid: "u",
    operation: "UPDATE",
    object: config({ resources: deep() }),
    oldObject: config({ resources: deep() }),
  };
  expect((await ENGINES.settled.review({ request })).response.status.code).toBe(400);
});

test("mangled reviews get a decision, never a 500", async () => {
  const written = [
    ...options.objects,
    {
      ...hierarchy("a/child")[2],
      spec: {
        parent: "oil-production",
        labels: [{ key: "a", value: "b" }],
        resources: [{ resource: "secrets", mode: "Remove" }],
      },
    },
    clusterConfiguration([
      { resource: "secrets", mode: "Remove", exceptions: [{ subtrees: ["a/*"], ceiling: "Propagate" }] },
    ]),
    tenant("oil", {
      owners: [{ kind: "User", name: "a" }],
      priorityClasses: { allowed: ["a"], allowedRegex: "a", matchExpressions: [{ key: "a", operator: "Exists" }] },
    }),
  ];
  const bodies = [
    ...NAMES.filter((name) => !name.includes("large"))
      .map(recorded)
      .map((each) => withValue(each, ["request", "object", "metadata", "managedFields"], undefined)),
    ...written.flatMap((object) =>
      ["CREATE", "UPDATE", "DELETE"].map((operation) => ({
        request: { uid: "u", operation, object, oldObject: object },
      })),
    ),
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...bodies).chain((each) => mangled(each)),
    fc.constantFrom("mutating", "validating"),
    async (input, phase) => {
      const { response } = await ENGINES.settled.review(input, { phase, authorize: () => true });
      expect(response.status?.code, response.status?.message).not.toBe(500);
    },
  );
  await fc.assert(property, runs(20));
});

test("a map with the key toString, where text belongs, is no 500", () => {
  const odd = { toString: 1 };
  const subsets = [{ addresses: [{ ip: odd }, { ip: "169.254.0.1" }], ports: [{ port: odd }, { port: 22623 }] }];
  const object = {
    apiVersion: "v1",
    kind: "Endpoints",
    metadata: { name: "db", namespace: "oil-production" },
    subsets,
  };
  expect(ENGINES.settled.admit({ operation: "CREATE", object }).code).toBe(403);
});

describe("a namespace that the watch has yet to bring", () => {
  const body = { request: { uid: "1", operation: "CREATE", object: pod("late/a", { priorityClassName: "gold" }) } };

  test("is waited for, and then judged", async () => {
    const engine = createEngine(options);
    let sleeps = 0;
    const sleep = async () => ++sleeps === 3 && engine.upsert(namespace("late", { tenant: "oil" }));
    const { response } = await engine.review(body, { sleep });
    expect([response.status.code, sleeps]).toEqual([403, 3]);
  });

  test("gets 503 after a second, and no wait in the shadow", async () => {
    let slept = 0;
    const sleep = async (milliseconds) => (slept += milliseconds);
    await ENGINES.settled.review(body, { sleep, shadow: true });
    const { response } = await ENGINES.settled.review(body, { sleep });
    expect([response.status.code, slept]).toEqual([503, 1000]);
  });
});
