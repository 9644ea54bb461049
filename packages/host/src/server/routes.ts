import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { Phase } from "@espalier/core";
import type { Replica } from "../connect.ts";

/** Room for an object and its old form, each as large as the API server accepts and with every character escaped. */
const MOST_BODY_BYTES = 40 * 1024 * 1024;

type Served = Pick<Replica, "review" | "whyNotReady" | "metrics">;

type Route = [phase: Phase, webhook: string | undefined];

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
  response.end(text);
}

async function admit(
  replica: Served,
  [phase, webhook]: Route,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== "POST") return sendText(response, 405, "POST an AdmissionReview\n");
  const length = Number(request.headers["content-length"]);
  if (!(length <= MOST_BODY_BYTES))
    return sendText(response, 413, `send a Content-Length of at most ${MOST_BODY_BYTES}\n`);
  const body = await json(request).catch(() => undefined);
  const answer = await replica.review(body, phase, webhook);
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify(answer));
}

export function routesOf(replica: Served): RequestListener {
  return async (request, response) => {
    const [, path, webhook] = /^(\/\w+)(?:\/([\w-]+))?(?:\?|$)/.exec(request.url ?? "") ?? [];
    switch (path) {
      case "/mutate":
        return admit(replica, ["mutating", webhook], request, response);
      case "/validate":
        return admit(replica, ["validating", webhook], request, response);
      case "/healthz":
        return sendText(response, 200, "ok\n");
      case "/readyz": {
        const reasons = replica.whyNotReady();
        return reasons.length > 0
          ? sendText(response, 503, `${reasons.join("\n")}\n`)
          : sendText(response, 200, "ok\n");
      }
      case "/metrics":
        return sendText(response, 200, await replica.metrics());
      default:
        return sendText(response, 404, "not found\n");
    }
  };
}
