import { strictEqual } from "node:assert";
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { podReviews } from "./admission.ts";
import { times } from "./clusters.ts";
import { duration, figure, median, row, table } from "./measure.ts";
import { inRepository, SCRATCH } from "./processes.ts";

const CONNECTIONS = 16;
const REQUESTS = 20_000;

async function load(port: number, agent: Agent, bodies: readonly Buffer[]): Promise<{ rate: number; p99: number }> {
  const latencies: number[] = [];
  const start = performance.now();
  let sent = 0;
  const client = async () => {
    while (sent < REQUESTS) {
      const asked = performance.now();
      const call = request({ host: "127.0.0.1", port, agent, method: "POST", path: "/validate" });
      const [response] = await once(call.end(bodies[sent++ % bodies.length]), "response");
      strictEqual(response.statusCode, 200);
      await once(response.resume(), "end");
      latencies.push((performance.now() - asked) * 1000);
    }
  };
  await Promise.all(times(CONNECTIONS, client));
  const rate = (REQUESTS * 1000) / (performance.now() - start);
  return { rate, p99: latencies.sort((a, b) => a - b)[Math.floor(REQUESTS * 0.99)] ?? 0 };
}

export async function benchWebhook(snapshot: string, trees: number): Promise<void> {
  const [key, cert, objects] = ["tls.key", "tls.crt", "snapshot.json"].map((name) => join(SCRATCH, name)) as [
    string,
    string,
    string,
  ];
  const subject = ["-subj", "/CN=bench", "-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject], {
    stdio: "pipe",
  });
  writeFileSync(objects, snapshot);
  const agent = new Agent({ keepAlive: true, ca: readFileSync(cert) });
  const bodies = podReviews(trees).map((body) => Buffer.from(JSON.stringify(body)));

  const start = async (name: string, ...args: string[]) => {
    const server = fork(inRepository("node_modules/jiti/lib/jiti-cli.mjs"), [
      inRepository("packages/testkit/bench/webhook-server.ts"),
      key,
      cert,
      ...args,
    ]);
    const [{ port }] = await once(server, "message");
    return { name, server, port, runs: [] as { rate: number; p99: number }[] };
  };
  const contenders = [await start("The host", objects), await start("A server that only parses and answers")];
  for (let sample = 0; sample < 5; sample++)
    for (const { port, runs } of contenders) runs.push(await load(port, agent, bodies));

  table(`Under load, over HTTPS on ${CONNECTIONS} connections`, "Server", "Requests a second", "p99");
  for (const { name, server, runs } of contenders) {
    row(name, figure(median(runs.map(({ rate }) => rate))), duration(median(runs.map(({ p99 }) => p99))));
    server.disconnect();
  }
  agent.destroy();
}
