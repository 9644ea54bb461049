import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SABOTAGES } from "./sabotage.ts";

test.each(SABOTAGES)("the sabotage of law %i still names one line of %s", (_law, file, line) => {
  const source = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
  expect(source.split(line)).toHaveLength(2);
});
