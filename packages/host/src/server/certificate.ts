import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Server } from "node:https";
import type { Logger } from "pino";

const RELOAD_MILLISECONDS = 5000;

export interface CertificateFiles {
  readonly tlsCert: string;
  readonly tlsKey: string;
}

export interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** Throws unless the two files make a pair, as they do not halfway through a renewal. */
export function readCertificate({ tlsCert, tlsKey }: CertificateFiles): Certificate {
  try {
    const cert = readFileSync(tlsCert, "utf8");
    const key = readFileSync(tlsKey, "utf8");
    if (!new X509Certificate(cert).checkPrivateKey(createPrivateKey(key)))
      throw new Error("the key is another certificate's");
    return { cert, key };
  } catch (error) {
    throw new Error(`${tlsCert} and ${tlsKey} are no certificate and key: ${(error as Error).message}`);
  }
}

/** Serves a renewed certificate once it is whole, and the last good one until then. */
export function followRenewals(server: Server, files: CertificateFiles, first: Certificate, log: Logger): void {
  let served = first;
  let lastFault = "";
  const timer = setInterval(() => {
    try {
      const read = readCertificate(files);
      if (read.cert !== served.cert) {
        server.setSecureContext(read);
        log.info("serving a renewed certificate");
      }
      served = read;
      lastFault = "";
    } catch (error) {
      const fault = (error as Error).message;
      if (fault !== lastFault) log.warn(`keeping the last good certificate: ${fault}`);
      lastFault = fault;
    }
  }, RELOAD_MILLISECONDS);
  server.once("close", () => clearInterval(timer));
}
