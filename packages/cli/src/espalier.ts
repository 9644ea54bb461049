#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { loadCommand } from "./load-command.ts";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
const { run } = loadCommand(fileURLToPath(new URL(".", import.meta.url)));
process.exitCode = await run(process.argv.slice(2), process);
