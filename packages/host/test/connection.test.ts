import { once } from "node:events";
import { createServer, get } from "node:http";
import { createEngine, NAMESPACE } from "espalier";
import { expect, onTestFinished, test } from "vitest";
import { connectionTo } from "../src/cluster/connection.ts";

const EXPIRED = JSON.stringify({ type: "ERROR", object: { code: 410, message: "too old" } });

// An error that nothing listens for would end the host. Here it fails the run.
test.each([
  ["an error event", `${EXPIRED}\n`, 410],
  ["half a line", '{"type":"ADD\n', 0],
])("a watch that ends with %s, on a connection that is then cut, ends alone", async (_what, text, code) => {
  const server = createServer((_request, response) => response.write(text)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  let closed: Promise<void>;
  const api = {
    async open({ path, signal }) {
      const call = get({ host: "127.0.0.1", port: server.address().port, path, signal });
      call.on("error", () => {});
      const [response] = await once(call, "response");
      closed = new Promise((resolve) => response.on("close", resolve));
      return response;
    },
  };
  const connection = connectionTo(api, () => createEngine({ packs: [] }));

  const refusal = await new Promise((onEnd) => connection.watch(NAMESPACE, "1", () => {}, onEnd));
  expect(refusal.code).toBe(code);
  server.closeAllConnections();
  await closed;
});
