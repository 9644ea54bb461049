import { defineRule, NAMESPACE, type Rule } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { annotationsOf, labelsOf } from "./metadata.ts";
import { isManaged, isManagedKey } from "./scope.ts";

const FIELDS = [
  { field: "labels", noun: "label", settledOf: labelsOf },
  { field: "annotations", noun: "annotation", settledOf: annotationsOf },
] as const;

export const managedKeysRule: Rule = defineRule({
  id: "hierarchy/managed-keys",
  description: "A check tells of a namespace's managed label or annotation that the plan will remove or overwrite",
  match: { kinds: [NAMESPACE] },
  validate(context) {
    const { object, cluster, auditing, warn } = context;
    if (!auditing || !isManaged(cluster, object.metadata.name)) return;
    for (const { field, noun, settledOf } of FIELDS) {
      for (const [key, value] of Object.entries(object.metadata[field] ?? {})) {
        const settled = isManagedKey(cluster, field, key) ? settledOf(context.namespace).get(key) : value;
        if (settled === value) continue;
        const fate = settled === undefined ? "remove it" : `set it to ${quote(settled)}`;
        const advice = `set it in spec.${field} of the HierarchyConfiguration or the anchor`;
        warn(`the ${noun} ${quote(key)} is managed, so the plan will ${fate}; ${advice}`, ["metadata", field, key]);
      }
    }
  },
});
