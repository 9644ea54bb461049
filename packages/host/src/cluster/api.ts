import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import type { HttpRequest, Refusal } from "@espalier/core";
import { Credentials } from "./credentials.ts";

/** The API server itself gives up on a request after a minute. */
const REQUEST_MILLISECONDS = 70_000;

export interface Call extends Partial<HttpRequest> {
  readonly path: string;
  readonly accept?: string;
  readonly signal?: AbortSignal;
  /** A watch may say nothing for long, and the controller sees to that. */
  readonly isWatch?: boolean;
}

export class ApiError extends Error implements Refusal {
  readonly code: number;
  readonly retryAfterMilliseconds: number | undefined;

  constructor(code: number, message: string, retryAfter?: string) {
    super(message);
    this.code = code;
    this.retryAfterMilliseconds = Number(retryAfter) * 1000 || undefined;
  }
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof ApiError) return error;
  // A parser's message quotes its input, which may be a Secret.
  return { code: 0, message: error instanceof SyntaxError ? "the answer is not JSON" : (error as Error).message };
}

/** Nothing if it is longer than that. */
export async function bodyOf(
  response: IncomingMessage,
  mostBytes = Number.POSITIVE_INFINITY,
): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Raw JSON to and from the API server. */
export class Api {
  readonly #credentials: Credentials;

  /** Without a file, it finds the cluster as kubectl does. */
  constructor(kubeconfig?: string) {
    this.#credentials = new Credentials(kubeconfig);
  }

  get server(): string {
    return this.#credentials.server;
  }

  /** The body of a successful answer, as it arrives. Throws an `ApiError` for any other. */
  async open({ method, path, body, contentType, accept, signal, isWatch }: Call): Promise<IncomingMessage> {
    const text = JSON.stringify(body) ?? "";
    const { headers: identity, path: prefix, ...connection } = await this.#credentials.options();
    const headers = {
      accept: accept ?? "application/json",
      "content-type": contentType ?? "application/json",
      // Node frames the body of a DELETE only if it is told the length. Without it the server sees no preconditions.
      "content-length": Buffer.byteLength(text),
      "user-agent": "espalier",
      ...identity,
    };
    const call = request({ method, path: prefix + path, headers, signal, ...connection });
    // Once there is a response, an error shows in reading it.
    call.on("error", () => {});
    if (!isWatch)
      call.setTimeout(REQUEST_MILLISECONDS, () => call.destroy(new Error("the API server does not answer")));
    call.end(text);
    const [response] = (await once(call, "response")) as [IncomingMessage];
    const { statusCode = 0, statusMessage = "" } = response;
    if (statusCode < 300) return response;
    const status = (await json(response).catch(() => undefined)) as { message?: string } | undefined;
    throw new ApiError(statusCode, status?.message ?? statusMessage, response.headers["retry-after"]);
  }

  async send<T>(call: Call): Promise<T> {
    return JSON.parse((await bodyOf(await this.open(call))) ?? "") as T;
  }

  close(): void {
    this.#credentials.close();
  }
}
