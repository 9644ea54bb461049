/** For each law, one line of the source and a change to it that the law's own test must notice. */
export const SABOTAGES = [
  [1, "rules/src/propagation/plan-copies.ts", "if (existing && !isCopy(existing)) {", "if (false) {"],
  [2, "core/src/cluster/store.ts", "if (shelf.synced) return shelf;", "return shelf;"],
  [3, "rules/src/propagation/modes.ts", "return choice.rank > ceiling.rank ? ceiling : choice;", "return choice;"],
  [4, "rules/src/propagation/clash-rule.ts", "if (clashes.length === 0) return;", "return;"],
  [5, "core/src/intake.ts", "if (ownKey) affected.keys.add(ownKey);", ""],
  [6, "core/src/cluster/tree.ts", "this.nodes.delete(stale);", "void stale;"],
  [7, "core/src/admission/teardown.ts", "return namespace !== undefined && isTerminating(namespace);", "return false;"],
  [8, "core/src/intake.ts", "if (!fault) return placed(", "if (isFields(value)) return placed("],
  [9, "rules/src/copies/reconcile.ts", "writer.create(copy, `copy of ", "writer.create(copy, JSON.stringify(copy) + `"],
  [10, "rules/src/hierarchy/last-place.ts", "return isCutOff(namespace) ? object : withPlace(", "return withPlace("],
  [11, "rules/src/propagation/plan-copies.ts", "if (grantsOrRestricts(copy)) {", "if (false) {"],
] as const;
