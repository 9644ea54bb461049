import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { Agent, type RequestOptions, request } from "node:https";
import { json } from "node:stream/consumers";
import type { HttpRequest, Refusal } from "@espalier/core";
// Only the credentials come from the client. Its typed calls rename fields, and drop the `from` of a NetworkPolicy.
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";

/** The API server itself gives up on a request after a minute. */
export const REQUEST_MILLISECONDS = 70_000;

export interface Call extends Partial<HttpRequest> {
  readonly path: string;
  readonly accept?: string;
  readonly signal?: AbortSignal;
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

/** Raw JSON to and from the API server. */
export class Api {
  readonly #config = new KubeConfig();
  readonly #agent = new Agent({ keepAlive: true, timeout: 30_000 });

  /** Without a file, it finds the cluster as kubectl does. */
  constructor(kubeconfig?: string) {
    const source = kubeconfig ?? process.env.KUBECONFIG ?? "~/.kube/config";
    try {
      if (kubeconfig) this.#config.loadFromFile(kubeconfig);
      else this.#config.loadFromDefault();
    } catch (error) {
      // The further lines quote the file, which holds credentials.
      throw new Error(`${source}: cannot read this kubeconfig: ${(error as Error).message.split("\n")[0]}`);
    }
    if (!this.server.startsWith("https:"))
      throw new Error(`${source}: its current context names no cluster with an https address, and this is no pod`);
  }

  get server(): string {
    return this.#config.getCurrentCluster()?.server.replace(/\/$/, "") ?? "";
  }

  /** The body of a successful answer, as it arrives. Throws an `ApiError` for any other. */
  async open({ method, path, body, contentType, accept, signal }: Call): Promise<IncomingMessage> {
    const text = JSON.stringify(body) ?? "";
    const headers = {
      accept: accept ?? "application/json",
      "content-type": contentType ?? "application/json",
      // Node frames the body of a DELETE only if it is told the length. Without it the server sees no preconditions.
      "content-length": Buffer.byteLength(text),
      "user-agent": "espalier",
    };
    const options: RequestOptions = { method, headers, signal };
    await this.#config.applyToHTTPSOptions(options);
    if (!this.#config.getCurrentCluster()?.proxyUrl) options.agent = this.#agent;
    const call = request(this.server + path, options);
    // Once there is a response, an error shows in reading it.
    call.on("error", () => {});
    call.end(text);
    const [response] = (await once(call, "response")) as [IncomingMessage];
    const { statusCode = 0, statusMessage = "" } = response;
    if (statusCode < 300) return response;
    const status = (await json(response).catch(() => undefined)) as { message?: string } | undefined;
    throw new ApiError(statusCode, status?.message ?? statusMessage, response.headers["retry-after"]);
  }

  async send<T>(call: Call): Promise<T> {
    const response = await this.open({ signal: AbortSignal.timeout(REQUEST_MILLISECONDS), ...call });
    return (await json(response)) as T;
  }

  close(): void {
    this.#agent.destroy();
  }
}
