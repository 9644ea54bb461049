import { defineRule, NAMESPACE, type Rule } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { annotationsOf, labelsOf } from "./metadata.ts";
import { isManaged, isManagedKey } from "./scope.ts";

const FIELDS = [
  { field: "labels", noun: "label", settledOf: labelsOf },
  { field: "annotations", noun: "annotation", settledOf: annotationsOf },
] as const;

export const managedKeysRule: Rule = defineRule({
  id: "hierarchy/managed-keys",
  description:
    "Whoever writes a namespace's managed label or annotation is told if the plan will remove or overwrite it",
  match: { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  validate(context) {
    const { object, oldObject, cluster, trusted, auditing, warn } = context;
    if ((trusted && !auditing) || !isManaged(cluster, object.metadata.name)) return;
    for (const { field, noun, settledOf } of FIELDS) {
      for (const [key, value] of Object.entries(object.metadata[field] ?? {})) {
        if (oldObject?.metadata[field]?.[key] === value || !isManagedKey(cluster, field, key)) continue;
        const settled = settledOf(context.namespace).get(key);
        if (settled === value) continue;
        const fate = settled === undefined ? "remove it" : `set it to ${quote(settled)}`;
        const advice = `set it in spec.${field} of the HierarchyConfiguration or the anchor`;
        warn(`the ${noun} ${quote(key)} is managed, so the plan will ${fate}; ${advice}`, ["metadata", field, key]);
      }
    }
  },
});
