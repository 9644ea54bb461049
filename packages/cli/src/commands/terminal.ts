import { styleText } from "node:util";
import type { Paint } from "../formats/escape.ts";

/** Where a command writes. Tests pass their own. */
export interface Terminal {
  readonly stdout: { write(text: string, onWritten?: (error?: unknown) => void): unknown; readonly isTTY?: boolean };
  readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean };
}

export function painterFor({ stdout }: Terminal): Paint {
  const coloured = stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return coloured ? (colour, text) => styleText(colour, text, { validateStream: false }) : (_colour, text) => text;
}

/** Without a total, `done` is shown as a count. */
export type OnProgress = (done: number, total?: number) => void;

const QUIET_MS = 500;
const REDRAW_MS = 100;

/** One line on a terminal, which a short run never shows. */
export class Progress {
  readonly #stderr: Terminal["stderr"];
  #nextDraw = performance.now() + QUIET_MS;
  #shown = false;

  constructor({ stderr }: Terminal) {
    this.#stderr = stderr;
  }

  of(activity: string): OnProgress | undefined {
    if (!this.#stderr.isTTY) return undefined;
    return (done, total) => {
      if (performance.now() < this.#nextDraw) return;
      this.#nextDraw = performance.now() + REDRAW_MS;
      this.#shown = true;
      this.#stderr.write(`\r\x1b[K${activity}: ${total === undefined ? done : `${Math.floor((100 * done) / total)}%`}`);
    };
  }

  clear(): void {
    if (this.#shown) this.#stderr.write("\r\x1b[K");
    this.#shown = false;
  }
}
