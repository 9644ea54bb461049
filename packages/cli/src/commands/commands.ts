import { createEngine, identityOf, type KubeObject, type Target, targetOf } from "@espalier/core";
import { planImport, readImports } from "@espalier/rules";
import { InputError, readBytes, readDocuments, readScenarios, runScenarioFile } from "@espalier/testkit/helpers";
import { CHECK_FORMATS } from "../formats/check-formats.ts";
import { count, printable } from "../formats/escape.ts";
import { IMPACT_FORMATS } from "../formats/impact-formats.ts";
import { PLAN_FORMATS } from "../formats/plan-formats.ts";
import { TREE_FORMATS } from "../formats/tree-formats.ts";
import { changeFrom } from "../repository/change.ts";
import { check } from "../repository/check.ts";
import { forestOf } from "../repository/forest.ts";
import { impactOf } from "../repository/impact.ts";
import { netPlan } from "../repository/net-plan.ts";
import { loadConfig } from "./config.ts";
import { type InputFlags, open, openWhole, readGroup, refuseFaults, requireInput } from "./open.ts";
import type { Session } from "./session.ts";

type Paths = readonly string[];
type Flags<Formats, Others = unknown> = InputFlags & Others & { readonly format: keyof Formats };

export async function checkCommand(
  session: Session,
  paths: Paths,
  flags: Flags<typeof CHECK_FORMATS, { maxWarnings?: number }>,
): Promise<void> {
  requireInput(paths, flags);
  const { paint, version, progress } = session;
  const { options, found: foundConfig } = await loadConfig(flags.config);
  const isAudit = paths.length === 0;
  const { repository, base, notices, faults, skipped } = await open(session, paths, flags, options, { isAudit });
  // The change may be the one that mends the base, but a base that is not there is a mistake.
  if (base?.repository.desired.length === 0 && base.faults.some(({ line }) => line === undefined)) refuseFaults(base);
  // The objects of a file that cannot be read would pass for deleted.
  const change = base && faults.length === 0 ? changeFrom(base.repository, repository) : undefined;
  const input = { repository: change?.after ?? repository, notices, base: base && { ...base, change } };
  const result = check(input, progress.of("Judging objects"));
  session.print(CHECK_FORMATS[flags.format]({ ...result, faults, skipped, foundConfig, version, paint }));

  const warnings = result.findings.filter(({ level }) => level === "warning").length;
  const isOverLimit = warnings > (flags.maxWarnings ?? Number.POSITIVE_INFINITY);
  if (isOverLimit)
    session.tell("error", { message: `${count(warnings, "warning")}, and --max-warnings is ${flags.maxWarnings}` });
  if (isOverLimit || warnings < result.findings.length) session.exitCode = 1;
  refuseFaults({ faults });
}

export async function planCommand(session: Session, paths: Paths, flags: Flags<typeof PLAN_FORMATS>): Promise<void> {
  requireInput(paths, flags);
  const { paint } = session;
  const { repository, base } = await openWhole(session, paths, flags, { needsJournal: true });
  const before = (target: Target) => repository.entryFor(target)?.object;
  if (base)
    session.print(
      IMPACT_FORMATS[flags.format](impactOf(base.repository, changeFrom(base.repository, repository)), paint),
    );
  else await session.printAll(PLAN_FORMATS[flags.format]({ ...netPlan(repository), before, paint }));
}

export async function treeCommand(session: Session, paths: Paths, flags: Flags<typeof TREE_FORMATS>): Promise<void> {
  requireInput(paths, flags);
  const { repository } = await openWhole(session, paths, flags);
  session.print(TREE_FORMATS[flags.format](forestOf(repository), session.paint));
}

export async function testCommand(session: Session, paths: Paths, flags: InputFlags): Promise<void> {
  const { paint, progress } = session;
  const options = await session.engineOptions(flags);
  const files = readScenarios(paths, flags);
  let failed = 0;
  for (const [i, file] of files.entries()) {
    progress.of("Running scenarios")?.(i, files.length);
    const faults = runScenarioFile(file, options);
    if (faults.length === 0) continue;
    failed++;
    session.print(
      `${paint("red", "FAIL")} ${printable(file.name)}\n${faults.map((line) => `  ${printable(line)}\n`).join("")}\n`,
    );
  }
  session.print(`${count(files.length, "scenario")}: ${files.length - failed} passed, ${failed} failed\n`);
  if (failed > 0) session.exitCode = 1;
}

type ImportFlags = Flags<typeof PLAN_FORMATS, { host: Paths; guest: Paths; hostNamespace?: string }>;

export async function importCommand(session: Session, file: string, flags: ImportFlags): Promise<void> {
  const options = await session.engineOptions(flags);
  // An empty dump of the guest is a fresh one. An empty dump of the host is more likely a mistake, and would delete.
  const dumps = [
    await readGroup(session, flags.host, flags),
    await readGroup(session, flags.guest, { ...flags, mayBeEmpty: true }),
  ];
  refuseFaults(...dumps);
  const [hostObjects = [], guest = []] = dumps.map(({ definitions }): KubeObject[] =>
    definitions.map(({ object }) => object),
  );
  const host = createEngine({ ...options, objects: hostObjects });
  const settings = readDocuments(readBytes(file), { file })[0]?.value;
  let imports: ReturnType<typeof readImports>;
  try {
    imports = readImports(settings, host.cluster.resources);
  } catch (error) {
    throw new InputError({ file, message: (error as Error).message });
  }
  if (imports.length === 0)
    throw new InputError({
      file,
      message: "nothing is imported under experimental.genericSync.import or sync.fromHost",
    });

  const held = new Map(guest.map((object) => [identityOf(targetOf(object)), object]));
  const plan = planImport({ imports, host, guest, hostNamespace: flags.hostNamespace });
  await session.printAll(
    PLAN_FORMATS[flags.format]({ ...plan, before: (target) => held.get(identityOf(target)), paint: session.paint }),
  );
}
