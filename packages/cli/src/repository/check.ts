import {
  describeObject,
  identityOf,
  isKind,
  type KubeObject,
  NAMESPACE,
  type RatedViolation,
  type Target,
  targetOf,
} from "@espalier/core";
import { compareText, type Fault } from "@espalier/core/helpers";
import { admitPriority, describePlace, isPriorityClass, type Place } from "@espalier/testkit/helpers";
import { ownConditions } from "./conditions.ts";
import { type Entry, placeOf, type Repository } from "./repository.ts";
import { strictFaults } from "./strict-fields.ts";

export interface Finding extends Place {
  readonly rule: string;
  readonly level: "error" | "warning";
  readonly message: string;
  readonly target: Target;
  /** How to mend it. */
  readonly help: string | undefined;
}

export interface CheckResult {
  /** The objects that were judged. */
  readonly judged: readonly Entry[];
  readonly findings: readonly Finding[];
}

const HELP = new Map([
  ["check/duplicate", "Keep one of the two. For an overlay's patches, check the output of `kustomize build` instead."],
  ["check/unknown", "Add the Namespace to the input, or pass the cluster's namespaces with --cluster."],
  ["kubernetes/unknown", "Correct the spelling."],
  ["kubernetes/priority", "Name a class that exists, and leave priority and preemptionPolicy out."],
]);

/** Judges each manifest against the cluster that all the others make, and adds the conditions, each fault once. */
export function check(repository: Repository, onProgress?: (done: number, total: number) => void): CheckResult {
  const judged = repository.desired.length > 0 ? repository.desired : repository.existing;
  const helpByRule = new Map([
    ...HELP,
    ...[...repository.engine.conditions.values()].map(({ reason, help }) => [`condition/${reason}`, help] as const),
    ...repository.engine.packs.flatMap(({ rules = [] }) => rules.map(({ id, help }) => [id, help] as const)),
  ]);
  const findings: Finding[] = [];
  const said = new Map<string, RatedViolation[]>();
  const add = ({ rule, level, message, path, code }: RatedViolation, target: Target, entry: Entry | undefined) => {
    const help = code === 200 || code === 500 ? undefined : helpByRule.get(code === 503 ? "check/unknown" : rule);
    findings.push({ rule, level, message, target, ...(entry && placeOf(entry.manifest, path)), help });
  };

  // Only a dump says which classes there are. A repository may leave them to another.
  const classesAreKnown = repository.existing.some(({ object }) => isPriorityClass(object));
  for (const [i, entry] of judged.entries()) {
    onProgress?.(i, judged.length);
    const found = judge(entry, repository, classesAreKnown);
    if (found.length === 0) continue;
    const target = targetOf(entry.object);
    said.set(
      identityOf(target),
      found.filter(({ code }) => code !== 200),
    );
    for (const finding of found) add(finding, target, entry);
  }

  for (const [loser, winner] of repository.duplicates) {
    const message = `${describeObject(loser.object)} is defined differently at ${describePlace(placeOf(winner.manifest))}`;
    add(
      { rule: "check/duplicate", level: "error", code: 409, message, path: "/metadata/name" },
      targetOf(loser.object),
      loser,
    );
  }

  for (const condition of ownConditions(repository, said)) {
    const { target, reason, message, path, related = [] } = condition;
    const entries = [target, ...related].map((concerned) => repository.entryFor(concerned));
    const entry = entries.find((candidate) => candidate && !candidate.existing) ?? entries.find(Boolean);
    const at = entry === entries[0] ? path : "/metadata/name";
    add({ rule: `condition/${reason}`, level: "error", code: 409, message, path: at }, target, entry);
  }

  const order = (a: Finding, b: Finding) =>
    compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
  return { judged, findings: findings.sort(order) };
}

/** What the API server gave an object shows that it was exported from a cluster rather than written. */
function isExported({ metadata }: KubeObject): boolean {
  return Boolean(metadata.uid && metadata.resourceVersion);
}

function judge(
  { object, existing }: Entry,
  { engine }: Repository,
  classesAreKnown: boolean,
): readonly RatedViolation[] {
  // The webhooks are never sent what lies in an exempt namespace, so only the API server's own checks apply there.
  const home = isKind(object, NAMESPACE) ? object.metadata.name : object.metadata.namespace;
  const isExempt = engine.exemptNamespaces.includes(home ?? "");
  if (existing || isExported(object)) return isExempt ? [] : engine.inspect(object, { stored: true });
  const { pod, refusal } = admitPriority(object, engine.cluster);
  const findings = isExempt ? [] : [...engine.inspect(pod)];
  const refuse = (rule: string, { message, path }: Fault) => {
    const isTold = findings.some((finding) => finding.path === path && finding.level === "error");
    if (!isTold) findings.push({ rule, level: "error", code: 400, message, path });
  };
  if (refusal && (classesAreKnown || !refusal.isMissingClass)) refuse("kubernetes/priority", refusal);
  for (const fault of strictFaults(object, engine.cluster.resources)) refuse("kubernetes/unknown", fault);
  return findings;
}
