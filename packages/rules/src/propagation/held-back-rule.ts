import { defineRule, type Rule } from "@espalier/core";
import { isCopy } from "../hnc.ts";
import { propagatedKinds } from "./configuration.ts";
import { exclusionOf, HAS_FINALIZER } from "./exclusions.ts";
import { PROPAGATE } from "./modes.ts";
import { guardedPolicy } from "./object-rules.ts";
import { selectionOf } from "./selectors.ts";

export const heldBackRule: Rule = defineRule({
  id: "propagation/held-back",
  description: "A check tells of a source that seems to be shared, and never will be",
  match: { kinds: propagatedKinds },
  validate(context) {
    const { object, cluster, auditing, warn } = context;
    const cause = auditing && !isCopy(object) ? exclusionOf(object, cluster) : undefined;
    const policy = cause && cluster.childrenOf(object.metadata.namespace ?? "").size > 0 && guardedPolicy(context);
    if (!policy) return;
    // The other exclusions are of things that nobody means to share, unless they say so.
    const { selector, optsIn } = selectionOf(object);
    const isSurprise = cause === HAS_FINALIZER && policy.settingAt(context.namespace).mode.rank === PROPAGATE;
    if (selector && (optsIn || isSurprise))
      warn(
        `it is copied to no descendant, since ${cause}`,
        cause === HAS_FINALIZER ? "/metadata/finalizers" : undefined,
      );
  },
});
