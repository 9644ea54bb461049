import { defineConfig } from "tsup";
import { libraryBuild } from "../../tsup.config.ts";

export default defineConfig(libraryBuild({ index: "src/index.ts" }));
