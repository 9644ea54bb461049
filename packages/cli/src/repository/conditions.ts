import { type Condition, identityOf, type RatedViolation, type Target } from "@espalier/core";
import type { Repository } from "./repository.ts";

/** The conditions that are the input's doing, and that no violation or other condition has already told of. */
export function ownConditions(
  repository: Repository,
  violations: ReadonlyMap<string, readonly RatedViolation[]>,
): Condition[] {
  const isAlreadyTold = ({ target, message, path, related = [], violation }: Condition) => {
    const repeats = (told: RatedViolation) =>
      told.message === (violation?.message ?? message) || (path !== undefined && told.path === path);
    const concerned: Target[] = violation ? [target, ...related] : [target];
    return concerned.some((object) => violations.get(identityOf(object))?.some(repeats));
  };
  const wasThereBefore = inheritedFromCluster(repository);
  const faults = new Map<string, Condition>();
  for (const condition of repository.settled.conditions()) {
    const { target, reason, message, cause = `${identityOf(target)}\0${message}` } = condition;
    if (repository.engine.conditions.get(reason)?.isSecondary || faults.has(cause)) continue;
    if (!isAlreadyTold(condition) && !wasThereBefore(condition)) faults.set(cause, condition);
  }
  return [...faults.values()];
}

/** Tells whether the existing objects have a condition without the manifests too. They are settled only if asked. */
function inheritedFromCluster(repository: Repository): (condition: Condition) => boolean {
  const { desired, existing } = repository;
  if (desired.length === 0 || existing.length === 0) return () => false;
  const keyOf = ({ target, message }: Condition) => `${identityOf(target)}\0${message}`;
  let inherited: Set<string> | undefined;
  return (condition) => {
    if (repository.entryFor(condition.target)?.existing === false) return false;
    inherited ??= new Set(repository.with({ desired: [], alternatives: [] }).settled.conditions().map(keyOf));
    return inherited.has(keyOf(condition));
  };
}
