import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";

const shared = { format: "esm", target: "node20", removeNodeProtocol: false } as const;

/** Libraries that were written for CommonJS need this once they are bundled. */
const REQUIRE = { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' };

export function libraryBuild(entry: Record<string, string>, typesOnly: Record<string, string> = {}): Options {
  const dts = {
    entry: { ...entry, ...typesOnly },
    compilerOptions: { types: ["node"], noEmit: false, emitDeclarationOnly: true },
  };
  return { ...shared, entry, dts, clean: ["!bin/**", "!host/**"] };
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
    banner: REQUIRE,
  };
}

const HOST = "packages/host/src/index.ts";

/** The host carries its libraries too, so that those who only use the engine or `check` install no Kubernetes client. */
const hostBuild: Options = {
  ...shared,
  entry: { index: HOST },
  outDir: "dist/host",
  clean: true,
  minify: true,
  banner: REQUIRE,
  noExternal: [/^(?!node:)/],
  esbuildPlugins: [
    {
      name: "one-core",
      setup(build) {
        build.onResolve({ filter: /^@espalier\// }, ({ path }) => ({
          path: `../${basename(path)}.js`,
          external: true,
        }));
      },
    },
  ],
};

// The umbrella package: one build of all the packages' sources, so that there is one copy of core.
const umbrella = [
  libraryBuild(
    {
      core: "packages/core/src/index.ts",
      helpers: "packages/core/src/helpers.ts",
      rules: "packages/rules/src/index.ts",
      testkit: "packages/testkit/src/index.ts",
      vitest: "packages/testkit/src/vitest.ts",
    },
    { host: HOST },
  ),
  hostBuild,
  commandBuild("packages/cli/src/espalier.ts"),
];

export default defineConfig(umbrella.map((build) => ({ ...build, tsconfig: "tsconfig.base.json" })));
