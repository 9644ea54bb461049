import assert from "node:assert/strict";
import { namespace, pod, priorityClass, tenant } from "espalier/testkit";
import { ControlPlane } from "../../../host/test/cluster/control-plane.ts";
import { Operator } from "../../../host/test/cluster/operator.ts";
import { times } from "../clusters.ts";
import { duration, figure, median, row, table } from "../measure.ts";

const [ROUNDS, PODS] = [15, 200];
const PLUGINS =
  /^apiserver_admission_controller_admission_duration_seconds_sum\{name="(?:\w+AdmissionWebhook|ValidatingAdmissionPolicy)",operation="CREATE".*\} (.*)$/gm;

/** The seconds that the API server says it has spent on webhooks and policies. */
async function admissionSeconds(plane: ControlPlane): Promise<number> {
  const { text } = await plane.call("GET", "/metrics");
  return [...text.matchAll(PLUGINS)].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

interface Installation {
  readonly plane: ControlPlane;
  readonly operator: Operator;
  readonly tenants: number;
}

async function install(plane: ControlPlane, tenants: number): Promise<Installation> {
  const names = times(tenants, (i) => `n${i}`);
  await plane.postAll([priorityClass("silver", 1), ...names.map((name) => namespace(name, { tenant: name }))]);
  const given = names.map((name) => tenant(name, { priorityClasses: { allowed: ["silver", name] } }));
  const operator = await Operator.install(plane, { given });
  await operator.handedOver(names);
  await operator.quiet();
  return { plane, operator, tenants };
}

/** The mean microseconds for one pod of a round, with one client. */
async function timeRound({ plane, tenants }: Installation, round: number): Promise<number> {
  const before = await admissionSeconds(plane);
  for (let i = 0; i < PODS; i++) {
    const written = pod(`n${(7919 * (round * PODS + i)) % tenants}/a`, { priorityClassName: "silver" });
    const { status, text } = await plane.post(written, "?dryRun=All");
    assert.equal(status, 201, text);
  }
  return (1e6 * ((await admissionSeconds(plane)) - before)) / PODS;
}

/** The two clusters take turns, so that a slow spell of the machine falls on both. */
async function compare(form: string, small: Installation, large: Installation): Promise<void> {
  const [few, many] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await timeRound(small, round));
    many.push(await timeRound(large, round));
  }
  row(form, duration(median(few)), duration(median(many)), `${figure(median(many) / median(few))}x`);
}

export async function bench(): Promise<void> {
  const planes = [await ControlPlane.start()];
  try {
    planes.push(await ControlPlane.start());
    const both = [await install(planes[0], 10), await install(planes[1], 5000)] as const;
    table("The API server's admission time for a pod", "Form", "10 tenants", "5,000 tenants", "Ratio");
    await compare("The policies, and the webhook's second look", ...both);
    for (const { operator } of both) await operator.stop();
    await compare("The policies, with the host down", ...both);
    for (const { plane, operator } of both) {
      await plane.apply(operator.manifests({ flags: ["--webhook-only"] }));
      await plane.must(["delete", "validatingadmissionpolicybindings", "-l", "espalier/format"]);
      await operator.start("--webhook-only");
    }
    await compare("`--webhook-only`", ...both);
  } finally {
    for (const plane of planes) await plane.stop();
  }
}
