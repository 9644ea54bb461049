#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
// Compiling is half of a short run. The cache serves only what is loaded after this line.
enableCompileCache();
const { run } = await import("./commands/program.ts");
process.exitCode = await run(process.argv.slice(2), process);
