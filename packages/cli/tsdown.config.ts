import { defineConfig } from "tsdown";
import { commandBuild } from "../../tsdown.config.ts";

export default defineConfig(commandBuild("../.."));
