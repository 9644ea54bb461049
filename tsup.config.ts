import { readFile } from "node:fs/promises";
import { defineConfig, type Options } from "tsup";

const shared = { format: "esm", target: "node20", tsconfig: "tsconfig.base.json", removeNodeProtocol: false } as const;

/** The libraries' types. Only the test kit sees Node's. */
export const types = { compilerOptions: { types: ["node"], noEmit: false, emitDeclarationOnly: true } };

/**
 * js-yaml opens its state objects with a spread, for which Node 20 makes a new hidden class on every call.
 * A plain field in front, which the spread then overwrites, makes a file of many documents parse three times as fast.
 */
const steadyYamlState: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "steady-yaml-state",
  setup(build) {
    build.onLoad({ filter: /js-yaml\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /state = \{(?=\s*\.\.\.DEFAULT_(PARSER|CONSTRUCTOR)_OPTIONS)/g,
        '$& filename: "",',
      ),
    }));
  },
};

/** The command carries its libraries inside it, since loading them file by file would triple its start-up. */
export function commandBuild(entry: string, outDir: string): Options {
  return {
    ...shared,
    entry: { espalier: entry },
    outDir,
    noExternal: [/^(?!node:|jiti$)/],
    esbuildPlugins: [steadyYamlState],
    minify: true,
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  };
}

export default defineConfig([
  {
    ...shared,
    entry: {
      core: "packages/core/src/index.ts",
      rules: "packages/rules/src/index.ts",
      testkit: "packages/testkit/src/index.ts",
      vitest: "packages/testkit/src/vitest.ts",
    },
    dts: types,
    clean: ["!bin/**"],
  },
  { ...commandBuild("packages/testkit/src/espalier.ts", "dist/bin"), clean: true },
]);
