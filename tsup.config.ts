import { readFile } from "node:fs/promises";
import { defineConfig, type Options } from "tsup";

const shared = { format: "esm", target: "node20", removeNodeProtocol: false } as const;

export function libraryBuild(entry: Record<string, string>): Options {
  const dts = { compilerOptions: { types: ["node"], noEmit: false, emitDeclarationOnly: true } };
  return { ...shared, entry, dts, clean: ["!bin/**"] };
}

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
export function commandBuild(entry: string): Options {
  return {
    ...shared,
    entry: { espalier: entry },
    outDir: "dist/bin",
    clean: true,
    noExternal: [/^(?!node:|jiti$)/],
    esbuildPlugins: [steadyYamlState],
    minify: true,
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  };
}

// The umbrella package: one build of the three packages' sources, so that there is one copy of core.
const umbrella = [
  libraryBuild({
    core: "packages/core/src/index.ts",
    rules: "packages/rules/src/index.ts",
    testkit: "packages/testkit/src/index.ts",
    vitest: "packages/testkit/src/vitest.ts",
  }),
  commandBuild("packages/testkit/src/espalier.ts"),
];

export default defineConfig(umbrella.map((build) => ({ ...build, tsconfig: "tsconfig.base.json" })));
