import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { routesOf } from "../../host/src/server/routes.ts";
import { engineOf } from "./clusters.ts";

// The host's routes on a snapshot, or without one a server that only parses and answers.
const [key = "", cert = "", snapshot] = process.argv.slice(2);

const bare: RequestListener = async (request, response) => {
  const { uid } = ((await json(request)) as { request: { uid: string } }).request;
  const answer = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: { uid, allowed: true } };
  response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
};

const engine = snapshot ? engineOf(JSON.parse(readFileSync(snapshot, "utf8"))) : undefined;
const listener = engine
  ? routesOf({
      review: (body, phase) => engine.review(body, { phase }),
      whyNotReady: () => [],
      metrics: async () => "",
    })
  : bare;
const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, listener);
server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
process.on("disconnect", () => process.exit());
