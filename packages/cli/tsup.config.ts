import { defineConfig } from "tsup";
import { commandBuild } from "../../tsup.config.ts";

export default defineConfig(commandBuild("src/espalier.ts"));
