import { deepStrictEqual, strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describeTarget, type Target } from "espalier";
import { duration, megabytes, ratio, row, table } from "./measure.ts";
import { ESPALIER, inRepository, type Run, raceCommands, run, SCRATCH } from "./processes.ts";

function generate(workloads: number): { folder: string; violations: number } {
  const folder = join(SCRATCH, `manifests-${workloads}`);
  const sizes = ["--workloads", `${workloads}`, "--files", `${workloads / 10}`];
  const { stdout } = run([
    process.execPath,
    inRepository("packages/testkit/bench/gen-manifests.mjs"),
    folder,
    ...sizes,
  ]);
  return { folder, violations: JSON.parse(stdout).violations };
}

function check(folder: string, input: string): string[] {
  return [...ESPALIER, "check", join(folder, input), "--cluster", join(folder, "cluster.json"), "--format", "json"];
}

function refusedByEspalier({ stdout }: Run): string[] {
  return JSON.parse(stdout)
    .findings.map(({ target }: { target: Target }) => describeTarget(target))
    .sort();
}

function refusedByConftest({ stdout }: Run): string[] {
  return JSON.parse(stdout)[0]
    .failures.map(({ msg }: { msg: string }) => msg.split(":")[0])
    .sort();
}

export function benchCheck(): void {
  if (spawnSync("conftest", ["--version"]).error) {
    throw new Error(
      "conftest is not on the PATH; install it with `micromamba create -p .tools -c conda-forge conftest`",
    );
  }
  const [small, large] = [generate(10_000), generate(100_000)];
  const policy = [
    "--policy",
    inRepository("packages/testkit/bench/policy.rego"),
    "--data",
    join(small.folder, "data.json"),
  ];

  table("`espalier check`", "Work", "Cost", "Ratio");
  for (const [layout, input] of [
    ["in many files", "manifests"],
    ["in one file", "all.yaml"],
  ] as const) {
    const conftest = ["conftest", "test", "--combine", "--output", "json", ...policy, join(small.folder, input)];
    const { ours, theirs, tenfold } = raceCommands(
      { ours: check(small.folder, input), theirs: conftest, tenfold: check(large.folder, input) },
      3,
    );
    deepStrictEqual(refusedByEspalier(ours), refusedByConftest(theirs));
    strictEqual(refusedByEspalier(ours).length, small.violations);
    strictEqual(refusedByEspalier(tenfold).length, large.violations);
    row(
      `10,000 manifests ${layout}, to conftest (${duration(theirs.microseconds)})`,
      duration(ours.microseconds),
      ratio(ours.microseconds / theirs.microseconds),
    );
    row(
      `Its peak memory, to conftest's (${megabytes(theirs.peakBytes)})`,
      megabytes(ours.peakBytes),
      ratio(ours.peakBytes / theirs.peakBytes),
    );
    row(
      `100,000 manifests ${layout}, to 10,000`,
      duration(tenfold.microseconds),
      ratio(tenfold.microseconds / ours.microseconds),
    );
  }

  const { acme, bare } = raceCommands(
    { acme: [...ESPALIER, "check", inRepository("docs/examples/acme")], bare: [process.execPath, "-e", ""] },
    21,
  );
  const over = (acme.microseconds - bare.microseconds) / 1000;
  row(
    `The acme example, over bare Node (${duration(bare.microseconds)})`,
    duration(acme.microseconds),
    ratio(over, " ms"),
  );
}
