import { defineConfig, type Options } from "tsup";

const shared = { format: "esm", target: "node20", removeNodeProtocol: false } as const;

export function libraryBuild(entry: Record<string, string>): Options {
  const dts = { compilerOptions: { types: ["node"], noEmit: false, emitDeclarationOnly: true } };
  return { ...shared, entry, dts, clean: ["!bin/**"] };
}

/** The command carries its libraries inside it, since loading them file by file would triple its start-up. */
export function commandBuild(entry: string): Options {
  return {
    ...shared,
    entry: { espalier: entry },
    outDir: "dist/bin",
    clean: true,
    noExternal: [/^(?!node:|jiti$)/],
    minify: true,
    esbuildOptions(options) {
      // Node 20 makes a new hidden class for each object that opens with a spread, which triples the time to parse YAML.
      options.supported = { ...options.supported, "object-rest-spread": false };
    },
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  };
}

// The umbrella package: one build of all the packages' sources, so that there is one copy of core.
const umbrella = [
  libraryBuild({
    core: "packages/core/src/index.ts",
    helpers: "packages/core/src/helpers.ts",
    rules: "packages/rules/src/index.ts",
    testkit: "packages/testkit/src/index.ts",
    vitest: "packages/testkit/src/vitest.ts",
  }),
  commandBuild("packages/cli/src/espalier.ts"),
];

export default defineConfig(umbrella.map((build) => ({ ...build, tsconfig: "tsconfig.base.json" })));
