import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { benchAdmission } from "./admission.ts";
import { benchCheck } from "./check.ts";
import { engineOf, forest, settle } from "./clusters.ts";
import { benchLimits } from "./limits.ts";
import { benchPlanning } from "./planning.ts";
import { inRepository } from "./processes.ts";
import { benchShapes } from "./shapes.ts";
import { benchWebhook } from "./webhook.ts";

const TREES = 100;
const snapshot = () => JSON.stringify(settle(forest(TREES)));

/** These use the cluster tests' control plane, and like those are not type-checked. */
const onServer = (name: string) => async () => (await import(`./server/${name}.ts`)).bench();

const PARTS: Record<string, () => unknown> = {
  limits: benchLimits,
  admission: () => benchAdmission(engineOf(JSON.parse(snapshot())), TREES),
  planning: () => benchPlanning(snapshot()),
  check: benchCheck,
  shapes: benchShapes,
  webhook: () => benchWebhook(snapshot(), TREES),
  copies: onServer("copies"),
  latency: onServer("latency"),
  policies: onServer("policies"),
  quotas: onServer("quotas"),
};

const [name] = process.argv.slice(2);
if (name === undefined) {
  // A process for each part, so that what the compiler learnt in one does not slow a contender in the next.
  const self = [
    ...process.execArgv,
    inRepository("node_modules/jiti/lib/jiti-cli.mjs"),
    inRepository("packages/testkit/bench/main.ts"),
  ];
  for (const part of Object.keys(PARTS)) execFileSync(process.execPath, [...self, part], { stdio: "inherit" });
} else {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  console.log(`\n## ${name}: Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  await part();
}
