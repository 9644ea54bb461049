import type { RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import type { Engine, Phase, ReviewOptions } from "espalier";

const PHASES = new Map<string, Phase>([
  ["/mutate", "mutating"],
  ["/validate", "validating"],
]);

/** Room for an object and its old form, each as large as the API server accepts. */
const MAX_BODY_BYTES = 8 * 1024 * 1024;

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
    if (!phase || request.method !== "POST") return response.writeHead(404).end();
    if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES)) return response.writeHead(413).end();

    const body = await json(request).catch(() => undefined);
    const answer = await engine.review(body, { phase, authorize });
    return response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
  };
}
