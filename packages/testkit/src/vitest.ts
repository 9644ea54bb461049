import type { EngineOptions } from "@espalier/core";
import { expect, test } from "vitest";
import { type EspalierMatchers, matchers } from "./matchers.ts";
import { runScenarioFile } from "./scenarios/run-scenario.ts";
import { readScenarios } from "./scenarios/scenario.ts";

declare module "vitest" {
  interface Matchers<R, T> extends EspalierMatchers<R> {}
}

expect.extend(matchers);

/** Declares one test for each scenario in these files and folders. */
export function testScenarios(paths: string | readonly string[], options: Partial<EngineOptions> = {}): void {
  for (const file of readScenarios([paths].flat())) {
    test(file.name, () => {
      const faults = runScenarioFile(file, options);
      if (faults.length > 0) expect.fail(faults.join("\n"));
    });
  }
}
