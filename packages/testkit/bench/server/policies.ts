import assert from "node:assert/strict";
import { namespace, pod, priorityClass, tenant } from "espalier/testkit";
import { ControlPlane } from "../../../host/test/cluster/control-plane.ts";
import { Operator } from "../../../host/test/cluster/operator.ts";
import { times } from "../clusters.ts";
import { duration, figure, median, row, table } from "../measure.ts";

const SIZES = [10, 5000];
const [ROUNDS, PODS] = [7, 200];
const PLUGINS =
  /^apiserver_admission_controller_admission_duration_seconds_sum\{name="(?:\w+AdmissionWebhook|ValidatingAdmissionPolicy)",operation="CREATE".*\} (.*)$/gm;

/** The seconds that the API server says it has spent on webhooks and policies. */
async function admissionSeconds(plane: ControlPlane): Promise<number> {
  const { text } = await plane.call("GET", "/metrics");
  return [...text.matchAll(PLUGINS)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

/** The median microseconds for one pod, with one client. */
async function admissionTime(plane: ControlPlane, tenants: number): Promise<number> {
  const rounds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await admissionSeconds(plane);
    for (let i = 0; i < PODS; i++) {
      const written = pod(`n${(7919 * (round * PODS + i)) % tenants}/a`, { priorityClassName: "silver" });
      const { status, text } = await plane.post(written, "?dryRun=All");
      assert.equal(status, 201, text);
    }
    rounds.push((1e6 * ((await admissionSeconds(plane)) - before)) / PODS);
  }
  return median(rounds);
}

async function timesAt(tenants: number): Promise<number[]> {
  const plane = await ControlPlane.start();
  try {
    const names = times(tenants, (i) => `n${i}`);
    await plane.postAll([priorityClass("silver", 1), ...names.map((name) => namespace(name, { tenant: name }))]);
    const given = names.map((name) => tenant(name, { priorityClasses: { allowed: ["silver", name] } }));
    const operator = await Operator.install(plane, { given });
    await operator.handedOver(names);
    await operator.quiet();
    const withRecheck = await admissionTime(plane, tenants);
    await operator.stop();
    const hostDown = await admissionTime(plane, tenants);
    await plane.apply(operator.manifests({ flags: ["--webhook-only"] }));
    await plane.must(["delete", "validatingadmissionpolicybindings", "-l", "espalier/format"]);
    await operator.start("--webhook-only");
    return [withRecheck, hostDown, await admissionTime(plane, tenants)];
  } finally {
    await plane.stop();
  }
}

export async function bench(): Promise<void> {
  const results: number[][] = [];
  for (const tenants of SIZES) results.push(await timesAt(tenants));
  const [few = [], many = []] = results;
  table("The API server's admission time for a pod", "Form", "10 tenants", "5,000 tenants", "Ratio");
  for (const [i, form] of [
    "The policies, and the webhook's second look",
    "The policies, with the host down",
    "`--webhook-only`",
  ].entries())
    row(form, duration(few[i]), duration(many[i]), `${figure(many[i] / few[i])}x`);
}
