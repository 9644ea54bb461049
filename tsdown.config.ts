import { basename, join } from "node:path";
import { defineConfig, type UserConfig } from "tsdown";
import { licenceNotices } from "./packages/cli/build/licences.ts";

const shared: UserConfig = {
  format: "esm",
  target: "node26",
  fixedExtension: false,
  checks: { bundlerTimings: false },
};

export function libraryBuild(entry: Record<string, string>): UserConfig {
  return { ...shared, entry, dts: true };
}

/** Builds with the libraries inside, and with their licence notices beside. */
function bundle(outDir: string): UserConfig {
  const deps = { alwaysBundle: /./, neverBundle: ["jiti"], onlyBundle: false as const };
  return { ...shared, outDir, deps, dts: false, minify: true, plugins: [licenceNotices] };
}

/** Importing `node:process` opens standard input as a stream. Reading a pipe that is still empty would then fail, and not wait. */
const globalProcess = {
  name: "global-process",
  resolveId: { order: "pre" as const, handler: (id: string) => (id === "node:process" ? "\0process" : null) },
  load: (id: string) => (id === "\0process" ? "export default globalThis.process;" : null),
};

/** The command carries its libraries inside it, since loading them file by file would triple its start-up. `root` leads to this folder. */
export function commandBuild(root: string): UserConfig {
  const entry = { espalier: join(root, "packages/cli/src/espalier.ts") };
  return { ...bundle("dist/bin"), entry, plugins: [globalProcess, licenceNotices] };
}

const HOST = "packages/host/src/index.ts";

const LIBRARY = {
  core: "packages/core/src/index.ts",
  helpers: "packages/core/src/helpers.ts",
  rules: "packages/rules/src/index.ts",
  testkit: "packages/testkit/src/index.ts",
  vitest: "packages/testkit/src/vitest.ts",
};

/** Has the host import the library's build, and not take a copy of it. */
const oneCore = {
  name: "one-core",
  resolveId: (id: string) => (id.startsWith("@espalier/") ? { id: `../${basename(id)}.js`, external: true } : null),
};

// The umbrella package: one build of all the packages' sources, so that there is one copy of core.
const umbrella: UserConfig[] = [
  { ...shared, entry: LIBRARY, dts: false },
  {
    ...shared,
    entry: { ...LIBRARY, host: HOST },
    dts: { dtsOnly: true },
    deps: { neverBundle: ["pino", "prom-client"] },
  },
  // The host carries its libraries too, so that those who only use the engine or `check` install no Kubernetes client.
  { ...bundle("dist/host"), entry: { index: HOST }, plugins: [oneCore, licenceNotices] },
  commandBuild("."),
];

export default defineConfig(umbrella.map((build) => ({ ...build, tsconfig: "tsconfig.base.json" })));
