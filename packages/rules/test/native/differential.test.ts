import { createHash } from "node:crypto";
import { WORKLOADS } from "espalier";
import { whyOnWebhook } from "espalier/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../core/test/mangle.ts";
import { liesWithin, parseRange } from "../../src/endpoints/addresses.ts";
import { numbersPattern, rangePattern } from "../../src/native/ranges.ts";
import { evaluatorOf } from "./evaluator.ts";
import { INSTALLATION, installed, namespaceIn, POLICIES } from "./installed.ts";
import { disagreement, generator } from "./random-cluster.ts";

const [ofWorkloads, ofOthers] = POLICIES.slice(0, 2).map(evaluatorOf);

test("the policies give the library's verdict and message", () => {
  const { numRuns, seed = Date.now() % 1e9 } = runs(0.08);
  const seen = { allowed: 0, rules: new Set() };
  for (let run = seed; run < seed + numRuns; run++) {
    const random = generator(run);
    const { names, objects } = random.cluster(6);
    const cluster = installed(objects);
    const compiled = names.filter((name) => whyOnWebhook(cluster.engine, name).length === 0);
    for (let i = 0; i < 300; i++) {
      const made = random.written(`${random.pick(compiled)}/a`);
      const request = random.oneIn(3)
        ? { operation: "UPDATE", oldObject: made, object: random.updated(made) }
        : { operation: "CREATE", object: made };
      const evaluate = WORKLOADS.some(({ kind }) => kind === made.kind) ? ofWorkloads : ofOthers;
      const refusal = evaluate(request, namespaceIn(cluster, made.metadata.namespace));
      expect(
        disagreement(cluster.engine.admit(request), refusal),
        `seed ${run}: ${JSON.stringify(request)}`,
      ).toBeUndefined();
      if (refusal) seen.rules.add(/\[tenancy\/[\w-]+\]/.exec(refusal)[0]);
      else seen.allowed++;
    }
  }
  // Every constraint but the QoS class is compiled, and each has refused something.
  expect(seen.rules.size).toBe(21);
  expect(seen.allowed).toBeGreaterThan(100 * numRuns);
});

test("a range of numbers is a pattern for just those", async () => {
  const number = fc.oneof(fc.nat(120), fc.nat(65535));
  const property = fc.property(number, number, fc.integer({ min: -11, max: 11 }), (a, b, offset) => {
    const [from, to] = [Math.min(a, b), Math.max(a, b)];
    const pattern = new RegExp(`^${numbersPattern(from, to)}$`);
    for (const value of [from + offset, to + offset, (from + to) >> 1])
      expect(pattern.test(`${value}`)).toBe(value >= from && value <= to);
  });
  await fc.assert(property, runs(5));
});

test("an IPv4 range is a pattern for what lies in it", async () => {
  const octet = fc.constantFrom(0, 1, 9, 10, 127, 128, 199, 200, 255);
  const cidr = fc
    .tuple(fc.constantFrom(10, 11), octet, octet, octet, fc.nat(32))
    .map(([a, b, c, d, bits]) => `${a}.${b}.${c}.${d}/${bits}`);
  const property = fc.property(cidr, cidr, (outer, inner) => {
    const range = parseRange(outer);
    for (const value of [inner, inner.split("/")[0]])
      expect(new RegExp(rangePattern(range)).test(value)).toBe(liesWithin(value, [range]));
  });
  await fc.assert(property, runs(5));
});

test("a change to the policies needs a new format, since a host compiles for the installed ones", () => {
  const expressions = POLICIES.flatMap(({ spec }) => spec.variables).filter(Boolean);
  const withoutHelp = JSON.stringify(expressions).replace(/ \[tenancy\/.*?\\"/g, "");
  const digest = createHash("sha256").update(withoutHelp).digest("hex").slice(0, 12);
  expect([Object.values(INSTALLATION.namespaceLabels), digest]).toMatchInlineSnapshot(`
    [
      [
        "v1",
      ],
      "26559850665d",
    ]
  `);
});
