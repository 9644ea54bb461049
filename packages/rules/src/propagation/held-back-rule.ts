import { defineRule, type Rule } from "@espalier/core";
import { HNC_GROUP, isCopy } from "../hnc.ts";
import { propagatedKinds } from "./configuration.ts";
import { exclusionOf } from "./exclusions.ts";
import { PROPAGATE } from "./modes.ts";
import { guardedPolicy } from "./object-rules.ts";
import { selectionOf } from "./selectors.ts";

export const heldBackRule: Rule = defineRule({
  id: "propagation/held-back",
  description: "Whoever writes a source that seems to be shared is told if a finalizer or an exclusion holds it back",
  match: { kinds: propagatedKinds },
  validate(context) {
    const { object, oldObject, cluster, auditing, warn } = context;
    const gainsFinalizer = Boolean(object.metadata.finalizers?.length) && !oldObject?.metadata.finalizers?.length;
    if ((!auditing && !gainsFinalizer) || isCopy(object)) return;
    const exclusion = exclusionOf(object, cluster);
    if (!exclusion && !gainsFinalizer) return;
    // A check sees the whole tree, so it can keep quiet where there is nothing to share with.
    if (auditing && cluster.childrenOf(object.metadata.namespace ?? "").size === 0) return;
    const { selector, optsIn } = selectionOf(object);
    const policy = selector && guardedPolicy(context);
    if (!policy) return;

    // What is excluded is not meant to be shared, unless it says so.
    if (exclusion && optsIn) warn(`it is copied to no descendant, since ${exclusion}`);
    if (!exclusion && !optsIn && policy.settingAt(context.namespace).mode.rank === PROPAGATE) {
      const remedy = `to share it further, annotate it propagate.${HNC_GROUP}/all: "true"`;
      warn(`with a finalizer it keeps the copies that it has, and gets no new ones; ${remedy}`, "/metadata/finalizers");
    }
  },
});
