import { defineRule, isNamespaceName, quote, type Rule, requireNamespace } from "@espalier/core";
import { ANCHOR } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { anchorState, claimantsOf, deletedWith } from "./anchors.ts";
import { readAnchor } from "./specs.ts";

export const anchorRule: Rule = defineRule({
  id: "hierarchy/anchor",
  description: "An anchor asks for a free, valid name, and is deleted only if its subnamespace may go too",
  help: "Choose a name that no other namespace has.",
  match: { kinds: [ANCHOR], operations: ["CREATE", "UPDATE", "DELETE"] },
  validate(context) {
    const { operation, object, oldObject, cluster, deny } = context;
    const { name, namespace: holder = "" } = object.metadata;
    if (operation === "DELETE") {
      if (anchorState(cluster, object) !== "Ok" || deletedWith(cluster, object)) return;
      return deny(`subnamespace ${quote(name)} has children; remove them first, or set allowCascadingDeletion`);
    }
    if (!oldObject && !isNamespaceName(name)) {
      return deny(`${quote(name)} is not a valid namespace name`, "/metadata/name", 422);
    }
    const oldFaults = oldObject && readAnchor(oldObject, cluster).faults;
    if (denyNewFaults(context, 422, readAnchor(object, cluster).faults, oldFaults) || oldObject) return;

    const state = anchorState(cluster, object);
    if (!state) return deny(`namespace ${quote(holder)} is excluded from the hierarchy`, "/metadata/namespace");
    if (state === "Forbidden") return deny(`the name ${quote(name)} is excluded from the hierarchy`, "/metadata/name");
    requireNamespace(cluster, holder);
    const rival = claimantsOf(cluster, name).find((claimant) => claimant !== holder);
    if (state === "Conflict") {
      deny(`namespace ${quote(name)} exists, and is not a subnamespace of ${quote(holder)}`, "/metadata/name", 409);
    } else if (rival !== undefined) {
      deny(`an anchor in ${quote(rival)} has already asked for the name ${quote(name)}`, "/metadata/name", 409);
    }
  },
});
