import { relative, sep } from "node:path";
import type { EngineOptions } from "@espalier/core";
import { InputError } from "@espalier/testkit/helpers";
import { checkoutOf, isCheckout } from "../input/checkout.ts";
import { type InputOptions, type Inputs, readInputs } from "../input/inputs.ts";
import type { KustomizeOptions } from "../input/kustomize.ts";
import { readLiveCluster } from "../input/live.ts";
import { ambiguitiesIn } from "../repository/alternatives.ts";
import { type Repository, repositoryOf } from "../repository/repository.ts";
import type { Session } from "./session.ts";

type Paths = readonly string[];

/** The options of every command that reads manifests. */
export interface InputFlags extends KustomizeOptions {
  readonly cluster?: Paths;
  readonly live?: boolean;
  readonly base?: Paths;
  readonly namespace?: string;
  readonly config?: string | false;
  readonly ignore?: Paths;
}

export interface Opened extends Omit<Inputs, "definitions"> {
  readonly repository: Repository;
  /** The manifests of `--base`, over the same existing objects. */
  readonly base?: { readonly repository: Repository } & Pick<Inputs, "notices" | "faults">;
}

export function requireInput(paths: Paths, { cluster, live }: InputFlags): void {
  if (paths.length === 0 && !cluster?.length && !live)
    throw new InputError({ message: "give a PATH, - for standard input, --cluster FILE or --live" });
}

/** Reads one group of paths. It throws only if nothing at all can be used. */
export async function readGroup(session: Session, paths: Paths, options: InputOptions): Promise<Inputs> {
  const inputs = await readInputs(paths, { ...options, onProgress: session.progress.of("Reading files") });
  if (inputs.definitions.length > 0 || paths.length === 0 || options.mayBeEmpty) return inputs;
  for (const notice of inputs.notices) session.tell("warning", notice);
  throw new InputError(
    ...(inputs.faults.length > 0 ? inputs.faults : [{ message: `found no Kubernetes object in ${paths.join(", ")}` }]),
  );
}

export function refuseFaults(...groups: readonly (Pick<Inputs, "faults"> | undefined)[]): void {
  const faults = groups.flatMap((group) => group?.faults ?? []);
  if (faults.length > 0) throw new InputError(...faults);
}

/** The manifests in `paths` over the existing objects. With `isAudit`, a live cluster gives its judged kinds too. */
export async function open(
  session: Session,
  paths: Paths,
  flags: InputFlags,
  engine: EngineOptions,
  { isAudit = false, needsJournal = false },
): Promise<Opened> {
  const { cluster = [], base, namespace = "default", ignore = [] } = flags;
  if ([...paths, ...cluster, ...(base ?? [])].filter((path) => path === "-").length > 1)
    throw new InputError({ message: "standard input can be read only once" });
  const dump = await readGroup(session, cluster, flags);
  const desired = await readGroup(session, paths, { ...flags, ignore: [...ignore, ...nestedCheckouts(base ?? [])] });
  // Without all that exists, any verdict may be wrong.
  if (dump.faults.length > 0) refuseFaults(desired, dump);
  // A pull request may well be the one that adds the first manifest.
  const old = base && (await readGroup(session, base, { ...flags, mayBeEmpty: true }));

  const existing = [...(flags.live ? await readLiveCluster(engine, isAudit) : []), ...dump.definitions];
  const options = { engine, namespace, needsJournal, onProgress: session.progress.of("Settling, writes so far") };
  return {
    repository: repositoryOf(desired.definitions, existing, options),
    base: old && { ...old, repository: repositoryOf(old.definitions, existing, options) },
    notices: [...desired.notices, ...dump.notices],
    faults: desired.faults,
    skipped: desired.skipped + dump.skipped,
  };
}

/** CI often checks the base out inside the working folder, where it is no part of the manifests. */
function nestedCheckouts(base: Paths): string[] {
  const folders = base
    .map(checkoutOf)
    .filter(isCheckout)
    .map((folder) => relative(".", folder));
  return folders
    .filter((folder) => folder !== "" && !folder.startsWith(".."))
    .map((folder) => `${folder.replaceAll(sep, "/")}/**`);
}

/** For a command whose answer would mislead if some of the input were missing. */
export async function openWhole(
  session: Session,
  paths: Paths,
  flags: InputFlags,
  { needsJournal = false } = {},
): Promise<Opened> {
  const opened = await open(session, paths, flags, await session.engineOptions(flags), { needsJournal });
  refuseFaults(opened, opened.base);
  for (const notice of opened.notices) session.tell("warning", notice);
  for (const { entry, message } of ambiguitiesIn(opened.repository))
    session.tell("warning", { ...entry.definition.locate(), message: `${message}; this answer goes by that one` });
  return opened;
}
