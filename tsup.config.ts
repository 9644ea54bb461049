import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig, type Options } from "tsup";
import { saveCompiledCode } from "./packages/cli/build/compile.ts";
import { writeLicences } from "./packages/cli/build/licences.ts";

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

/** Builds with the libraries inside, and with their licence notices beside. */
function bundle(outDir: string, format: "esm" | "cjs", afterwards?: () => Promise<void>): Options {
  const metafile = join(outDir, `metafile-${format}.json`);
  async function onSuccess() {
    writeLicences(outDir, metafile);
    rmSync(metafile);
    await afterwards?.();
  }
  return { ...shared, format, outDir, minify: true, metafile: true, onSuccess };
}

/** The command carries its libraries inside it, since loading them file by file would triple its start-up. `root` leads to this folder. */
export function commandBuilds(root: string): Options[] {
  const source = join(root, "packages/cli/src");
  const command: Options = {
    ...bundle("dist/bin", "cjs", () => saveCompiledCode("dist/bin", join(root, "docs/examples/acme"))),
    entry: { command: join(source, "commands/program.ts") },
    clean: ["!espalier.js"],
    noExternal: [/^(?!node:|jiti$)/],
    shims: true,
    esbuildOptions(options) {
      // A script that is run from compiled code cannot `import()`.
      options.supported = { ...options.supported, "dynamic-import": false };
    },
  };
  return [command, { ...shared, entry: { espalier: join(source, "espalier.ts") }, outDir: "dist/bin" }];
}

const HOST = "packages/host/src/index.ts";

/** The host carries its libraries too, so that those who only use the engine or `check` install no Kubernetes client. */
const hostBuild: Options = {
  ...bundle("dist/host", "esm"),
  entry: { index: HOST },
  clean: true,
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
  ...commandBuilds("."),
];

export default defineConfig(umbrella.map((build) => ({ ...build, tsconfig: "tsconfig.base.json" })));
