import { defineConfig } from "tsup";
import { commandBuild, libraryBuild } from "../../tsup.config.ts";

export default defineConfig([
  libraryBuild({ index: "src/index.ts", vitest: "src/vitest.ts" }),
  commandBuild("src/espalier.ts"),
]);
