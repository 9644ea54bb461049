import { execSync } from "node:child_process";
import { namespace } from "espalier/testkit";
import { expect, test } from "vitest";
import { shell } from "./samples.ts";

test("the command waits for a renderer that is slow to write", () => {
  const output = execSync("(sleep 2; cat m.yaml) | espalier check -", shell({ "m.yaml": [namespace("a")] }));
  expect(output).toContain("Checked 1 object");
});
