import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { clusterConfiguration, hierarchy, namespace, pod, secret, tenant } from "espalier/testkit";
import { ControlPlane, eventually } from "../../../host/test/cluster/control-plane.ts";
import { Operator } from "../../../host/test/cluster/operator.ts";
import { times } from "../clusters.ts";
import { duration, figure, row, table } from "../measure.ts";

const SECRETS = [{ resource: "secrets" }];
const REVIEW = JSON.stringify({
  request: { uid: "1", operation: "CREATE", object: pod("shop/a", { priorityClassName: "gold" }) },
});

/** The microseconds that each review took, sent one at a time while the work lasted, the slowest last. */
async function reviewsDuring(operator: Operator, work: () => Promise<unknown>): Promise<number[]> {
  const agent = new Agent({ keepAlive: true, ca: readFileSync(operator.plane.file("tls.crt")) });
  const latencies: number[] = [];
  let isOver = false;
  const working = work().finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const start = performance.now();
    const call = request({ host: "127.0.0.1", port: operator.port, agent, method: "POST", path: "/validate" });
    const [response] = await once(call.end(REVIEW), "response");
    await once(response.resume(), "end");
    latencies.push(1000 * (performance.now() - start));
    await sleep(2);
  }
  await working;
  agent.destroy();
  // The first one makes the connection.
  return latencies.slice(1).sort((a, b) => a - b);
}

export async function bench(): Promise<void> {
  const plane = await ControlPlane.start();
  try {
    const tree = hierarchy([...times(300, (i) => `root/n${i}`), "large"]);
    await plane.postAll([namespace("shop", { tenant: "shop" }), ...tree.filter(({ kind }) => kind === "Namespace")]);
    await plane.postAll(times(40, (i) => secret(`root/s${i}`, { token: `${i}` })));
    const given = [
      clusterConfiguration([]),
      tenant("shop", { priorityClasses: { allowed: ["gold"] } }),
      ...tree.filter(({ kind }) => kind !== "Namespace"),
    ];
    const operator = await Operator.install(plane, { resources: SECRETS, given });
    await operator.quiet();
    const configure = (resources: object[]) =>
      plane.write("PATCH", clusterConfiguration([]), "", { spec: { resources } });
    const untilHeld = (count: number) =>
      eventually(async () => {
        const held = (await operator.watches()).find(({ path }) => path.endsWith("/secrets"))?.objects ?? 0;
        if (held < count) throw new Error(`only ${held} Secrets`);
      }, 300_000);

    const idle = await reviewsDuring(operator, () => sleep(10_000));
    // With the API server at work on two cores, even an idle host waits for its turn.
    const bare = times(12_000, (i) => secret(`kube-system/s${i}`));
    const beside = await reviewsDuring(operator, () => plane.postAll(bare));
    await plane.call("DELETE", "/api/v1/namespaces/kube-system/secrets");
    const copying = await reviewsDuring(operator, () => configure(SECRETS).then(() => untilHeld(12_040)));
    await configure([]);
    await plane.postAll(times(500, (i) => secret(`large/s${i}`, { bulk: "x".repeat(375_000) })));
    const listing = await reviewsDuring(operator, () => configure(SECRETS).then(() => untilHeld(12_540)));

    const p99 = (latencies: number[]) => latencies[Math.floor(0.99 * latencies.length)];
    table("The webhook while the host is at work", "While", "p99", "To idle", "Longest");
    const rows = {
      Idle: idle,
      "Another client makes 12,000 Secrets": beside,
      "It makes 12,000 copies": copying,
      "It lists 250 MB of Secrets": listing,
    };
    for (const [work, latencies] of Object.entries(rows))
      row(work, duration(p99(latencies)), `${figure(p99(latencies) / p99(idle))}x`, duration(latencies.at(-1)));
  } finally {
    await plane.stop();
  }
}
