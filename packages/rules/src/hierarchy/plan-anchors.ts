import {
  type Cluster,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type NamespacePlanContext,
  targetOf,
  withValue,
} from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { LONGEST_WRITE_MILLISECONDS } from "../api-server.ts";
import { ANCHOR, ANCHOR_RESOURCE } from "../hnc.ts";
import { membershipsOf } from "../tenancy/membership.ts";
import { anchorState, claimantsOf, deletedWith, subnamespaceFor } from "./anchors.ts";
import { ourFinalizersOn, withAnchorFinalizer } from "./finalizers.ts";
import { unrecordedTies } from "./last-place.ts";
import { ADOPTS, annotationOf, withAnnotation } from "./our-keys.ts";
import { isBeingUninstalled } from "./standing.ts";

const CAUSES = {
  Conflict: "already belongs to a namespace that is not a subnamespace of this one",
  Parked: "is the missing parent of orphans; to adopt them, an admin of each must make the anchor anew",
  Forbidden: "is excluded from the hierarchy, or is not a valid name",
};

export function planAnchors(context: NamespacePlanContext): void {
  const { cluster, namespace, create, update, report } = context;
  for (const [name, anchor] of cluster.objects(ANCHOR).inNamespace(namespace.name)) {
    if (isTerminating(anchor)) {
      retire(anchor, context);
      continue;
    }
    const state = anchorState(cluster, anchor);
    if (state === "Ok" && isRecordedAsOk(anchor)) continue;
    if (state === "Missing" && !cluster.isMalformed(anchor) && claimantsOf(cluster, name)[0] === namespace.name) {
      create(subnamespaceFor(cluster, anchor), `an anchor in ${quote(namespace.name)} asks for it`, {
        cause: targetOf(anchor),
      });
    } else if (state === "Conflict" || state === "Forbidden") {
      const isParked = state === "Conflict" && !cluster.get(NAMESPACE, name);
      const message = `the name ${quote(name)} ${CAUSES[isParked ? "Parked" : state]}`;
      report({ target: targetOf(anchor), reason: `Anchor${state}`, message, path: "/metadata/name" });
    }
    const current = state === "Missing" ? anchor : withAnnotation(anchor, ADOPTS, undefined);
    const held = withAnchorFinalizer(current, state !== undefined && state !== "Forbidden");
    update(anchor, state ? withValue(held, ["status", "status"], state) : held, "record the anchor's state");
  }
}

/** Each new anchor has all its siblings planned again, and nearly all of them are like this. */
function isRecordedAsOk(anchor: KubeObject): boolean {
  return (
    anchor.status?.status === "Ok" &&
    withAnchorFinalizer(anchor, true) === anchor &&
    annotationOf(anchor, ADOPTS) === undefined
  );
}

/** A deleted anchor keeps its finalizer until the subnamespace that goes with it is gone. */
function retire(anchor: KubeObject, { cluster, namespace, update, remove }: NamespacePlanContext): void {
  if (ourFinalizersOn(anchor).length === 0) return;
  const state = anchorState(cluster, anchor);
  if (state === "Ok" && !isBeingUninstalled(cluster, ANCHOR_RESOURCE)) {
    const child = cluster.get(NAMESPACE, anchor.metadata.name);
    if (child && isTerminating(child)) return;
    if (child && deletedWith(cluster, anchor)) {
      const isSound = !cluster.isMalformed(anchor) && !cluster.isMalformed(child);
      if (isSound && placesAreRecorded(cluster, child)) remove(child, "its anchor was deleted");
      return;
    }
  }
  // Another replica may be making the subnamespace just now. Until that is over, the anchor holds its place in a tenant's quota.
  const mayStillCome = state === "Missing" && anchor.status?.status !== "Ok" && membershipsOf(namespace).length > 0;
  const details = mayStillCome ? { afterMilliseconds: LONGEST_WRITE_MILLISECONDS } : undefined;
  update(anchor, withAnchorFinalizer(anchor, false), "no subnamespace is left to wait for", details);
}

/** Whatever survives the subnamespace goes by these records. */
function placesAreRecorded(cluster: Cluster, { metadata: { name } }: KubeObject): boolean {
  const children = [...cluster.childrenOf(name)];
  return (children.length > 0 ? [name, ...children] : []).every((each) => {
    const namespace = cluster.namespace(each);
    const ties = namespace && unrecordedTies(namespace, cluster);
    return !ties || (ties.root === undefined && ties.tenants.length === 0);
  });
}
