import { defineConfig, type Options } from "tsup";

const shared = { format: "esm", target: "node20", tsconfig: "tsconfig.base.json", removeNodeProtocol: false } as const;

/** The libraries' types. Only the test kit sees Node's. */
export const types = { compilerOptions: { types: ["node"], noEmit: false, emitDeclarationOnly: true } };

/** The command carries its libraries inside it, since loading them file by file would triple its start-up. */
export function commandBuild(entry: string, outDir: string): Options {
  return {
    ...shared,
    entry: { espalier: entry },
    outDir,
    noExternal: [/^(?!node:|jiti$)/],
    minifySyntax: true,
    minifyWhitespace: true,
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
