import { defineConfig } from "tsup";
import { commandBuilds } from "../../tsup.config.ts";

export default defineConfig(commandBuilds("../.."));
