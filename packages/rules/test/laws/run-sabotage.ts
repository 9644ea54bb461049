import { startVitest } from "vitest/node";
import { alias } from "../../../../vitest.config.ts";
import { SABOTAGES } from "./sabotage.ts";

// Runs each law's tests on the source with its sabotage, which is applied as the file is loaded and never saved.

for (const [law, file, line, replacement] of SABOTAGES) {
  const transform = (code, id) => (id.endsWith(`packages/${file}`) ? code.replace(line, () => replacement) : undefined);
  const vitest = await startVitest(
    "test",
    [],
    {
      config: false,
      include: ["packages/rules/test/laws/*.test.ts", "packages/core/test/simulation/*.test.ts"],
      testNamePattern: `^${law}\\. `,
      watch: false,
      // A file that came from the cache would have the sabotage of an earlier run, or none.
      fsModuleCache: false,
      testTimeout: 0,
      reporters: [{}],
    },
    { resolve: { alias }, plugins: [{ name: "sabotage", enforce: "pre", transform }] },
  );
  const tests = vitest.state.getTestModules().flatMap((module) => [...module.children.allTests("failed")]);
  console.log(`Law ${law}: ${tests.length > 0 ? "noticed" : "NOT NOTICED"} (${file})`);
  if (tests.length === 0) process.once("exit", () => process.exit(1));
}
// vitest marks the process as failed whenever a test fails, which here is the aim.
process.exitCode = 0;
