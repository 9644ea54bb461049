import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Tests import the sources under the packages' names.
const { paths } = JSON.parse(readFileSync(new URL("tsconfig.base.json", import.meta.url), "utf8")).compilerOptions;
export const alias = Object.entries<string[]>(paths).map(([name, [source = ""]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

const CLUSTER = "packages/host/test/cluster/*.test.ts";
const PACKAGE = "packages/cli/test/package.test.ts";
const MINUTE = 60_000;

export default defineConfig({
  resolve: { alias },
  test: {
    // By default one core is left idle, which on a small machine doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages,docs}/**/*.test.ts"],
          exclude: ["**/node_modules/**", CLUSTER, PACKAGE],
          // Loading and warming up the sources anew for each file would take as long as most files do.
          isolate: false,
          testTimeout: process.env.ESPALIER_RUNS ? 0 : 2 * MINUTE,
        },
      },
      {
        extends: true,
        test: { name: "cluster", include: [CLUSTER], testTimeout: 10 * MINUTE, hookTimeout: 3 * MINUTE },
      },
      {
        extends: true,
        test: { name: "package", include: [PACKAGE], testTimeout: 10 * MINUTE, hookTimeout: 10 * MINUTE },
      },
    ],
  },
});
