import { readdirSync, readFileSync } from "node:fs";
import { createEngine, describeTarget } from "espalier";
import { standardPacks } from "espalier/rules";
import { MemoryCluster, pod, readManifests, secret } from "espalier/testkit";

// The engine does no I/O, so reading the manifests is the host's job.
const acme = new URL("acme/", import.meta.url);
const files = readdirSync(acme, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".yaml"));
const manifests = files.flatMap((name) => readManifests(readFileSync(new URL(name, acme))));
const settled = new MemoryCluster({ objects: manifests.map(({ object }) => object) });

const engine = createEngine({ packs: standardPacks(), objects: settled.list() });

console.log("A denial: a pod in reporting asks for the class critical.");
const denied = engine.admit({
  operation: "CREATE",
  object: pod("reporting/export", { priorityClassName: "critical" }),
});
for (const { message } of denied.violations) console.log(`  ${denied.code} ${message}`);

console.log("\nA patch: a pod in checkout names no class, and gets its tenant's default.");
const patched = engine.admit({ operation: "CREATE", object: pod("checkout/worker") });
for (const operation of patched.patch) console.log(`  ${JSON.stringify(operation)}`);

console.log("\nA plan: payments and web each get a new Secret, and only payments shares it.");
const affected = [secret("payments/tls"), secret("web/tls")].flatMap((object) => engine.upsert(object));
for (const { type, target, reason } of engine.plan(affected).actions) {
  console.log(`  ${type} ${describeTarget(target)} (${reason})`);
}
