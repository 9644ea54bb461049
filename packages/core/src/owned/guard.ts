import { derive } from "../cluster/derive.ts";
import type { Pack } from "../pack.ts";
import type { Match, Rule } from "../rule.ts";
import { contentOf, hasContent } from "./content.ts";
import { OWNER_LABEL, ownershipOf } from "./marks.ts";
import { paddingFault } from "./padding.ts";

// The plan repairs only what carries a pack's mark. So whoever could change an owned object and drop its mark in one write
// would have it their way for good.

function matchOf(pack: Pack): Match {
  const kinds = ownershipOf(pack)?.kinds ?? [];
  return {
    kinds: typeof kinds === "function" ? derive(kinds) : kinds,
    operations: ["CREATE", "UPDATE", "DELETE"],
    // Labels can be changed through the status of many kinds.
    subresources: ["status"],
  };
}

/** In CEL: whether a request is about an object with one of these labels, and is no plain report of its status. */
function conditionFor(labels: readonly string[]): string {
  const isMarked = (side: string) =>
    `(${side} != null && has(${side}.metadata) && has(${side}.metadata.labels) && ${JSON.stringify(labels)}.exists(key, key in ${side}.metadata.labels))`;
  const isUnchanged = (field: string) =>
    `(has(object.metadata.${field}) ? has(oldObject.metadata.${field}) && object.metadata.${field} == oldObject.metadata.${field} : !has(oldObject.metadata.${field}))`;
  const isReport = `has(request.subResource) && request.subResource == "status" && ${isUnchanged("labels")} && ${isUnchanged("annotations")}`;
  return `(${isMarked("object")} || ${isMarked("oldObject")}) && !(${isReport})`;
}

/** The rule that guards what these packs own, unless none needs it. */
export function ownedGuardFor(packs: readonly Pack[]): Rule | undefined {
  const guarded = packs.filter((pack) => pack.owns && !ownershipOf(pack)?.hasOwnGuard);
  if (guarded.length === 0) return undefined;
  const labelOf = (pack: Pack) => ownershipOf(pack)?.label ?? OWNER_LABEL;
  return {
    id: "engine/owned",
    description: "Only the plan makes, changes and deletes what a pack keeps",
    help: "Ask whoever maintains the pack. A manifest should not carry its label.",
    match: guarded.map(matchOf),
    sentOnly: { webhook: "owned", exceptTrusted: true, condition: conditionFor([...new Set(guarded.map(labelOf))]) },
    validate({ operation, object, oldObject, trusted, cluster, deny }) {
      if (trusted) return;
      const keeper = oldObject && cluster.ownerOf(oldObject);
      if (keeper && guarded.includes(keeper)) {
        if (operation === "UPDATE" && hasContent(object, contentOf(oldObject))) {
          const fault = paddingFault(oldObject, object);
          return fault ? deny(fault) : undefined;
        }
        const deed = operation === "DELETE" ? "deletes" : "changes";
        return deny(`pack "${keeper.name}" keeps this ${object.kind}, and only the controller ${deed} it`);
      }
      const claimed = cluster.ownerOf(object);
      if (!claimed || !guarded.includes(claimed)) return;
      const label = labelOf(claimed);
      const message = `the label ${label} marks what pack "${claimed.name}" keeps, and only the controller makes those`;
      deny(message, ["metadata", "labels", label]);
    },
  };
}
