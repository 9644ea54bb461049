import { resolve } from "node:path";
import { createEngine, type EngineOptions } from "@espalier/core";
import { isFields } from "@espalier/core/helpers";
import { standardPacks } from "@espalier/rules";
import { forEachOrThrow, InputError, readBytes } from "@espalier/testkit/helpers";
import { type Paint, printable } from "../formats/escape.ts";
import { type Inputs, Repository, readInputs } from "../repository/repository.ts";
import { Progress, painterFor, type Terminal } from "./terminal.ts";

/** The options of every command that reads manifests. */
export interface InputFlags {
  readonly cluster?: readonly string[];
  readonly namespace?: string;
  readonly config?: string;
  readonly ignore?: readonly string[];
}

/** What the commands share in one run. */
export class Session {
  readonly paint: Paint;
  readonly progress: Progress;
  readonly version: string;
  exitCode = 0;
  readonly #terminal: Terminal;

  constructor(terminal: Terminal, version: string) {
    this.#terminal = terminal;
    this.version = version;
    this.paint = painterFor(terminal);
    this.progress = new Progress(terminal);
  }

  print(text: string): void {
    this.progress.clear();
    this.#terminal.stdout.write(text);
  }

  warn(message: string): void {
    this.progress.clear();
    this.#terminal.stderr.write(`warning: ${printable(message)}\n`);
  }

  /** Reads several groups of paths, and tells of the bad files in all of them at once. */
  read(
    groups: readonly (readonly string[])[],
    { ignore }: InputFlags,
    mayBeEmpty: (group: number) => boolean = () => false,
  ): Inputs[] {
    if (groups.flat().filter((path) => path === "-").length > 1)
      throw new InputError({ message: "standard input can be read only once" });
    const inputs: Inputs[] = [];
    forEachOrThrow(groups.entries(), ([i, paths]) => {
      inputs.push(readInputs(paths, { ignore, onProgress: this.progress.of("Reading files") }, mayBeEmpty(i)));
    });
    return inputs;
  }

  /** The manifests in `paths` over the `--cluster` objects, and those in `base` over the same. */
  async open(
    paths: readonly string[],
    flags: InputFlags,
    base: readonly string[] = [],
  ): Promise<{ repository: Repository; base: Repository; skipped: number }> {
    const { cluster = [], namespace = "default", config } = flags;
    const options = {
      engine: await loadConfig(config),
      namespace,
      onProgress: this.progress.of("Settling, writes so far"),
    };
    // A pull request may well be the one that adds the first manifest.
    const [desired, existing, old] = this.read([paths, cluster, base], flags, (group) => group === 2);
    const over = (inputs: Inputs | undefined) =>
      new Repository(inputs?.manifests ?? [], existing?.manifests ?? [], options);
    const repository = over(desired);
    return {
      repository,
      base: base.length > 0 ? over(old) : repository,
      skipped: (desired?.skipped ?? 0) + (existing?.skipped ?? 0),
    };
  }
}

export function requireInput(paths: readonly string[], { cluster }: InputFlags): void {
  if (paths.length === 0 && !cluster?.length)
    throw new InputError({ message: "give a PATH, - for standard input, or --cluster FILE" });
}

/** The `createEngine` options that a module exports by default. Without one, the standard packs. */
export async function loadConfig(file: string | undefined): Promise<EngineOptions> {
  if (file === undefined) return { packs: standardPacks() };
  readBytes(file);
  try {
    // jiti reads TypeScript too, on any Node.
    const { createJiti } = await import("jiti");
    const options = await createJiti(import.meta.url, { fsCache: false }).import(resolve(file), { default: true });
    if (!isFields(options) || !options.packs)
      throw new Error("its default export must be the options of createEngine, with packs");
    const loaded = options as unknown as EngineOptions;
    createEngine({ ...loaded, objects: [] });
    return { ...loaded, objects: loaded.objects && [...loaded.objects] };
  } catch (error) {
    throw new InputError({
      file,
      message: (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " "),
    });
  }
}
