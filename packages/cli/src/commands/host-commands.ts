import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { createEngine } from "@espalier/core";
import type { InstallationOptions, ServeOptions } from "@espalier/host";
import { InputError, readBytes } from "@espalier/testkit/helpers";
import { type InputFlags, openWhole } from "./open.ts";
import type { Session } from "./session.ts";

// The host is loaded only here, so that the other commands do not wait for its libraries.

type ManifestsFlags = InputFlags &
  Omit<InstallationOptions, "ca"> & { caFile?: string; certManager?: boolean; publicCa?: boolean };

function authorityOf({ caFile, certManager, publicCa }: ManifestsFlags): InstallationOptions["ca"] {
  if (certManager) return "cert-manager";
  if (publicCa) return "public";
  if (caFile === undefined) {
    const cause = "webhooks that the API server does not trust would refuse every write";
    throw new InputError({ message: `${cause}; give --ca-file FILE, --cert-manager, or --public-ca` });
  }
  const bytes = Buffer.from(readBytes(caFile));
  if (!bytes.includes("-----BEGIN CERTIFICATE-----"))
    throw new InputError({ file: caFile, message: "expected a certificate in PEM" });
  if (bytes.includes("PRIVATE KEY-----"))
    throw new InputError({ file: caFile, message: "it holds a private key, which would be published" });
  return bytes;
}

export async function manifestsCommand(
  session: Session,
  paths: readonly string[],
  flags: ManifestsFlags,
): Promise<void> {
  const { repository } = await openWhole(session, paths, { ...flags, namespace: undefined });
  const engine = createEngine({ ...repository.options.engine, objects: repository.objects });
  // A skipped entry would silently get no rights and no webhook.
  const skipped = engine.plan([""]).conditions.filter(({ target }) => target.kind === "HNCConfiguration");
  if (skipped.length > 0) {
    throw new InputError(
      ...skipped.map(({ target, path, message }) => ({ ...repository.placeOf(target, path), message })),
    );
  }
  const ca = authorityOf(flags);
  if (flags.url !== undefined && !(flags.url.startsWith("https://") && URL.canParse(flags.url)))
    throw new InputError({ message: "--url must be an https address" });
  const account = `system:serviceaccount:${flags.namespace}:${flags.serviceAccount}`;
  const { trustedUsers = [] } = repository.options.engine;
  if (trustedUsers.length > 0 && !trustedUsers.includes(account)) {
    const message = `trustedUsers lacks "${account}", so the webhook would refuse that account's copies`;
    session.tell("warning", { file: flags.config || undefined, message });
  }
  const { installationManifests } = await import("@espalier/host");
  session.print(installationManifests(engine, { ...flags, ca }));
}

type ServeFlags = Omit<ServeOptions, "config"> & { config?: string | false };

export async function serveCommand(session: Session, flags: ServeFlags): Promise<void> {
  // Left to itself on a large machine, V8 lets the heap grow to several times what is in use.
  setFlagsFromString("--heap-growing-percent=20");
  setFlagsFromString("--semi-space-growth-factor=1");
  const config = await session.engineOptions(flags);
  const { serve } = await import("@espalier/host");
  const host = await serve({ ...flags, config, log: { write: (line) => session.print(line) } });
  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  await host.close();
}
