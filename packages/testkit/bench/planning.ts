import { strictEqual } from "node:assert";
import type { Engine } from "espalier";
import { secret } from "espalier/testkit";
import { engineOf, forest, parsed, settle, times } from "./clusters.ts";
import { type Batch, duration, heapUsed, megabytes, once, over, race, ratio, row, table } from "./measure.ts";

function fullPlan(objects: readonly object[]): Engine {
  const engine = engineOf(objects);
  strictEqual(engine.plan().actions.length, 0);
  return engine;
}

/** Changes one source in each of ten trees, plans what that affects, and changes it back. */
function sourceChanges(engine: Engine): Batch {
  const changes = times(10, (tree) => {
    const stored = engine.cluster.get(secret("any"), "shared-3", `t${tree}`);
    return [
      { object: { ...stored, data: { token: "bmV3" } }, writes: 99 },
      { object: { ...stored }, writes: 0 },
    ];
  });
  return over(changes.flat(), ({ object, writes }) =>
    strictEqual(engine.plan(engine.upsert(object)).actions.length, writes),
  );
}

export async function benchPlanning(snapshot: string): Promise<void> {
  const empty = heapUsed();
  const objects = JSON.parse(snapshot);
  const withObjects = heapUsed();
  const engine = fullPlan(objects);
  const withEngine = heapUsed();
  const time = await race({ parse: once(() => JSON.parse(snapshot)), plan: once(() => fullPlan(objects)) }, 10);

  table(`Planning, with ${objects.length.toLocaleString("en-US")} objects`, "Work", "Cost", "Ratio");
  row(
    `\`createEngine\` and a full \`plan\`, to \`JSON.parse\` (${duration(time.parse)})`,
    duration(time.plan),
    ratio(time.plan / time.parse),
  );
  const [theirs, ours] = [withObjects - empty, withEngine - withObjects];
  row(`The engine's heap, to the objects' (${megabytes(theirs)})`, megabytes(ours), ratio(ours / theirs));

  const ofTrees = (trees: number) => fullPlan(settle(forest(trees)).map(parsed));
  const change = await race({
    small: sourceChanges(ofTrees(10)),
    medium: sourceChanges(engine),
    large: sourceChanges(ofTrees(1000)),
  });
  row("`upsert` of a source and `plan(affected)`, 1,000 namespaces", duration(change.small), "");
  row("The same at 10,000, to 1,000", duration(change.medium), ratio(change.medium / change.small));
  row("The same at 100,000, to 10,000", duration(change.large), ratio(change.large / change.medium));
}
