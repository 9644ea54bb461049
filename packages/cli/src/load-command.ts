import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import type { run } from "./commands/program.ts";

export const BUNDLE = "command.cjs";
/** What V8 made of the bundle when it was built. Compiling is half of a short run. Another version of Node ignores it. */
export const COMPILED = "command.cache";

/** Runs the bundle in a folder. Node 20 has no other way to take compiled code. */
export function loadCommand(folder: string): { run: typeof run; script: Script } {
  const filename = join(folder, BUNDLE);
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: readFileSync(join(folder, COMPILED)) });
  const module = { exports: {} as { run: typeof run } };
  script.runInThisContext()(module, module.exports, createRequire(filename), filename, folder);
  return { run: module.exports.run, script };
}
