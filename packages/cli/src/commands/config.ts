import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import * as core from "@espalier/core";
import * as helpers from "@espalier/core/helpers";
import * as rules from "@espalier/rules";
import { InputError, readBytes } from "@espalier/testkit/helpers";

export interface Config {
  readonly options: core.EngineOptions;
  /** The module, if it was found in the working folder rather than given. */
  readonly found?: string;
}

const USUAL_NAME = /^espalier\.config\.[cm]?[jt]s$/;

/** A configuration then works in a repository that installs nothing. */
const virtualModules = { espalier: core, "espalier/rules": rules, "espalier/helpers": helpers };

/** `given` is the flag's value: a file, `false` for `--no-config`, or nothing. Without a module, the standard packs. */
export async function loadConfig(given: string | false | undefined): Promise<Config> {
  const found = given === undefined ? readdirSync(".").filter((name) => USUAL_NAME.test(name)) : [];
  if (found.length > 1) throw new InputError({ message: `there are ${found.join(" and ")}; choose one with --config` });
  const file = given || found[0];
  return { options: file ? await optionsIn(file) : { packs: rules.standardPacks() }, found: found[0] };
}

async function optionsIn(file: string): Promise<core.EngineOptions> {
  readBytes(file);
  try {
    // Unlike Node's own loader, jiti reads any TypeScript, whatever the nearest package.json says.
    const { createJiti } = await import("jiti");
    const options = await createJiti(import.meta.url, { fsCache: false, virtualModules }).import(resolve(file), {
      default: true,
    });
    if (!helpers.isFields(options) || !options.packs)
      throw new Error("its default export must be the options of createEngine, with packs");
    const loaded = options as unknown as core.EngineOptions;
    core.createEngine({ ...loaded, objects: [] });
    return { ...loaded, objects: loaded.objects && [...loaded.objects] };
  } catch (error) {
    throw new InputError({
      file,
      message: (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " "),
    });
  }
}
