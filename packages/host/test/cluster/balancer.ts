import { once } from "node:events";
import { Agent, createServer, request } from "node:https";
import type { ControlPlane } from "./control-plane.ts";

/** Plays a Service: hands each request to the next replica, alive or not. */
export class Balancer {
  url = "";
  replicas = [];
  #turn = 0;
  #server;
  #agent;

  static async start(plane: ControlPlane) {
    const balancer = new Balancer();
    balancer.#agent = new Agent({ keepAlive: true, timeout: 3000, ca: plane.certificate().cert });
    balancer.#server = createServer(plane.certificate(), (...exchange) => balancer.#forward(...exchange));
    balancer.#server.keepAliveTimeout = 0;
    await once(balancer.#server.listen(0, "127.0.0.1"), "listening");
    balancer.url = `https://127.0.0.1:${balancer.#server.address().port}`;
    return balancer;
  }

  #forward(incoming, outgoing) {
    const { port } = this.replicas[this.#turn++ % this.replicas.length];
    const options = { method: incoming.method, headers: incoming.headers, agent: this.#agent };
    const upstream = request(`https://127.0.0.1:${port}${incoming.url}`, options, (answer) => {
      answer.on("error", () => outgoing.destroy());
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    upstream.on("error", () => outgoing.destroy());
    incoming.pipe(upstream);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
    this.#agent.destroy();
  }
}
