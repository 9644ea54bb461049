import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterConfiguration, hierarchy, secret } from "espalier/testkit";
import { ControlPlane, inParallel } from "../../../host/test/cluster/control-plane.ts";
import { Operator } from "../../../host/test/cluster/operator.ts";
import { times } from "../clusters.ts";
import { duration, figure, median, megabytes, row, table } from "../measure.ts";

const [NAMESPACES, SOURCES, ROUNDS] = [500, 10, 3];
const SECRETS = [{ resource: "secrets" }];
const CHILDREN = times(NAMESPACES, (i) => `n${i}`);
const OTHERS = times(NAMESPACES, (i) => `bare${i}`);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return 1000 * (performance.now() - start);
}

/** Resolves once the host says that it has made this many writes of Secrets. */
async function written(operator: Operator, type: string, count: number): Promise<void> {
  const line = new RegExp(`^espalier_writes_total{type="${type}",kind="Secret",outcome="done"} (\\d+)`, "m");
  while (Number(line.exec((await operator.get("/metrics")).text)?.[1] ?? 0) < count) await sleep(200);
}

export async function bench(): Promise<void> {
  const plane = await ControlPlane.start();
  try {
    const tree = hierarchy([...CHILDREN.map((name) => `root/${name}`), ...OTHERS]);
    await plane.postAll(tree.filter(({ kind }) => kind === "Namespace"));
    const given = [clusterConfiguration(SECRETS), ...tree.filter(({ kind }) => kind !== "Namespace")];
    const operator = await Operator.install(plane, { resources: SECRETS, given });
    await operator.handedOver([...CHILDREN, ...OTHERS]);
    await operator.quiet();

    const inEach = (names: string[]) =>
      names.flatMap((name) => times(SOURCES, (i) => secret(`${name}/s${i}`, { token: `${i}` })));
    const [sources, bare] = [inEach(["root"]), inEach(OTHERS)];
    const removeAll = (objects: object[]) =>
      inParallel(objects, async (object: object) => assert.equal((await plane.write("DELETE", object)).status, 200));
    const taken: Record<string, number[]> = { copy: [], revoke: [], create: [], remove: [] };
    let peak = 0;
    for (let round = 0; round < ROUNDS; round++) {
      taken.copy.push(await timed(() => plane.postAll(sources).then(() => written(operator, "create", bare.length))));
      taken.revoke.push(await timed(() => removeAll(sources).then(() => written(operator, "delete", bare.length))));
      peak = Math.max(
        peak,
        1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${operator.process.pid}/status`, "utf8"))?.[1]),
      );
      // The bare client's writes must have the machine to themselves, and meet no webhook: their namespaces are in no tree.
      await operator.stop();
      taken.create.push(await timed(() => plane.postAll(bare)));
      taken.remove.push(await timed(() => removeAll(bare)));
      await operator.start();
      await operator.quiet(2000);
    }

    table("10 Secrets and 500 namespaces", "Work", "The host", "A bare client on 16 connections", "Ratio");
    for (const [work, ours, theirs] of [
      ["Copying", taken.copy, taken.create],
      ["Revoking", taken.revoke, taken.remove],
    ] as const)
      row(work, duration(median(ours)), duration(median(theirs)), `${figure(median(ours) / median(theirs))}x`);
    row("The host's peak memory", megabytes(peak), "", "");
  } finally {
    await plane.stop();
  }
}
