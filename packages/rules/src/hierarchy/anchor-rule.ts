import {
  defineRule,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type Rule,
  requireNamespace,
  valueAt,
} from "@espalier/core";
import { isNamespaceName, quote } from "@espalier/core/helpers";
import { ANCHOR } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { anchorState, claimantsOf, deletedWith } from "./anchors.ts";
import { NEW_ANCHOR_FINALIZER, ourFinalizersOn } from "./finalizers.ts";
import { rootOf } from "./last-place.ts";
import { requireAdmin } from "./move-rules.ts";
import { ADOPTS, annotationOf } from "./our-keys.ts";
import { readAnchor } from "./specs.ts";

export const anchorRule: Rule = defineRule({
  id: "hierarchy/anchor",
  description: "An anchor asks for a free, valid name, and is deleted only if its subnamespace may go too",
  help: "Choose a name that no other namespace has, and set only managed keys. Delete a subnamespace's children before its anchor.",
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
    const hasRival = claimantsOf(cluster, name).some((claimant) => claimant !== holder);
    if (state === "Conflict") {
      deny(`namespace ${quote(name)} exists, and is not a subnamespace of ${quote(holder)}`, "/metadata/name", 409);
    } else if (hasRival) {
      deny(`an anchor in another namespace has already asked for the name ${quote(name)}`, "/metadata/name", 409);
    }
  },
});

const STATE = ["status", "status"];
const ADOPTED = ["metadata", "annotations", ADOPTS];

export const anchorStateRule: Rule = defineRule({
  id: "hierarchy/anchor-state",
  description: "A user's change to an anchor's state is undone, and dropping our finalizer needs admin on the root",
  help: "Let the controller finish. If the subnamespace is to stay, remove its subnamespace-of annotation.",
  match: { kinds: [ANCHOR] },
  judgesTeardown: true,
  mutate({ object, oldObject, cluster, trusted, auditing, set }) {
    if (trusted || auditing) return;
    const orphans = () => [...cluster.childrenOf(object.metadata.name)].sort().join();
    const adopts = () => (cluster.get(NAMESPACE, object.metadata.name) ? "" : orphans());
    set(ADOPTED, oldObject ? annotationOf(oldObject, ADOPTS) : adopts());
    set(STATE, valueAt(oldObject, STATE));
    // Without the finalizer, a delete that follows at once would leave the subnamespace behind.
    if (ourFinalizersOn(object).length > 0 || (oldObject && isTerminating(oldObject))) return;
    const needed = oldObject ? ourFinalizersOn(oldObject) : [NEW_ANCHOR_FINALIZER];
    for (const finalizer of needed) set("/metadata/finalizers/-", finalizer);
  },
  validate(context) {
    const { object, oldObject, cluster, trusted, deny } = context;
    if (trusted || !oldObject) return;
    // The mutator has undone this, unless the installation does not send it anchors.
    if (valueAt(oldObject, STATE) === "Conflict" && valueAt(object, STATE) !== "Conflict") {
      deny("only the controller takes an anchor out of the state Conflict", STATE);
    }
    if (!isTerminating(oldObject) || !dropsOurFinalizer(oldObject, object)) return;
    const child = anchorState(cluster, oldObject) === "Ok" ? cluster.namespace(object.metadata.name) : undefined;
    if (!child) return;
    const deed = `dropping the finalizer while the subnamespace ${quote(child.name)} exists`;
    requireAdmin(context, [rootOf(context.namespace, cluster)], deed, "/metadata/finalizers");
  },
});

function dropsOurFinalizer(before: KubeObject, after: KubeObject): boolean {
  return ourFinalizersOn(before).length > 0 && ourFinalizersOn(after).length === 0;
}
