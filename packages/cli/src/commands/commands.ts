import { createEngine, identityOf, type KubeObject, type Target, targetOf } from "@espalier/core";
import { planImport, readImports } from "@espalier/rules";
import { InputError, readBytes, readDocuments, readScenarios, runScenarioFile } from "@espalier/testkit/helpers";
import { CHECK_FORMATS } from "../formats/check-formats.ts";
import { count, printable } from "../formats/escape.ts";
import { IMPACT_FORMATS } from "../formats/impact-formats.ts";
import { PLAN_FORMATS } from "../formats/plan-formats.ts";
import { TREE_FORMATS } from "../formats/tree-formats.ts";
import { check } from "../repository/check.ts";
import { forestOf } from "../repository/forest.ts";
import { impactOf } from "../repository/impact.ts";
import { netPlan } from "../repository/net-plan.ts";
import { type InputFlags, loadConfig, requireInput, type Session } from "./session.ts";

type Paths = readonly string[];
type Flags<Formats, Others = unknown> = InputFlags & Others & { readonly format: keyof Formats };

export async function checkCommand(session: Session, paths: Paths, flags: Flags<typeof CHECK_FORMATS>): Promise<void> {
  requireInput(paths, flags);
  const { paint, version, progress } = session;
  const { repository, skipped } = await session.open(paths, flags);
  const result = check(repository, progress.of("Judging objects"));
  session.print(CHECK_FORMATS[flags.format]({ ...result, skipped, version, paint }));
  if (result.findings.some(({ level }) => level === "error")) session.exitCode = 1;
}

export async function planCommand(
  session: Session,
  paths: Paths,
  flags: Flags<typeof PLAN_FORMATS, { base?: Paths }>,
): Promise<void> {
  requireInput(paths, flags);
  const { paint } = session;
  const { repository, base } = await session.open(paths, flags, flags.base);
  const before = (target: Target) => repository.entryFor(target)?.object;
  session.print(
    flags.base
      ? IMPACT_FORMATS[flags.format](impactOf(base, repository), paint)
      : PLAN_FORMATS[flags.format]({ ...netPlan(repository), before, paint }),
  );
}

export async function treeCommand(session: Session, paths: Paths, flags: Flags<typeof TREE_FORMATS>): Promise<void> {
  requireInput(paths, flags);
  const { repository } = await session.open(paths, flags);
  session.print(TREE_FORMATS[flags.format](forestOf(repository), session.paint));
}

export async function testCommand(session: Session, paths: Paths, flags: InputFlags): Promise<void> {
  const { paint, progress } = session;
  const options = await loadConfig(flags.config);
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
  const options = await loadConfig(flags.config);
  // An empty dump of the guest is a fresh one. An empty dump of the host is more likely a mistake, and would delete.
  const dumps = session.read([flags.host, flags.guest], flags, (group) => group === 1);
  const [hostObjects = [], guest = []] = dumps.map(({ manifests }): KubeObject[] =>
    manifests.map(({ object }) => object),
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
  session.print(
    PLAN_FORMATS[flags.format]({ ...plan, before: (target) => held.get(identityOf(target)), paint: session.paint }),
  );
}
