import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { COMPILED, loadCommand } from "../src/load-command.ts";

/** V8 compiles a function when it is first called, so the code is saved after a typical run. */
export async function saveCompiledCode(folder: string, example: string): Promise<void> {
  writeFileSync(join(folder, COMPILED), "");
  const { run, script } = loadCommand(resolve(folder));
  const unread = { write: () => true };
  await run(["check", "--no-config", example], { stdout: unread, stderr: unread });
  writeFileSync(join(folder, COMPILED), script.createCachedData());
}
