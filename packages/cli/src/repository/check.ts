import { type Engine, identityOf, isKind, type Target } from "@espalier/core";
import { compareText } from "@espalier/core/helpers";
import type { Location, Notice } from "../input/definition.ts";
import type { Change } from "./change.ts";
import { newAmong, verdictsOnChange } from "./change-verdicts.ts";
import { allowingForGaps, allowingForNoTenant, TENANT } from "./gaps.ts";
import { judgedIn, type OnProgress, verdictsOf } from "./judge.ts";
import type { Entry, Repository } from "./repository.ts";
import { OWN_RULES, type Verdict } from "./verdict.ts";

export interface Finding extends Location {
  readonly rule: string;
  readonly level: "error" | "warning";
  readonly message: string;
  /** Absent if it is about a whole file. */
  readonly target?: Target;
  /** How to mend it, unless the message says all. */
  readonly help?: string;
}

export interface RuleText {
  readonly description: string;
  readonly help: string | undefined;
}

export interface CheckResult {
  /** The objects that were judged. */
  readonly judged: readonly Entry[];
  readonly findings: readonly Finding[];
  /** How many findings are left out because the base has them too. */
  readonly known: number;
  readonly rules: ReadonlyMap<string, RuleText>;
}

export interface CheckInput {
  readonly repository: Repository;
  readonly notices: readonly Notice[];
  /** To report only what is new. Without `change`, the way from there is not judged. */
  readonly base?: { readonly repository: Repository; readonly notices: readonly Notice[]; readonly change?: Change };
}

/** All that is wrong with the manifests, each fault once. */
export function check({ repository, notices, base }: CheckInput, onProgress?: OnProgress): CheckResult {
  const all = allowingForGaps(verdictsOf(repository, base?.repository, onProgress), repository);
  // A base without manifests is no dump to be audited.
  const old = base?.repository.desired.length ? allowingForGaps(verdictsOf(base.repository), base.repository) : [];
  const fresh = base ? newAmong({ verdicts: all, repository }, { verdicts: old, repository: base.repository }) : all;
  const onTheWay = base?.change
    ? allowingForGaps(verdictsOnChange(base.change, base.repository, all, fresh), repository)
    : [];
  const verdicts = [
    ...allowingForNoTenant(fresh, repository),
    ...(base ? allowingForNoTenant(onTheWay, base.repository) : []),
  ];

  // What was not judged may have changed, so that is told every time.
  const isOld = ({ rule, message }: Notice) =>
    rule !== "check/not-judged" && base?.notices.some((notice) => notice.message === message);
  const ofFiles = notices
    .filter((notice) => !isOld(notice))
    .map((notice) => ({ ...notice, level: "warning" as const }));
  const rules = rulesOf(repository.engine);
  const findings = distinct([
    ...verdicts.map((verdict) => placed(verdict, rules)).map(hintingAtClusters(repository)),
    ...ofFiles,
  ]).sort(compareFindings);
  return {
    judged: judgedIn(repository),
    findings,
    known: all.length - fresh.length + notices.length - ofFiles.length,
    rules,
  };
}

function rulesOf({ conditions, packs }: Engine): Map<string, RuleText> {
  return new Map<string, RuleText>([
    ...OWN_RULES,
    ...[...conditions.values()].map(
      ({ reason, help }) =>
        [`condition/${reason}`, { description: `The settled cluster has no condition ${reason}`, help }] as const,
    ),
    ...packs.flatMap(({ rules = [] }) =>
      rules.map(({ id, description, help }) => [id, { description, help }] as const),
    ),
  ]);
}

function placed(
  { rule, level, message, path, code, target, entry, definition = entry?.definition, helpOf = rule }: Verdict,
  rules: CheckResult["rules"],
): Finding {
  const isAdvice = code === 200 && !OWN_RULES.has(rule);
  const help =
    isAdvice || code === 500 || rule === "check/not-judged"
      ? undefined
      : rules.get(code === 503 ? "check/unknown" : helpOf)?.help;
  return { rule, level, message, target, ...definition?.locate(path), help };
}

const ACROSS_OBJECTS = ["tenancy/namespace-quota", "tenancy/hostname-collision", "quotas/limit"];

/** A Tenant that is written twice suggests two clusters, whose objects should not have been counted together. */
function hintingAtClusters({ desired }: Repository): (finding: Finding) => Finding {
  const names = desired
    .filter(({ object }) => isKind(object, TENANT))
    .flatMap(({ object, definitions }) => definitions.map(() => object.metadata.name));
  const hint = "If these folders are different clusters, check each in a run of its own.";
  return (finding) =>
    new Set(names).size < names.length && ACROSS_OBJECTS.includes(finding.rule)
      ? { ...finding, help: `${finding.help} ${hint}` }
      : finding;
}

/** Several overlays may build one faulty line into the same object. */
function distinct(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ rule, message, target, file, line, column }: Finding) =>
    JSON.stringify([rule, message, target && identityOf(target), file, line, column]);
  return [...new Map(findings.toReversed().map((finding) => [keyOf(finding), finding])).values()].reverse();
}

function compareFindings(a: Finding, b: Finding): number {
  return compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);
}
