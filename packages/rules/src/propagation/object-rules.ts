import { defineRule, quote, type Rule, type RuleContext } from "@espalier/core";
import { contentOf, hasContent } from "../copies/content.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { INHERITED_FROM_LABEL, isCopy } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { configurationOf, propagatedKinds, requireDefinitions } from "./configuration.ts";
import { ALLOW_PROPAGATE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { selectorFaults } from "./selectors.ts";

/** The policy for the written object, if its own namespace is at `AllowPropagate` or above. */
export function guardedPolicy(context: RuleContext): Policy | undefined {
  const { object, cluster } = context;
  const { namespace } = object.metadata;
  if (namespace === undefined || !isManaged(cluster, namespace)) return undefined;
  const configuration = configurationOf(cluster);
  const policy = configuration.activePolicy(object);
  if (!policy && configuration.pending && !cluster.resources.of(object)) requireDefinitions(cluster);
  if (!policy || policy.highest < ALLOW_PROPAGATE) return undefined;
  return policy.settingAt(context.namespace).mode.rank >= ALLOW_PROPAGATE ? policy : undefined;
}

export const copyGuardRule: Rule = defineRule({
  id: "propagation/copy-guard",
  description: "Only the plan makes, changes and deletes copies",
  help: "Change the source instead. A manifest should not carry the inherited-from label.",
  match: { kinds: propagatedKinds, operations: ["CREATE", "UPDATE", "DELETE"], subresources: ["status"] },
  validate(context) {
    const { operation, object, oldObject, trusted } = context;
    const wasCopy = oldObject !== undefined && isCopy(oldObject);
    if (trusted || !(wasCopy || isCopy(object))) return;
    if (operation === "UPDATE" && oldObject && hasContent(object, contentOf(oldObject))) return;
    if (!guardedPolicy(context)) return;
    if (!wasCopy) {
      const path = ["metadata", "labels", INHERITED_FROM_LABEL];
      return context.deny(`the label ${INHERITED_FROM_LABEL} marks a copy, and only the controller makes those`, path);
    }
    const origin = quote(oldObject.metadata.labels?.[INHERITED_FROM_LABEL] ?? "");
    const verb = operation === "DELETE" ? "delete" : "change";
    context.deny(`this ${object.kind} is a copy; ${verb} its source in namespace ${origin} instead`);
  },
});

export const selectorRule: Rule = defineRule({
  id: "propagation/selector",
  description: "A source has at most one propagation annotation, and a valid one",
  help: "Keep one of select, treeSelect, none and all, with a valid value.",
  match: { kinds: propagatedKinds, subresources: ["status"] },
  validate(context) {
    const { object, oldObject } = context;
    if (!object.metadata.annotations || isCopy(object)) return;
    const faults = selectorFaults(object);
    if (faults.length > 0 && guardedPolicy(context))
      denyNewFaults(context, 400, faults, oldObject && selectorFaults(oldObject));
  },
});
