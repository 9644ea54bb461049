import { cpus } from "node:os";
import { benchAdmission } from "./admission.ts";
import { benchCheck } from "./check.ts";
import { engineOf, forest, settle } from "./clusters.ts";
import { benchLimits } from "./limits.ts";
import { benchPlanning } from "./planning.ts";
import { benchShapes } from "./shapes.ts";
import { benchWebhook } from "./webhook.ts";

const TREES = 100;
const snapshot = () => JSON.stringify(settle(forest(TREES)));

const PARTS: Record<string, () => unknown> = {
  limits: benchLimits,
  admission: () => benchAdmission(engineOf(JSON.parse(snapshot())), TREES),
  planning: () => benchPlanning(snapshot()),
  check: benchCheck,
  shapes: benchShapes,
  webhook: () => benchWebhook(snapshot(), TREES),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of wanted) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  await part();
}
