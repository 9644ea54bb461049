import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { parseArgs } from "node:util";
import { createEngine } from "espalier";
import { Api } from "./api.ts";
import { Controller } from "./controller.ts";
import options from "./espalier.config.ts";
import { Mirror } from "./mirror.ts";
import { webhook } from "./webhook.ts";

const { values: flags } = parseArgs({
  options: {
    host: { type: "string", default: "127.0.0.1" },
    port: { type: "string", default: "8443" },
    "tls-cert": { type: "string", default: "/tls/tls.crt" },
    "tls-key": { type: "string", default: "/tls/tls.key" },
    "dry-run": { type: "boolean", default: false },
    "webhook-only": { type: "boolean", default: false },
  },
});

const api = Api.fromKubeconfig();
const engine = createEngine(options);

// Once ready, always ready: a kind that is being listed again must not take the whole webhook out of its Service.
let ready = false;
const controller = new Controller(api, engine, { dryRun: flags["dry-run"], inStep: () => mirror.inStep });
const mirror: Mirror = new Mirror(api, engine, (keys) => {
  ready ||= mirror.inStep;
  if (!flags["webhook-only"]) controller.enqueue(keys);
});

const certificate = () => ({ cert: readFileSync(flags["tls-cert"]), key: readFileSync(flags["tls-key"]) });
const server = createServer(
  certificate(),
  webhook(engine, api.authorize.bind(api), () => ready),
);
// Longer than the API server keeps an idle connection, so that it never sends on one that is closing.
server.keepAliveTimeout = 120_000;
server.listen(Number(flags.port), flags.host);
setInterval(() => server.setSecureContext(certificate()), 60_000);
mirror.start();
controller.start();

for (const signal of ["SIGTERM", "SIGINT"]) {
  process.once(signal, async () => {
    await controller.stop();
    await new Promise((closed) => server.close(closed));
    mirror.stop();
    process.exit(0);
  });
}
