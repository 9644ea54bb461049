import { fileURLToPath } from "node:url";
import { createEngine } from "espalier";
import { standardPacks } from "espalier/rules";
import { readScenarios } from "espalier/testkit";
import { testScenarios } from "espalier/vitest";
import { describe, expect, test } from "vitest";

const folder = (name) => fileURLToPath(new URL(`cases/${name}`, import.meta.url));

describe.each([
  "hnc",
  "differences",
  "overrides",
  "tenancy",
  "confinement",
  "neighbours",
  "restrictions",
  "quotas",
  "more",
])("%s", (name) => {
  testScenarios(folder(name));
});

describe("taking over from HNC writes nothing but statuses and our own keys", () => {
  test.each(readScenarios([folder("hnc")]))("$name", ({ scenario: { steps, final, options } }) => {
    const configs = steps.filter(
      (step) => step.object.kind === "HNCConfiguration" && step.do !== "delete" && step.allowed,
    );
    const engine = createEngine({
      packs: standardPacks(options),
      objects: [...final, ...configs.slice(-1).map(({ object }) => object)],
    });
    const isOurs = ({ path, value }) =>
      /^\/(status(\/|$)|metadata\/annotations\/espalier~1)/.test(path) ||
      (path === "/metadata/annotations" && Object.keys(value).every((key) => key.startsWith("espalier/")));
    const isStatus = ({ type, patch }) => type === "patch" && patch.every(isOurs);
    expect(engine.plan().actions.filter((action) => !isStatus(action))).toEqual([]);
  });
});
