import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { type ConnectOptions, connect, type Replica } from "./connect.ts";
import { type CertificateFiles, followRenewals, readCertificate } from "./server/certificate.ts";
import { routesOf } from "./server/routes.ts";
import { createLog } from "./telemetry/log.ts";

export interface ServeOptions extends ConnectOptions, CertificateFiles {
  /** `127.0.0.1` unless given. */
  readonly host?: string;
  /** 8443 unless given. 0 is any free port. */
  readonly port?: number;
}

export interface Host extends Replica {
  readonly port: number;
}

/** Longer than the API server keeps an idle connection, so that it never sends on one that is closing. */
const KEEP_ALIVE_MILLISECONDS = 120_000;
/** A connection that is still open after this long is only being kept alive: a review has 10 s. */
const DRAIN_MILLISECONDS = 10_000;

/** Starts a controller and its webhook. Resolves once it listens, which is before it is ready. */
export async function serve(options: ServeOptions): Promise<Host> {
  const { host = "127.0.0.1", port = 8443 } = options;
  const log = createLog(options.log ?? process.stdout);
  const certificate = readCertificate(options);
  const replica = await connect(options);
  const server = createServer({ ...certificate, keepAliveTimeout: KEEP_ALIVE_MILLISECONDS }, routesOf(replica));
  server.listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    await replica.close();
    throw error;
  }
  followRenewals(server, options, certificate, log);
  const address = server.address() as AddressInfo;
  log.info({ host, port: address.port }, "listening");
  const untilReady = setInterval(() => {
    if (replica.whyNotReady().length > 0) return;
    clearInterval(untilReady);
    log.info("ready");
  }, 100);

  return {
    ...replica,
    port: address.port,
    async close() {
      log.info("stopping");
      clearInterval(untilReady);
      // Its own writes pass through its webhook, so they end first.
      await replica.stopWriting();
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MILLISECONDS);
      await new Promise((closed) => server.close(closed));
      clearTimeout(cutOff);
      await replica.close();
    },
  };
}
