import { defineRule, derive, isTerminating, type KubeObject, type Rule, type RuleContext } from "@espalier/core";
import { builtInResources, contentOf, deepEqual, hasContent, paddingFault, quote } from "@espalier/core/helpers";
import { asItLastStood, lineageOf } from "../hierarchy/last-place.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { INHERITED_FROM_LABEL, isCopy, originOf } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { configurationOf, propagatedKinds, requireDefinitions } from "./configuration.ts";
import { isGenerated } from "./generated-endpoints.ts";
import { grants } from "./kinds.ts";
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

/** A namespace that is cut off sheds its ancestors' overrides, but its copies go on following them. */
function guardsCopies(context: RuleContext): boolean {
  if (guardedPolicy(context)) return true;
  const { object, oldObject, cluster } = context;
  const policy = isManaged(cluster, object.metadata.namespace ?? "") && configurationOf(cluster).activePolicy(object);
  if (!policy || policy.highest < ALLOW_PROPAGATE || lineageOf(context.namespace).cutAt === undefined) return false;
  const isNewCopy = !oldObject || !isCopy(oldObject);
  return isNewCopy || policy.settingAt(asItLastStood(context.namespace)).mode.rank >= ALLOW_PROPAGATE;
}

const SCALABLE = ["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"];

const scalableKinds = derive((cluster) =>
  propagatedKinds(cluster).filter((kind) => SCALABLE.includes(kind.kind) || !builtInResources.of(kind)),
);
const propagatedPods = derive((cluster) => propagatedKinds(cluster).filter(({ kind }) => kind === "Pod"));

export const copyGuardRule: Rule = defineRule({
  id: "propagation/copy-guard",
  description: "Only the plan makes, changes, scales and deletes copies",
  help: "Change the source instead. A manifest should not carry the inherited-from label.",
  match: [
    { kinds: propagatedKinds, operations: ["CREATE", "UPDATE", "DELETE"], subresources: ["status"] },
    { kinds: scalableKinds, operations: ["UPDATE"], subresources: ["scale"] },
    { kinds: propagatedPods, operations: ["UPDATE"], subresources: ["ephemeralcontainers", "resize"] },
  ],
  validate(context) {
    const { operation, object, oldObject, subresource, cluster, trusted } = context;
    if (trusted) return;
    if (subresource === "scale") return guardScale(context);
    const wasCopy = oldObject !== undefined && isCopy(oldObject);
    if (!wasCopy && !isCopy(object)) return;
    if (operation === "UPDATE" && oldObject && hasContent(object, contentOf(oldObject))) {
      const fault = paddingFault(oldObject, object);
      return fault && !isGenerated(oldObject, cluster) ? context.deny(fault) : undefined;
    }
    if (isGenerated(wasCopy ? oldObject : object, cluster) || !guardsCopies(context)) return;
    if (operation === "DELETE" && grants(object) && isTerminating(context.namespace.object)) return;
    if (wasCopy) return denyChange(context, oldObject);
    const path = ["metadata", "labels", INHERITED_FROM_LABEL];
    context.deny(`the label ${INHERITED_FROM_LABEL} marks a copy, and only the controller makes those`, path);
  },
});

/** A Scale has no labels, so only the stored object can tell whether it is a copy. */
function guardScale(context: RuleContext): void {
  const { object, oldObject, cluster } = context;
  if (deepEqual(object.spec, oldObject?.spec) || !guardedPolicy(context)) return;
  const stored = cluster.get(object, object.metadata.name, object.metadata.namespace);
  if (stored && isCopy(stored)) denyChange(context, stored);
}

function denyChange({ operation, deny }: RuleContext, copy: KubeObject): void {
  const verb = operation === "DELETE" ? "delete" : "change";
  deny(`this ${copy.kind} is a copy; ${verb} its source in namespace ${quote(originOf(copy))} instead`);
}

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
