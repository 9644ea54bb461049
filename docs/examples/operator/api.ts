import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { Agent, type RequestOptions, request } from "node:https";
import { json } from "node:stream/consumers";
import { KubeConfig } from "@kubernetes/client-node";
import type { AccessCheck, HttpRequest, UserInfo } from "espalier";

export class ApiError extends Error {
  readonly code: number;

  constructor(code: number, reason: string) {
    super(`${code} ${reason}`);
    this.code = code;
  }
}

/**
 * Raw JSON over the client's credentials. Its typed calls rename fields, and would drop
 * the `from` of a NetworkPolicy, which opens it to all.
 */
export class Api {
  readonly config: KubeConfig;
  readonly #agent = new Agent({ keepAlive: true });

  constructor(config: KubeConfig) {
    this.config = config;
  }

  /** Without a file, it finds the cluster as kubectl does. */
  static fromKubeconfig(file?: string): Api {
    const config = new KubeConfig();
    if (file) config.loadFromFile(file);
    else config.loadFromDefault();
    return new Api(config);
  }

  async send<T>({
    method,
    path,
    contentType,
    body,
  }: HttpRequest | (Partial<HttpRequest> & { path: string })): Promise<T> {
    const text = JSON.stringify(body) ?? "";
    // Node frames the body of a DELETE only if it is told the length. Without it the server sees no preconditions.
    const headers = { "content-type": contentType ?? "application/json", "content-length": Buffer.byteLength(text) };
    const options: RequestOptions = { method, headers };
    await this.config.applyToHTTPSOptions(options);
    const url = `${this.config.getCurrentCluster()?.server}${path}`;
    const call = request(url, { ...options, agent: this.#agent, signal: AbortSignal.timeout(60_000) });
    const [response] = (await once(call.end(text), "response")) as [IncomingMessage];
    const { statusCode = 0, statusMessage = "" } = response;
    if (statusCode < 300) return (await json(response)) as T;
    // The server's message can quote the object, so that of a Secret stays out of the log.
    const status = (await json(response).catch(() => ({}))) as { message?: string };
    throw new ApiError(statusCode, (!path.includes("/secrets") && status.message) || statusMessage);
  }

  async authorize(resourceAttributes: AccessCheck, { username: user, groups, uid, extra }: UserInfo): Promise<boolean> {
    const { status } = await this.send<{ status: { allowed: boolean } }>({
      method: "POST",
      path: "/apis/authorization.k8s.io/v1/subjectaccessreviews",
      body: { spec: { user, groups, uid, extra, resourceAttributes } },
    });
    return status.allowed;
  }
}
