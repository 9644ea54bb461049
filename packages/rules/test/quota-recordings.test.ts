import { readFileSync } from "node:fs";
import { createEngine, withValue } from "espalier";
import { forecastQuotas, quotaUse, standardPacks } from "espalier/rules";
import { MemoryCluster, namespace, object, pod, quota, readManifests } from "espalier/testkit";
import { describe, expect, test } from "vitest";
import { formatQuantity, parseQuantity, storedQuantity } from "../src/quotas/quantity.ts";

const recorded = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), "utf8")).cases;
const valueIn = (text) => parseQuantity(text)?.billionths;
const valuesIn = (list = {}) => Object.fromEntries(Object.entries(list).map(([key, text]) => [key, valueIn(text)]));
const resourceQuota = (spec) => object("v1", "ResourceQuota", "n/quota", { spec });
const usedIn = (cluster) => cluster.list("ResourceQuota")[0].status.used;

describe("quantities are read as the API server reads them", () => {
  const cases = recorded("quantities").filter(({ quirk }) => !quirk);
  const engine = createEngine({ packs: standardPacks(), objects: [namespace("n")] });
  const scalar = (text) =>
    readManifests(`apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: x}\nv: ${text}\n`)[0].object.v;

  test.each(cases.filter(({ inputs }) => !inputs))("$name", ({ input, expected }) => {
    const written = typeof input === "string" ? input : scalar(input.yaml);
    expect(storedQuantity(written) === undefined).toBe(expected.refused !== undefined);
    if (expected.stored) expect(valueIn(written)).toBe(valueIn(expected.stored));
    if (expected.inQuota) expect(storedQuantity(written).billionths).toBe(valueIn(expected.inQuota));
    const { code } = engine.admit({ operation: "CREATE", object: quota("n/q", { memory: written }) });
    expect(code).toBe(expected.inQuota && expected.hrqSchemaAccepts !== false ? 200 : 422);
  });

  // The comparisons above trust the parser on both sides. The server's canonical spellings do not need to.
  test.each(cases.filter(({ input, expected }) => expected.stored && expected.stored !== input))(
    "$name is spelt as the server spells it",
    ({ input, expected }) => expect(formatQuantity(parseQuantity(input))).toBe(expected.stored),
  );

  test.each(cases.filter(({ inputs }) => inputs))("$name", ({ inputs, expected }) => {
    const containers = inputs.map((memory, i) => ({ name: `c${i}`, resources: { requests: { memory } } }));
    const objects = [namespace("n"), pod("n/p", { containers }), resourceQuota({ hard: { memory: "1" } })];
    expect(usedIn(new MemoryCluster({ objects })).memory).toBe(expected.used);
  });
});

describe("objects cost what Kubernetes charges", () => {
  const cases = recorded("quota-usage");
  const CLUSTER_SCOPED = ["RuntimeClass", "StorageClass", "PriorityClass", "CustomResourceDefinition"];
  const placed = (each) =>
    CLUSTER_SCOPED.includes(each.kind) ? each : withValue(each, ["metadata", "namespace"], "n");
  const start = ({ given = [] }) => [namespace("n"), object("v1", "ServiceAccount", "n/default"), ...given.map(placed)];
  const makesPods = ({ input }) => input.objects?.some(({ kind }) => kind === "Deployment");

  test.each(cases.filter((each) => !makesPods(each)))("in the in-memory cluster: $name", ({ input, expected }) => {
    const cluster = new MemoryCluster({ objects: start(input) });
    for (const each of input.objects ?? []) expect(cluster.create(placed(each)).violations).toEqual([]);
    const made = cluster.create(resourceQuota(input.quota));
    expect(made.code).toBe(expected.quotaRefused ?? 200);
    if (expected.quotaRefused) return;
    if (input.write) {
      const { allowed, code, violations } = cluster.create(placed(input.write));
      const verdict = allowed ? { allowed } : { allowed, code, message: violations[0].message };
      expect({ ...verdict, used: expected.used }).toEqual(expected);
    }
    expect(valuesIn(usedIn(cluster))).toEqual(valuesIn(expected.used));
  });

  test.each(cases.filter(({ expected }) => expected.used))("in a forecast: $name", ({ input, expected }) => {
    const written = [...(input.objects ?? []), ...(expected.allowed ? [input.write] : [])].map(placed);
    const objects = [...start(input), ...written, { ...quota("n/q", {}), spec: input.quota }];
    const { engine } = new MemoryCluster({ objects, stamps: false });
    const [{ keys }] = quotaUse(engine);
    const used = Object.fromEntries(keys.filter(({ key }) => key in expected.used).map(({ key, used }) => [key, used]));
    // A Deployment whose pods are refused uses nothing, and the forecast says why.
    const isStuck = input.write?.kind === "Deployment" && "requests.cpu" in input.quota.hard;
    const refusals = forecastQuotas(engine).filter(({ level }) => level === "error");
    if (isStuck) expect(refusals).toMatchObject([{ message: expect.stringContaining("must specify requests.cpu") }]);
    else expect(valuesIn(used)).toEqual(valuesIn(expected.used));
  });
});
