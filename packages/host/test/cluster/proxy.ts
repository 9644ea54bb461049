import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, createServer, request } from "node:https";
import type { ControlPlane } from "./control-plane.ts";

/** Stands between a host and the API server, and makes watches late or silent, and requests fail. */
export class FaultyProxy {
  url = "";
  /** By resource, how many milliseconds late its watch is. */
  lag = {};
  /** Gives `[status, headers]` for a request that is to be refused. */
  refuse = (_resource, _isWatch) => undefined;
  #watches = new Set();
  #server;
  #agent;

  static async start(plane: ControlPlane) {
    const proxy = new FaultyProxy();
    proxy.#agent = new Agent({ keepAlive: true, ca: readFileSync(plane.file("tls.crt")) });
    proxy.#server = createServer(plane.certificate(), (...exchange) => proxy.#forward(plane.url, ...exchange));
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    proxy.url = `https://127.0.0.1:${proxy.#server.address().port}`;
    return proxy;
  }

  #forward(server, incoming, outgoing) {
    const url = new URL(incoming.url, server);
    const resource = url.pathname.split("/").at(-1);
    const isWatch = url.searchParams.has("watch");
    const refusal = this.refuse(resource, isWatch);
    if (refusal) return outgoing.writeHead(...refusal).end("{}");

    const watch = { resource, outgoing, isSilent: false };
    const options = { method: incoming.method, headers: incoming.headers, agent: this.#agent };
    const upstream = request(url, options, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (!isWatch) return answer.pipe(outgoing);
      this.#watches.add(watch);
      let delivered = Promise.resolve();
      const deliver = (send) => {
        const due = new Promise((resolve) => setTimeout(resolve, this.lag[resource] ?? 0));
        delivered = Promise.all([delivered, due]).then(() => watch.isSilent || send());
      };
      answer.on("data", (chunk) => deliver(() => outgoing.write(chunk)));
      answer.on("end", () => deliver(() => outgoing.end()));
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => {
      this.#watches.delete(watch);
      if (!outgoing.writableFinished) upstream.destroy();
    });
    incoming.pipe(upstream);
  }

  /** The open watches of a resource stay open, and never say anything again. */
  silence(resource) {
    for (const watch of this.#watches) watch.isSilent ||= watch.resource === resource;
  }

  cut(resource) {
    for (const watch of this.#watches) if (watch.resource === resource) watch.outgoing.destroy();
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
    this.#agent.destroy();
  }
}
