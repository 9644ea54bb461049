import type { EngineOptions } from "@espalier/core";
import { describeInputFault, type InputFault } from "@espalier/testkit/helpers";
import { type Paint, printable } from "../formats/escape.ts";
import { loadConfig } from "./config.ts";
import { Progress, painterFor, type Terminal } from "./terminal.ts";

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

  /** Waits for a slow reader, so that the pieces do not pile up. */
  async printAll(pieces: Iterable<string>): Promise<void> {
    const { stdout } = this.#terminal;
    this.progress.clear();
    for (const piece of pieces) {
      const isFull = stdout.write(piece) === false;
      if (isFull) await new Promise((written) => stdout.write("", written));
    }
  }

  /** Tells something on standard error, where it does not spoil the output. */
  tell(label: "error" | "warning" | "note", remark: InputFault): void {
    this.progress.clear();
    this.#terminal.stderr.write(`${label}: ${printable(describeInputFault(remark))}\n`);
  }

  /** For a command that has no summary in which to name a module that it has found. */
  async engineOptions({ config }: { readonly config?: string | false }): Promise<EngineOptions> {
    const { options, found } = await loadConfig(config);
    if (found) this.tell("note", { message: `using ${found}` });
    return options;
  }
}
