import { defineConfig } from "tsdown";
import { libraryBuild } from "../../tsdown.config.ts";

export default defineConfig(libraryBuild({ index: "src/index.ts" }));
