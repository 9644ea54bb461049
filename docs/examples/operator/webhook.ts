import type { RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import { apiPath, type Engine, type Phase, type ReviewOptions } from "espalier";

const PHASES = new Map<string, Phase>([
  ["/mutate", "mutating"],
  ["/validate", "validating"],
]);

/** Room for an object and its old form, each as large as the API server accepts. */
const MAX_BODY_BYTES = 8 * 1024 * 1024;

/** By the API path of each synced kind, how many objects the engine holds and the newest version among them. */
function heardBy(engine: Engine): object {
  const synced = engine.watches().filter((kind) => engine.cluster.isSynced(kind));
  const entries = synced.map((kind) => {
    const versions = engine.cluster
      .objects(kind)
      .values()
      .map(({ metadata }) => Number(metadata.resourceVersion));
    const newest = versions.reduce((highest, version) => Math.max(highest, version), 0);
    return [apiPath(engine, kind), { count: versions.length, newest }];
  });
  return Object.fromEntries(entries);
}

export function webhook(
  engine: Engine,
  authorize: ReviewOptions["authorize"],
  isReady: () => boolean,
): RequestListener {
  return async (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const phase = PHASES.get(path);
    if (path === "/healthz") return response.end("ok");
    if (path === "/readyz") return response.writeHead(isReady() ? 200 : 503).end();
    if (path === "/statusz") return response.end(JSON.stringify(heardBy(engine)));
    if (!phase || request.method !== "POST") return response.writeHead(404).end();
    if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES)) return response.writeHead(413).end();

    const body = await json(request).catch(() => undefined);
    const answer = await engine.review(body, { phase, authorize });
    return response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
  };
}
