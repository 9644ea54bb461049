import assert from "node:assert/strict";
import { hierarchy, object, pod, quota } from "espalier/testkit";
import { ControlPlane, eventually, inParallel } from "../../../host/test/cluster/control-plane.ts";
import { Operator } from "../../../host/test/cluster/operator.ts";
import { figure, median, row, table } from "../measure.ts";

const NAMESPACES = 1000;
const ROUNDS = 5;
const HARD = { pods: "100000" };

const namesOf = (root: string) => Array.from({ length: NAMESPACES }, (_, i) => `${root}-${i}`);

/** Creates a second, with a pod for each namespace. */
async function rateIn(plane: ControlPlane, names: readonly string[], round: number): Promise<number> {
  const start = performance.now();
  await inParallel(names, async (name: string) => {
    const { status, text } = await plane.post(pod(`${name}/p${round}`));
    assert.equal(status, 201, text);
  });
  return (1000 * names.length) / (performance.now() - start);
}

export async function bench(): Promise<void> {
  const plane = await ControlPlane.start();
  try {
    const [plain, shared] = [namesOf("plain"), namesOf("shared")];
    const tree = hierarchy([...plain, ...shared.map((name) => `shared/${name}`)]);
    const quotas = plain.map((name) => object("v1", "ResourceQuota", `${name}/q`, { spec: { hard: HARD } }));
    await plane.postAll(tree.filter(({ kind }) => kind === "Namespace"));
    await plane.postAll(quotas);
    const operator = await Operator.install(plane);
    await plane.postAll([...tree.filter(({ kind }) => kind !== "Namespace"), quota("shared/q", HARD)]);
    await eventually(async () => assert((await plane.get("hrq", "shared/q")).status.ledger), 300_000);
    await operator.quiet();

    const rates: Record<"plain" | "shared", number[]> = { plain: [], shared: [] };
    // The first round gives each namespace its entry in the ledger, and does not count.
    for (let round = 0; round <= ROUNDS; round++) {
      rates.plain.push(await rateIn(plane, plain, round));
      rates.shared.push(await rateIn(plane, shared, round));
    }
    const { used } = (await plane.get("hrq", "shared/q")).status;
    assert.equal(used.pods, `${ROUNDS + 1}k`);
    const [ofPlain, ofShared] = [median(rates.plain.slice(1)), median(rates.shared.slice(1))];
    table("Pods made by 16 clients in 1,000 namespaces", "Under", "A second", "Ratio");
    row("A ResourceQuota each", figure(ofPlain), "");
    row("One hierarchical quota", figure(ofShared), `${figure(ofShared / ofPlain)}x`);
  } finally {
    await plane.stop();
  }
}
