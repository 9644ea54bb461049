import { ALLOWLISTS } from "@espalier/rules";
import { InputError } from "@espalier/testkit/helpers";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { CHECK_FORMATS } from "../formats/check-formats.ts";
import { PLAN_FORMATS } from "../formats/plan-formats.ts";
import { TREE_FORMATS } from "../formats/tree-formats.ts";
import { checkCommand, importCommand, planCommand, testCommand, treeCommand } from "./commands.ts";
import { askClass, askCopy, askMode, askOutage, askQuota, askRestrictions, explain } from "./explain.ts";
import { manifestsCommand, serveCommand } from "./host-commands.ts";
import { Session } from "./session.ts";
import type { Terminal } from "./terminal.ts";

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("expected 0 to 65535.");
  return Number(text);
}

function format(names: readonly string[]): Option {
  return new Option("--format <name>", "the form of the output").choices(names).default("text");
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("expected 0 or more.");
  return Number(text);
}

function withConfig(command: Command): Command {
  return command
    .option("--config <file>", "a module that exports the options of createEngine (default: espalier.config.*)")
    .option("--no-config", "run no module, and use the standard packs");
}

function configurable(command: Command): Command {
  return withConfig(command).option("--ignore <glob>", "leave out these files or folders; may be repeated", repeated);
}

function readingManifests(command: Command): Command {
  return configurable(command)
    .argument("[path...]", "manifests: files, folders, or - for standard input")
    .option("--cluster <file>", "existing objects, such as a kubectl get -o yaml dump; may be repeated", repeated)
    .option("--live", "read the existing objects from kubectl's current cluster")
    .option("--remote-bases", "build kustomizations that fetch from the network")
    .option("--kustomize-arg <flag>", "pass this to kustomize, such as --enable-helm; may be repeated", repeated);
}

function withInputs(command: Command, formats: readonly string[]): Command {
  return readingManifests(command)
    .option("-n, --namespace <name>", "the namespace of manifests that name none", "default")
    .addOption(format(formats));
}

function defineCommands(program: Command, session: Session): void {
  const command = (name: string, description: string) => program.command(name).description(description);

  withInputs(
    command("check", "judge manifests as the cluster would; with --cluster alone, audit a dump"),
    Object.keys(CHECK_FORMATS),
  )
    .option(
      "--base <path>",
      "judge the change from these manifests, and report only what is new; may be repeated",
      repeated,
    )
    .option("--max-warnings <number>", "exit with 1 if there are more warnings", wholeNumber)
    .action((paths, flags) => checkCommand(session, paths, flags));

  withInputs(command("plan", "show what a controller would write"), Object.keys(PLAN_FORMATS))
    .option("--base <path>", "show instead what changes since these manifests; may be repeated", repeated)
    .action((paths, flags) => planCommand(session, paths, flags));

  withInputs(
    command("tree", "show the hierarchy with its tenants, modes and conditions"),
    Object.keys(TREE_FORMATS),
  ).action((paths, flags) => treeCommand(session, paths, flags));

  const why = command("explain", "say why, and name the object that decided it");
  const question = (usage: string, description: string) =>
    withInputs(why.command(usage).description(description), ["text", "json"]);
  question("mode <namespace> <resource>", "why a namespace has its mode for a resource").action(
    (namespace, resource, paths, flags) => explain(session, askMode(namespace, resource), paths, flags),
  );
  question("copy <namespace> <resource/name>", "why a namespace has or lacks a copy").action(
    (namespace, object, paths, flags) => explain(session, askCopy(namespace, object), paths, flags),
  );
  question("class <namespace> <name>", "why a namespace may or may not use a class, or another value")
    .addOption(new Option("--of <allowlist>", "what the name is of").choices(ALLOWLISTS).default(ALLOWLISTS[0]))
    .action((namespace, name, paths, flags) => explain(session, askClass(namespace, flags.of, name), paths, flags));
  question("restrictions <namespace>", "what a namespace's tenants restrict").action((namespace, paths, flags) =>
    explain(session, askRestrictions(namespace), paths, flags),
  );
  question("outage <namespace>", "whether a namespace's workloads are judged while the host is down").action(
    (namespace, paths, flags) => explain(session, askOutage(namespace), paths, flags),
  );
  question("quota <namespace>", "what fills the quotas over a namespace").action((namespace, paths, flags) =>
    explain(session, askQuota(namespace), paths, flags),
  );

  configurable(command("test", "run scenario files"))
    .argument("<path...>", "scenario files or folders")
    .action((paths, flags) => testCommand(session, paths, flags));

  configurable(command("import", "show what a virtual cluster would import from its host"))
    .argument("<vcluster.yaml>", "a configuration with experimental.genericSync.import or sync.fromHost")
    .requiredOption("--host <file>", "a dump of the host; may be repeated", repeated)
    .requiredOption("--guest <file>", "a dump of the guest; may be repeated", repeated)
    .option("--host-namespace <name>", "import only the priority classes that this namespace's tenants allow")
    .addOption(format(Object.keys(PLAN_FORMATS)))
    .action((file, flags) => importCommand(session, file, flags));

  readingManifests(command("manifests", "print an installation for an HNCConfiguration"))
    .option("-n, --namespace <name>", "where the host runs", "espalier")
    .option("--service-account <name>", "the host's service account", "controller")
    .option("--service <name>", "the host's Service", "espalier")
    .option("--url <url>", "the host's address, instead of its Service")
    .option("--image <name>", "also print a Deployment of this image, its Service and its disruption budget")
    .option("--ca-file <file>", "the certificate by which the API server trusts the host")
    .addOption(new Option("--cert-manager", "have cert-manager issue the certificate").conflicts("caFile"))
    .addOption(new Option("--public-ca", "the API server trusts the host already").conflicts(["caFile", "certManager"]))
    .option("--tenant-crd", "also print a CRD for Tenants; only for a cluster without Capsule")
    .option("--webhook-only", "print no admission policies, so that every verdict waits for the host")
    .option("--shadow", "for a host that only warns; its webhooks fail open")
    .action((paths, flags) => manifestsCommand(session, paths, flags));

  withConfig(command("serve", "run the webhook and the controller on the cluster that kubectl would use"))
    .option("--host <address>", "where to listen", "127.0.0.1")
    .option("--port <number>", "the port of the webhook, the probes and the metrics", portNumber, 8443)
    .option("--tls-cert <file>", "the certificate, which is read again when it changes", "/tls/tls.crt")
    .option("--tls-key <file>", "its key", "/tls/tls.key")
    .option("--dry-run", "log the plan's writes instead of making them")
    .option("--shadow", "no writes, patches or refusals: only warnings and logs")
    .option("--webhook-only", "do not plan")
    .action((flags) => serveCommand(session, flags));
}

/** Runs the command line and returns its exit status: 0 clean, 1 violations, 2 unusable input. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const session = new Session(terminal, manifest.version);
  const program = new Command("espalier")
    .description("Check, plan, explain and enforce the policies of a shared Kubernetes cluster.")
    .version(session.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    });
  defineCommands(program, session);
  try {
    await program.parseAsync(args, { from: "user" });
    return session.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const faults = error instanceof InputError ? error.faults : [{ message: String(Object(error).message ?? error) }];
    for (const fault of faults) session.tell("error", fault);
    return 2;
  }
}
