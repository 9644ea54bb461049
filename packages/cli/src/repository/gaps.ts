import { CRD, identityOf, isKind, type Kind, valueAt } from "@espalier/core";
import { BUILT_IN_GROUPS, listed, quote, textOf, toSteps } from "@espalier/core/helpers";
import { unfilledIn } from "../input/variables.ts";
import type { Repository } from "./repository.ts";
import type { Verdict } from "./verdict.ts";

// A repository is only a part of a cluster. Where a refusal comes of what it leaves to others, it is a warning instead.

export const TENANT: Kind = { apiVersion: "capsule.clastix.io/v1beta2", kind: "Tenant" };
const NOT_KNOWN = 503;

export function faultyValue({ entry, path }: Verdict): unknown {
  return path === undefined ? undefined : valueAt(entry?.object, toSteps(path));
}

function asWarning(verdict: Verdict, rule: string, message: string): Verdict {
  return { ...verdict, rule, level: "warning", code: 200, message };
}

export function allowingForGaps(verdicts: readonly Verdict[], repository: Repository): Verdict[] {
  const lacksDefinition = missingDefinitions(repository);
  return verdicts.map((verdict) => unfilled(verdict) ?? lacksDefinition(verdict) ?? verdict);
}

/** A variable further on in a value, as in `registry.example.com/${APP}`, leaves the verdict on its start as it is. */
function unfilled(verdict: Verdict): Verdict | undefined {
  const value = textOf(faultyValue(verdict));
  const leading = unfilledIn(value);
  const variable = unfilledIn(verdict.message) ?? (leading && value.startsWith(leading) ? leading : undefined);
  if (variable === undefined || verdict.code === 200 || verdict.rule === "check/duplicate") return undefined;
  // The name is told only if the message holds it anyway, since the value might be a Secret's.
  const what = verdict.message.includes(variable) ? variable : "a variable";
  return asWarning(verdict, "check/variable", `${verdict.rule} could not be judged, since ${what} has no value here`);
}

/** An entry for a custom resource is right if its CRD is installed from elsewhere. Only a dump of CRDs can deny that. */
function missingDefinitions(repository: Repository): (verdict: Verdict) => Verdict | undefined {
  const areKnown = repository.existing.some(({ object }) => isKind(object, CRD));
  const missing = areKnown ? [] : repository.settled.conditions().filter(({ reason }) => reason === "ResourceNotFound");
  const places = new Set(missing.map(({ target, path }) => identityOf(target) + path));
  return (verdict) => {
    const { target, entry, path = "" } = verdict;
    if (!places.has(identityOf(target) + path)) return undefined;
    const field = (name: string) => textOf(valueAt(entry?.object, [...toSteps(path).slice(0, -1), name]));
    const [group = ""] = (field("group") || field("apiVersion")).split("/");
    if (!group.includes(".") || BUILT_IN_GROUPS.has(group)) return undefined;
    const name = quote(`${textOf(faultyValue(verdict))}.${group}`);
    return asWarning(
      verdict,
      "check/unknown",
      `the CRD of ${name} is not in the input, so this entry and its copies are not judged`,
    );
  };
}

/** With no Tenant at all, the input is not where tenants and their namespaces are kept. One warning says so. */
export function allowingForNoTenant(verdicts: readonly Verdict[], repository: Repository): Verdict[] {
  if (repository.settled.list(TENANT).length > 0) return [...verdicts];
  const dependsOnThem = ({ code, rule }: Verdict) =>
    code === NOT_KNOWN || (code !== 200 && code !== 400 && rule.startsWith("tenancy/"));
  const unjudged = verdicts.filter(dependsOnThem);
  const [first] = unjudged;
  if (!first) return [...verdicts];
  const namespaces = [...new Set(unjudged.map(({ target }) => target.namespace ?? target.name))].sort().map(quote);
  const message = `the input holds no Tenant, so what depends on tenants, or on namespaces that it lacks, is not judged in ${listed(namespaces)}`;
  return [asWarning(first, "check/unknown", message), ...verdicts.filter((verdict) => !dependsOnThem(verdict))];
}
