import {
  identityOf,
  isKind,
  type KubeObject,
  NAMESPACE,
  podSpecOf,
  type RatedViolation,
  targetOf,
} from "@espalier/core";
import { type Fault, quote } from "@espalier/core/helpers";
import { withDefaultClass } from "@espalier/rules";
import { admitPriority, isPriorityClass } from "@espalier/testkit/helpers";
import { ambiguitiesIn, type View, viewsOf } from "./alternatives.ts";
import { ownConditions } from "./conditions.ts";
import { forecastsIn } from "./forecast.ts";
import { TENANT } from "./gaps.ts";
import type { Entry, Repository } from "./repository.ts";
import { doubtsAboutKind, strictFaults } from "./strict-fields.ts";
import type { Verdict } from "./verdict.ts";

export type OnProgress = (done: number, total: number) => void;

/** With no manifests, the existing objects are audited. */
export function judgedIn({ desired, existing }: Repository): readonly Entry[] {
  return desired.length > 0 ? desired : existing;
}

/** Judges each manifest against the cluster that all the others make, and adds the conditions and the quotas' sums. */
export function verdictsOf(repository: Repository, base?: Repository, onProgress?: OnProgress): Verdict[] {
  const ambiguities = ambiguitiesIn(repository);
  const views = viewsOf(repository, ambiguities, judgedIn(repository));
  return [...views.flatMap((view) => verdictsIn(view, onProgress)), ...forecastsIn(views, base), ...ambiguities];
}

function verdictsIn({ repository, judged }: View, onProgress?: OnProgress): Verdict[] {
  const verdicts: Verdict[] = [];
  const said = new Map<string, RatedViolation[]>();
  // Only a dump says which classes there are. A repository may leave them to another.
  const classesAreKnown = repository.existing.some(({ object }) => isPriorityClass(object));
  for (const [i, [entry, definitions]] of [...judged].entries()) {
    onProgress?.(i, judged.size);
    const found = judge(entry, repository, classesAreKnown);
    if (found.length === 0) continue;
    const target = targetOf(entry.object);
    said.set(identityOf(target), [
      ...(said.get(identityOf(target)) ?? []),
      ...found.filter(({ code }) => code !== 200),
    ]);
    for (const definition of definitions)
      verdicts.push(...found.map((violation) => ({ ...violation, target, entry, definition })));
  }

  for (const { target, reason, message, path, related = [], violation } of ownConditions(repository, said)) {
    const entries = [target, ...related].map((concerned) => repository.entryFor(concerned));
    const entry = entries.find((candidate) => candidate && !candidate.existing) ?? entries.find(Boolean);
    const at = entry === entries[0] ? path : "/metadata/name";
    verdicts.push({
      rule: `condition/${reason}`,
      level: "error",
      code: 409,
      message,
      path: at,
      target,
      entry,
      related,
      helpOf: violation?.rule,
    });
  }
  return verdicts;
}

/** What the API server gave an object shows that it was exported from a cluster rather than written. */
function isExported({ metadata }: KubeObject): boolean {
  return Boolean(metadata.uid && metadata.resourceVersion);
}

/** The webhooks are never sent what lies in an exempt namespace, so only the API server's own checks apply there. */
export function isExempt(object: KubeObject, { engine }: Repository): boolean {
  const home = isKind(object, NAMESPACE) ? object.metadata.name : object.metadata.namespace;
  return engine.exemptNamespaces.includes(home ?? "");
}

/** With no Tenant, no rule needs a workload's namespace. Where that is missing too, both are kept elsewhere. */
function doubtsAboutTenants(object: KubeObject, { engine: { cluster } }: Repository): RatedViolation[] {
  const { namespace = "" } = object.metadata;
  if (cluster.objects(TENANT).size > 0 || !podSpecOf(object) || cluster.namespace(namespace)) return [];
  const message = `namespace ${quote(namespace)} is not known`;
  return [{ rule: "check/unknown", level: "error", code: 503, message, path: "/metadata/namespace" }];
}

function judge(
  { object, existing }: Entry,
  repository: Repository,
  classesAreKnown: boolean,
): readonly RatedViolation[] {
  const { engine } = repository;
  const isSent = !isExempt(object, repository);
  if (existing || isExported(object)) return isSent ? engine.inspect(object, { stored: true }) : [];
  const { pod, refusal } = admitPriority(withDefaultClass(object, engine.cluster), engine.cluster);
  const findings = isSent ? [...engine.inspect(pod)] : [];
  if (isSent) findings.push(...doubtsAboutTenants(object, repository));
  const refuse = (rule: string, { message, path }: Fault) => {
    const isTold = findings.some((finding) => finding.path === path && finding.level === "error");
    if (!isTold) findings.push({ rule, level: "error", code: 400, message, path });
  };
  if (refusal && (classesAreKnown || !refusal.isMissingClass)) refuse("kubernetes/priority", refusal);
  for (const fault of strictFaults(object, engine.cluster.resources)) refuse("kubernetes/unknown", fault);
  const doubt = doubtsAboutKind(object, engine.cluster.resources);
  if (doubt) findings.push({ rule: "check/not-judged", level: "warning", code: 200, message: doubt, path: "/kind" });
  return findings;
}
