import {
  type Change,
  type Cluster,
  isKind,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type RuleContext,
} from "@espalier/core";
import { isNamespaceName } from "@espalier/core/helpers";
import { ANCHOR, SUBNAMESPACE_OF } from "../hnc.ts";
import { includes, membershipsOf } from "../tenancy/membership.ts";
import { belongsTo, rootOf, withPlace } from "./last-place.ts";
import { ADOPTS, annotationOf, namesIn, TENANTS } from "./our-keys.ts";
import { annotatedParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { anchorIn } from "./specs.ts";
import { standingOf } from "./standing.ts";

export type AnchorState = "Missing" | "Ok" | "Conflict" | "Forbidden";

/** An anchor in an unmanaged namespace has no state. */
export function anchorState(cluster: Cluster, anchor: KubeObject): AnchorState | undefined {
  const { name, namespace: holder = "" } = anchor.metadata;
  if (!isManaged(cluster, holder)) return undefined;
  if (!isManaged(cluster, name) || !isNamespaceName(name)) return "Forbidden";
  const child = cluster.get(NAMESPACE, name);
  if (!child) return mayAdoptOrphans(cluster, anchor) ? "Missing" : "Conflict";
  return annotatedParent(child) === holder ? "Ok" : "Conflict";
}

/** Orphans come with their parent's name, so an anchor gets that only if nobody's rights are passed over. */
function mayAdoptOrphans(cluster: Cluster, anchor: KubeObject): boolean {
  const orphans = [...cluster.childrenOf(anchor.metadata.name)];
  const recordedState = anchor.status?.status;
  if (orphans.length === 0) return true;
  if (recordedState === "Conflict") return false;
  if (recordedState === "Ok") return orphans.every((orphan) => wouldShedNothing(cluster, orphan, anchor));
  // An anchor that does not say which orphans it was judged for was stored past admission.
  return annotationOf(anchor, ADOPTS) === undefined || orphans.every((name) => namesIn(anchor, ADOPTS).includes(name));
}

function wouldShedNothing(cluster: Cluster, name: string, anchor: KubeObject): boolean {
  const [orphan, holder] = [cluster.namespace(name), cluster.namespace(anchor.metadata.namespace ?? "")];
  if (!orphan || !holder) return false;
  const keepsTenants = namesIn(orphan.object, TENANTS).every((tenant) => includes(membershipsOf(holder), tenant));
  return keepsTenants && belongsTo(holder, rootOf(orphan, cluster));
}

/** The namespaces whose anchors are waiting for a subnamespace of this name. The first one gets it. */
export function claimantsOf(cluster: Cluster, name: string): string[] {
  const claimants = [...cluster.objects(ANCHOR).named(name)].filter(([holder, anchor]) => {
    const namespace = cluster.get(NAMESPACE, holder);
    return (
      namespace && !isTerminating(namespace) && !isTerminating(anchor) && anchorState(cluster, anchor) === "Missing"
    );
  });
  return claimants.map(([holder]) => holder).sort();
}

export function subnamespaceFor(cluster: Cluster, { metadata: { name, namespace = "" } }: KubeObject): KubeObject {
  const bare = { ...NAMESPACE, metadata: { name, annotations: { [SUBNAMESPACE_OF]: namespace } } };
  return withPlace(bare, cluster.namespace(namespace));
}

/** The subnamespace that goes if this anchor is deleted: a leaf, or one that may take its descendants along. */
export function deletedWith(cluster: Cluster, anchor: KubeObject): KubeObject | undefined {
  const child = anchorState(cluster, anchor) === "Ok" ? cluster.namespace(anchor.metadata.name) : undefined;
  if (!child) return undefined;
  return cluster.childrenOf(child.name).size === 0 || standingOf(child).allowsCascade ? child.object : undefined;
}

/** The namespaces that come and go because of a change to an anchor or a namespace. */
export function anchorConsequences(change: Change, cluster: Cluster): Change[] {
  const { object, before, after } = change;
  const isAnchor = isKind(object, ANCHOR);
  if (after) {
    const isWaiting = isAnchor && !before && anchorState(cluster, after) === "Missing";
    return isWaiting ? [creationOf(subnamespaceFor(cluster, after))] : [];
  }
  if (!isAnchor && !isKind(object, NAMESPACE)) return [];

  const anchorsIn = (namespace: KubeObject) => cluster.objects(ANCHOR).inNamespace(namespace.metadata.name).values();
  const anchors = new Set(isAnchor ? [object] : anchorsIn(object));
  const doomed = new Set<KubeObject>();
  for (const anchor of anchors) {
    const child = deletedWith(cluster, anchor);
    if (!child) continue;
    doomed.add(child);
    for (const next of anchorsIn(child)) anchors.add(next);
  }
  return [...doomed].map(deletionOf);
}

const creationOf = (object: KubeObject): Change => ({ object, before: undefined, after: object });
const deletionOf = (object: KubeObject): Change => ({ object, before: object, after: undefined });

/** Whether the plan is making or deleting a subnamespace for its anchor. That was judged when the anchor was. */
export function carriesOutAnchor({ trusted, operation, object, cluster }: RuleContext): boolean {
  if (!trusted || operation === "UPDATE" || !isKind(object, NAMESPACE)) return false;
  const anchor = anchorIn(cluster, annotatedParent(object), object.metadata.name);
  return anchor !== undefined && isTerminating(anchor.object) === (operation === "DELETE");
}
