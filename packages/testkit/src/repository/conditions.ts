import { type Condition, type Finding, identityOf, type Target } from "@espalier/core";
import { Repository } from "./repository.ts";

/** Conditions with the same key are one fault, seen from several places. */
function faultOf({ target, reason, message, path, related }: Condition): string {
  if (reason === "InCycle") return message;
  // One source whose copies a rule refuses, in however many namespaces.
  if (reason === "WriteDenied" && related?.[0])
    return `${identityOf(related[0])}\0${message.slice(message.indexOf("): "))}`;
  // A missing parent has no anchor either.
  return `${identityOf(target)}\0${path === "/spec/parent" ? path : message}`;
}

/** The conditions that are the input's doing, and that no violation or other condition has already told of. */
export function ownConditions(
  repository: Repository,
  violations: ReadonlyMap<string, readonly Finding[]>,
): Condition[] {
  const isAlreadyTold = ({ target, reason, message, path, related = [] }: Condition) => {
    const repeats = (finding: Finding) =>
      message.endsWith(finding.message) || (path !== undefined && finding.path === path);
    const concerned: Target[] = reason === "WriteDenied" ? [target, ...related] : [target];
    return concerned.some((object) => violations.get(identityOf(object))?.some(repeats));
  };
  const wasThereBefore = inheritedFromCluster(repository);
  const faults = new Map<string, Condition>();
  for (const condition of repository.settled.conditions()) {
    if (condition.reason === "AncestorHaltActivities" || isAlreadyTold(condition) || wasThereBefore(condition))
      continue;
    if (!faults.has(faultOf(condition))) faults.set(faultOf(condition), condition);
  }
  return [...faults.values()];
}

/** Tells whether the existing objects have a condition without the manifests too. They are settled only if asked. */
function inheritedFromCluster(repository: Repository): (condition: Condition) => boolean {
  const { desired, existing, options } = repository;
  if (desired.length === 0 || existing.length === 0) return () => false;
  const keyOf = ({ target, message }: Condition) => `${identityOf(target)}\0${message}`;
  const manifests = existing.map(({ manifest }) => manifest);
  let inherited: Set<string> | undefined;
  return (condition) => {
    if (repository.entryFor(condition.target)?.existing === false) return false;
    inherited ??= new Set(new Repository([], manifests, options).settled.conditions().map(keyOf));
    return inherited.has(keyOf(condition));
  };
}
