import { Agent, type RequestOptions } from "node:https";
import { createSecureContext } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { isDeepStrictEqual } from "node:util";
// Only the credentials come from the client. Its typed calls rename fields, and drop the `from` of a NetworkPolicy.
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";

/** Working them out reads files and costs as much as a request. A token is renewed long before it expires. */
const FRESH_MILLISECONDS = 1000;

/** Where the API server is, and how to be let in. */
export class Credentials {
  readonly #config = new KubeConfig();
  #latest: { readonly at: number; readonly options: Promise<RequestOptions> } | undefined;
  #pool: { readonly tls: object; readonly agent: Agent } | undefined;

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
    return this.#config.getCurrentCluster()?.server ?? "";
  }

  /** What every request starts from. Its `path` is what comes before the API's own paths. */
  options(): Promise<RequestOptions> {
    const at = performance.now();
    if (!this.#latest || at - this.#latest.at > FRESH_MILLISECONDS) this.#latest = { at, options: this.#read() };
    return this.#latest.options;
  }

  close(): void {
    this.#pool?.agent.destroy();
  }

  async #read(): Promise<RequestOptions> {
    const url = new URL(this.server);
    const options: RequestOptions = { hostname: urlToHttpOptions(url).hostname, port: url.port, headers: {} };
    await this.#config.applyToHTTPSOptions(options);
    options.path = url.pathname.replace(/\/$/, "");
    if (this.#config.getCurrentCluster()?.proxyUrl) return options;

    // Given with each request, the certificates would be turned into the name of its pool every time.
    const { ca, cert, key, pfx, passphrase, ...others } = options;
    const tls = { ca, cert, key, pfx, passphrase };
    if (!this.#pool || !isDeepStrictEqual(this.#pool.tls, tls))
      this.#pool = {
        tls,
        agent: new Agent({ keepAlive: true, timeout: 30_000, secureContext: createSecureContext(tls) }),
      };
    return { ...others, agent: this.#pool.agent };
  }
}
