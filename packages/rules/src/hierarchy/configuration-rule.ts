import { defineRule, isTerminating, type Namespace, type Rule, type RuleContext } from "@espalier/core";
import { deepEqual, quote } from "@espalier/core/helpers";
import { HIERARCHY, HIERARCHY_NAME } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { anchorOf } from "./metadata.ts";
import { isExternal, subnamespaceParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { readHierarchy } from "./specs.ts";
import { standingOf } from "./standing.ts";

export const configurationRule: Rule = defineRule({
  id: "hierarchy/configuration",
  description: "A HierarchyConfiguration is well formed, and sits in a namespace that may have one",
  help: "Correct the field, or remove it.",
  match: { kinds: [HIERARCHY] },
  validate(context) {
    const { object, oldObject, cluster, trusted, auditing, deny } = context;
    const { name, namespace: home = "" } = object.metadata;
    const specChanged = !oldObject || !deepEqual(oldObject.spec ?? {}, object.spec ?? {});
    if (name !== HIERARCHY_NAME) {
      if (!oldObject) deny(`a HierarchyConfiguration must be named "${HIERARCHY_NAME}"`, "/metadata/name", 422);
      return;
    }
    if (!isManaged(cluster, home)) {
      if (specChanged) deny(`namespace ${quote(home)} is excluded from the hierarchy`, "/metadata/namespace");
      return;
    }
    if (oldObject && isTerminating(oldObject)) {
      if (specChanged) deny("this configuration is being deleted; make a new one when it is gone", "/spec");
      return;
    }

    const { namespace } = context;
    const spec = readHierarchy(object, cluster);
    const old = oldObject && readHierarchy(oldObject, cluster);
    // The plan copies an anchor's keys here as they are, and the condition says what is wrong with them.
    const excused = [...(old?.faults ?? []), ...((trusted && anchorOf(namespace)?.faults) || [])];
    if (denyNewFaults(context, 422, spec.faults, excused)) return;
    if (!trusted && !auditing && denyBelowHalt(context, namespace)) return;
    if (spec.parent === old?.parent) return;

    const fixedParent = subnamespaceParent(namespace.object);
    if (isExternal(namespace.object) && spec.parent !== undefined) {
      deny(`namespace ${quote(home)} is managed externally, so it cannot have a parent`, "/spec/parent");
    } else if (fixedParent !== undefined && spec.parent !== fixedParent) {
      deny(`${quote(home)} is a subnamespace of ${quote(fixedParent)}, so it cannot be moved`, "/spec/parent", 409);
    }
  },
});

/** Only the halted namespace itself may be edited, since that is where the repair lies. */
export function denyBelowHalt({ deny }: RuleContext, namespace: Namespace): boolean {
  const { halt, haltedAt } = standingOf(namespace);
  if (halt || haltedAt === undefined) return false;
  deny(`${quote(namespace.name)} lies below the halted namespace ${quote(haltedAt)}; mend that one's parent first`);
  return true;
}
