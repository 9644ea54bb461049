import { identityOf, NAMESPACE, targetOf } from "@espalier/core";
import { addTo, quote } from "@espalier/core/helpers";
import type { Change, Step } from "./change.ts";
import { faultyValue } from "./gaps.ts";
import { isExempt } from "./judge.ts";
import { type Entry, keyOf, type Repository } from "./repository.ts";
import type { Verdict } from "./verdict.ts";

/** A refusal quotes what is allowed, which may change while the fault stays the same. So where it can, the value tells. */
function sameness(verdict: Verdict): string {
  const { rule, level, target, message, path, code } = verdict;
  const value = code === 403 ? faultyValue(verdict) : undefined;
  const fault =
    typeof value === "string" ? [path?.replace(/\/\d+/g, ""), value] : rule === "check/duplicate" ? "" : message;
  return JSON.stringify([rule, level, identityOf(target), fault]);
}

interface Side {
  readonly verdicts: readonly Verdict[];
  readonly repository: Repository;
}

/** A function that gives a route without the folder in which all of this side lies, so that both sides spell it alike. */
function routesWithin({ desired }: Repository): (route: string) => string {
  const routes = desired.flatMap(({ definitions }) => definitions.map(({ route }) => route));
  const parentOf = (path: string) => path.replace(/[^\\/]*[\\/]?$/, "");
  let top = parentOf(routes[0]?.split("\n")[0] ?? "");
  while (top !== "" && !routes.every((route) => route.startsWith(top))) top = parentOf(top);
  return (route) => route.replaceAll(top, "");
}

/**
 * The verdicts that the base does not have. A fault stays old when its file moves, but not when it spreads to another
 * overlay: to one that was free of it, or to one more than had it.
 */
export function newAmong(head: Side, base: Side): Verdict[] {
  const [inHead, inBase] = [routesWithin(head.repository), routesWithin(base.repository)];
  const routesByFault = ({ verdicts }: Side, within: (route: string) => string) => {
    const routes = new Map<string, string[]>();
    for (const verdict of verdicts) addTo(routes, sameness(verdict), within(verdict.definition?.route ?? ""));
    return routes;
  };
  const [had, has] = [routesByFault(base, inBase), routesByFault(head, inHead)];
  const existed = new Set(
    base.repository.desired.flatMap((entry) => entry.definitions.map(({ route }) => keyOf(entry) + inBase(route))),
  );
  return head.verdicts.filter((verdict) => {
    const [old, now] = [had, has].map((routes) => new Set(routes.get(sameness(verdict)))) as [Set<string>, Set<string>];
    const route = inHead(verdict.definition?.route ?? "");
    return !old.has(route) && (now.size > old.size || existed.has(identityOf(verdict.target) + route));
  });
}

/** What only the way from the base shows. `told` are the verdicts on the manifests as they stand, of which `fresh` are new. */
export function verdictsOnChange(
  change: Change,
  base: Repository,
  told: readonly Verdict[],
  fresh: readonly Verdict[],
): Verdict[] {
  const faulted = new Set(
    fresh
      .filter(({ code }) => code !== 200)
      .flatMap(({ target, related = [] }) => [target, ...related].map(identityOf)),
  );
  const messages = [...new Set(told.map(({ message }) => message))];
  const ofStep = ({ operation, entry, decision }: Step): Verdict[] => {
    const target = targetOf(entry.object);
    if (operation === "create" || isExempt(entry.object, base) || faulted.has(identityOf(target))) return [];
    const { code, violations, warnings } = decision;
    const isNew = (text: string) => !messages.some((message) => text.includes(message));
    const refusals = code === 404 || code === 503 ? [] : violations.filter(({ message }) => isNew(message));
    return [
      ...refusals.map((violation) => ({
        ...violation,
        message: `the ${operation} is refused: ${violation.message}`,
        level: "error" as const,
        code,
      })),
      ...warnings
        .filter(isNew)
        .map((message) => ({ rule: "check/change", message, level: "warning" as const, code: 200 })),
    ].map((violation) => ({ ...violation, target, entry }));
  };
  return [
    ...change.steps.flatMap(ofStep),
    ...[...change.destroyed].map((name) => destruction(name, base, change.after)),
  ];
}

function destruction(name: string, base: Repository, after: Repository): Verdict {
  const target = { ...NAMESPACE, name };
  const makes = ({ object }: Entry) =>
    object.metadata.name === name && (object.kind === "SubnamespaceAnchor" || object.kind === "Namespace");
  const deleted = `this change deletes namespace ${quote(name)} and all that is in it`;
  if (!after.settled.get(target))
    return {
      rule: "check/deleted",
      level: "warning",
      code: 409,
      message: deleted,
      target,
      entry: base.desired.find(makes),
    };
  const message = `${deleted}, and then makes it anew: a subnamespace goes with its anchor, and cannot be moved by moving that`;
  return { rule: "check/destroyed", level: "error", code: 409, message, target, entry: after.desired.find(makes) };
}
