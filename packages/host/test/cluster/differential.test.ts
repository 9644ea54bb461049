import { createEngine, withValue } from "espalier";
import { standardPacks, whyOnWebhook } from "espalier/rules";
import { namespace, pod, tenant } from "espalier/testkit";
import { afterEach, beforeEach, expect, test } from "vitest";
import { disagreement, GATEWAY_API, generator } from "../../../rules/test/native/random-cluster.ts";
import { ControlPlane, eventually, inParallel } from "./control-plane.ts";
import { customResource, Operator } from "./operator.ts";

let plane: ControlPlane;
beforeEach(async () => {
  plane = await ControlPlane.start();
});
afterEach(() => plane?.stop());

const DRY_RUN = "?dryRun=All";
const DEFINITIONS = ["Gateway", "HTTPRoute"].map((kind) =>
  withValue(customResource(GATEWAY_API, kind, "Namespaced"), ["metadata", "annotations"], {
    "api-approved.kubernetes.io": "unapproved",
  }),
);
const UPDATED_KINDS = [
  "apps/v1 Deployment",
  "batch/v1 CronJob",
  "v1 PodTemplate",
  "networking.k8s.io/v1 Ingress",
  `${GATEWAY_API}/v1 HTTPRoute`,
];
const placed = (object, name) => withValue(object, ["metadata", "namespace"], name);

// The two seeds have, and lack, a default priority class and a default ingress class.
test.each([1, 6])("with the host down, 5,500 random writes get the library's verdict (seed %i)", async (seed) => {
  const random = generator(seed + 12 * Number(process.env.ESPALIER_SEED ?? 0));
  const { names, objects } = random.cluster(20);
  const olds = UPDATED_KINDS.flatMap((kind) => [0, 1].map((i) => random.written(`plain/old-${i}`, kind)));
  // What is updated was there before the restrictions, and may break them.
  await plane.apply(DEFINITIONS);
  await plane.postAll([namespace("plain"), ...objects.filter(({ kind }) => !/^(Tenant|Hier)/.test(kind))]);
  await plane.postAll(["plain", ...names].flatMap((name) => olds.map((old) => placed(old, name))));
  const given = objects.filter(({ kind }) => /^(Tenant|Hier)/.test(kind));
  const operator = await Operator.install(plane, { given });
  const engine = createEngine({ packs: standardPacks(), objects });
  const compiled = names.filter((name) => whyOnWebhook(engine, name).length === 0);
  await operator.handedOver([...compiled, "plain"]);
  await operator.quiet(2000);
  await operator.stop();

  const seen = { compared: 0, refused: 0, updates: 0 };
  const faults = [];
  const stored = new Map();
  async function compare(name, old, written) {
    const send = async (home) => {
      if (!old) return plane.post(placed(written, home), DRY_RUN);
      const key = `${home} ${old.kind} ${old.metadata.name}`;
      if (!stored.has(key))
        stored.set(key, JSON.parse((await plane.write("PATCH", placed(old, home), DRY_RUN, {})).text));
      // Only a custom resource needs its version, and nothing changes one.
      const version = old.apiVersion.startsWith(GATEWAY_API) ? stored.get(key).metadata.resourceVersion : undefined;
      return plane.write("PUT", withValue(placed(written, home), ["metadata", "resourceVersion"], version), DRY_RUN);
    };
    // In a namespace with no tenant, the server shows what its own defaults make of the object.
    const plain = await send("plain");
    if (plain.status >= 300) return;
    const { status, text } = await send(name);
    const oldObject = old && stored.get(`${name} ${old.kind} ${old.metadata.name}`);
    const decision = engine.admit({
      operation: old ? "UPDATE" : "CREATE",
      object: placed(JSON.parse(plain.text), name),
      oldObject,
    });
    const fault = [200, 201, 403].includes(status)
      ? disagreement(decision, status === 403 ? JSON.parse(text).message : undefined)
      : text;
    if (fault) faults.push(`${name} ${JSON.stringify(written)}: ${fault}`);
    seen.compared++;
    if (status === 403) seen.refused++;
    if (old) seen.updates++;
  }
  function* writes() {
    while (seen.compared < 5500 && faults.length < 5) {
      const old = random.oneIn(5) ? random.pick(olds) : undefined;
      yield [random.pick(compiled), old, old ? random.updated(old) : random.written("plain/a")];
    }
  }
  await inParallel({ values: writes }, (write) => compare(...write));
  console.log(seen);
  expect(faults).toEqual([]);
  expect(Math.min(seen.refused, seen.compared - seen.refused, seen.updates)).toBeGreaterThan(500);
});

test("the largest list that compiles is within CEL's budget for the largest pod that the policies judge", async () => {
  const registries = (count) => Array.from({ length: count }, (_, i) => `registry-${i}.test`);
  const SHAPES = {
    names: (size) => ({ containerRegistries: { allowed: registries(size) } }),
    pattern: (size) => ({
      rules: [
        { enforce: { action: "allow", workloads: { registries: [{ exp: `^(${"x|".repeat(size)}registry)` }] } } },
      ],
    }),
    rows: (size) => ({
      rules: registries(size).map((name) => ({
        enforce: { action: "deny", workloads: { registries: [{ exact: [name] }] } },
      })),
    }),
  };
  const largest = Object.entries(SHAPES).flatMap(([name, specOf]) => {
    const objectsOf = (size) => [tenant(name, specOf(size)), namespace(name, { tenant: name })];
    const compiles = (size) =>
      whyOnWebhook(createEngine({ packs: standardPacks(), objects: objectsOf(size) }), name).length === 0;
    let size = 1;
    for (let step = 1024; step >= 1; step /= 2) if (compiles(size + step)) size += step;
    return objectsOf(size);
  });
  const operator = await Operator.install(plane, { given: largest });
  await operator.handedOver(Object.keys(SHAPES));
  await operator.stop();

  const containers = (stem, count) =>
    Array.from({ length: count }, (_, i) => ({ name: `${stem}${i}`, image: `registry-0.test/${"a".repeat(220)}${i}` }));
  for (const name of Object.keys(SHAPES)) {
    const podOf = (count) =>
      pod(`${name}/a`, { containers: containers("c", count), initContainers: containers("i", 64) });
    await eventually(async () => expect(await plane.post(podOf(64), DRY_RUN)).toMatchObject({ status: 201 }), 5000);
    expect((await plane.post(podOf(65), DRY_RUN)).text).toContain('failed calling webhook \\"large-objects');
  }
});
