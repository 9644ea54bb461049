import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "./measure.ts";

export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const ESPALIER: string[] = [process.execPath, inRepository("dist/bin/espalier.js")];

export const SCRATCH: string = mkdtempSync(join(tmpdir(), "espalier-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export interface Run {
  readonly microseconds: number;
  readonly peakBytes: number;
  readonly stdout: string;
}

/** Runs a command under GNU time, for its peak memory. Throws unless it ends with 0 or 1. */
export function run(command: readonly string[]): Run {
  const report = join(SCRATCH, "time.txt");
  // Extra certificates add tens of milliseconds to any start of Node.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync("/usr/bin/time", ["-qf", "%M", "-o", report, ...command], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const microseconds = (performance.now() - start) * 1000;
  if (status !== 0 && status !== 1) throw new Error(`${command.join(" ")}: ${error ?? stderr}`);
  return { microseconds, peakBytes: Number(readFileSync(report, "utf8")) * 1024, stdout };
}

/** The median run of each command, taken in turn. */
export function raceCommands<Name extends string>(
  commands: Record<Name, readonly string[]>,
  samples: number,
): Record<Name, Run> {
  const entries = Object.entries<readonly string[]>(commands).map(([name, command]) => ({
    name,
    command,
    runs: [] as Run[],
  }));
  for (let sample = 0; sample < samples; sample++) for (const { command, runs } of entries) runs.push(run(command));
  const summarise = (runs: Run[]): Run => ({
    microseconds: median(runs.map(({ microseconds }) => microseconds)),
    peakBytes: median(runs.map(({ peakBytes }) => peakBytes)),
    stdout: runs[0]?.stdout ?? "",
  });
  return Object.fromEntries(entries.map(({ name, runs }) => [name, summarise(runs)])) as Record<Name, Run>;
}
