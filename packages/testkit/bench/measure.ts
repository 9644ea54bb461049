const SAMPLES = 40;
const SAMPLE_MS = 100;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Work that does `count` operations each time that it runs. */
export interface Batch {
  readonly count: number;
  readonly run: () => unknown;
}

export function over<T>(inputs: readonly T[], operation: (input: T) => unknown): Batch {
  return {
    count: inputs.length,
    run() {
      let kept: unknown;
      for (const input of inputs) kept = operation(input);
      return kept;
    },
  };
}

export function overAsync<T>(inputs: readonly T[], operation: (input: T) => Promise<unknown>): Batch {
  return {
    count: inputs.length,
    async run() {
      for (const input of inputs) await operation(input);
    },
  };
}

export function once(run: () => unknown): Batch {
  return { count: 1, run };
}

async function timeOnce({ count, run }: Batch): Promise<number> {
  const start = performance.now();
  let runs = 0;
  do {
    await run();
    runs++;
  } while (performance.now() - start < SAMPLE_MS);
  return ((performance.now() - start) * 1000) / runs / count;
}

/**
 * Microseconds for one operation of each batch. Samples are taken in turn, so that a slow spell of the machine
 * falls on all alike, and the median counts.
 */
export async function race<Name extends string>(
  batches: Record<Name, Batch>,
  samples = SAMPLES,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Batch>(batches).map(([name, batch]) => ({ name, batch, times: [] as number[] }));
  for (let sample = 0; sample < samples; sample++)
    for (const { batch, times } of entries) times.push(await timeOnce(batch));
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function heapUsed(): number {
  if (!globalThis.gc) throw new Error("run with --expose-gc, as `npm run bench` does");
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function duration(microseconds: number): string {
  if (microseconds < 1000) return `${figure(microseconds)} µs`;
  return microseconds < 1e6 ? `${figure(microseconds / 1000)} ms` : `${figure(microseconds / 1e6)} s`;
}

export function megabytes(bytes: number): string {
  return `${figure(bytes / 1e6)} MB`;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(title: string, ...heads: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...heads);
  row(...heads.map(() => "---"));
}

export function ratio(value: number, unit = "x"): string {
  return `${figure(value)}${unit}`;
}
