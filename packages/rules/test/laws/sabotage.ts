/** For each law, one line of the source and a change to it that the law's own test must notice. */
export const SABOTAGES = [
  [1, "core/src/owned/reconcile.ts", "if (existing && cluster.ownerOf(existing) !== pack) {", "if (false) {"],
  [2, "core/src/cluster/store.ts", "if (shelf.synced) return shelf;", "return shelf;"],
  [2, "core/src/controller/reconciler.ts", "expected.get(key)?.some(needsProof)", "false"],
  [3, "rules/src/propagation/modes.ts", "return choice.rank > ceiling.rank ? ceiling : choice;", "return choice;"],
  [4, "rules/src/propagation/clash-rule.ts", "if (clashes.length === 0) return;", "return;"],
  [5, "core/src/cluster/tracked-table.ts", "notes.namespace.changed(namespace);", ""],
  [6, "core/src/cluster/stored-tree.ts", "this.nodes.delete(name);", ""],
  [7, "core/src/admission/teardown.ts", "return namespace !== undefined && isTerminating(namespace);", "return false;"],
  [8, "core/src/stored-form.ts", "if (!fault) return placed(", "if (isFields(value)) return placed("],
  [9, "core/src/owned/reconcile.ts", "`copy of ", " JSON.stringify(placed) + `"],
  [10, "rules/src/hierarchy/last-place.ts", "return isCutOff(namespace) ? object : withPlace(", "return withPlace("],
  [11, "rules/src/propagation/plan-copies.ts", "if (grantsOrRestricts(copy)) {", "if (false) {"],
] as const;
