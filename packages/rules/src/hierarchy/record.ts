import {
  deepEqual,
  isFields,
  isTerminating,
  itemsOf,
  type KubeObject,
  type RecordContext,
  valueAt,
  withValue,
} from "@espalier/core";
import { ANCHOR, HAS_SUBNAMESPACE_FINALIZER, HIERARCHY, HIERARCHY_NAME, HIERARCHY_RESOURCE } from "../hnc.ts";
import { statusConditions } from "../status.ts";
import { withFinalizer } from "./finalizers.ts";
import { releaseToken } from "./holds.ts";
import { anchorOf } from "./metadata.ts";
import { RELEASING, withAnnotation } from "./our-keys.ts";
import { subnamespaceParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { isBeingUninstalled } from "./standing.ts";

const HALTS = ["ParentMissing", "IllegalParent", "InCycle", "DeletingCRD", "AncestorHaltActivities"];

/** HNC stores only the last of these that holds. */
const RIVALS = ["SubnamespaceAnchorMissing", "IllegalManagedLabel", "IllegalManagedAnnotation"];

/** These concern one anchor or one source. HNC keeps them off the configuration, and so do we. */
const RECORDED_ELSEWHERE = ["AnchorConflict", "AnchorForbidden", "CannotParseSelector"];

/** Keeps a namespace's HierarchyConfiguration. One is made only when there is something to record. */
export function recordHierarchy(context: RecordContext): void {
  const { cluster, namespace, create, update } = context;
  const { name } = namespace;
  const stored = cluster.get(HIERARCHY, HIERARCHY_NAME, name);
  const terminating = isTerminating(namespace.object);
  if (!isManaged(cluster, name) || (stored && isTerminating(stored) && !terminating)) {
    if (stored) update(stored, withFinalizer(stored, HAS_SUBNAMESPACE_FINALIZER, false), "nothing needs it any more");
    return;
  }

  const { apiVersion, kind } = HIERARCHY;
  const blank = stored ?? {
    apiVersion,
    kind,
    metadata: { name: HIERARCHY_NAME, namespace: name },
    spec: {},
    status: {},
  };
  const touched = withAnnotation(blank, RELEASING, releaseToken(namespace));
  const recorded = withStatus(withSubnamespaceSpec(touched, context), context);
  // The finalizer keeps allowCascadingDeletion readable until a terminating namespace's anchors are gone.
  const hasAnchors = cluster.objects(ANCHOR).inNamespace(name).size > 0;
  const keepsAsIs = hasAnchors && isTerminating(recorded);
  const desired = keepsAsIs ? recorded : withFinalizer(recorded, HAS_SUBNAMESPACE_FINALIZER, hasAnchors);

  const reason = "record the namespace's place in the hierarchy";
  if (stored) {
    if (desired !== stored) update(stored, desired, reason);
  } else if (recorded !== blank && !terminating && !isBeingUninstalled(cluster, HIERARCHY_RESOURCE)) {
    create(desired, reason);
  }
}

/** Sets a field unless it is as wanted already. An empty list is no list. */
function withField(object: KubeObject, path: readonly string[], value: unknown): KubeObject {
  const orAbsent = (field: unknown) => (Array.isArray(field) && field.length === 0 ? undefined : (field ?? undefined));
  return deepEqual(orAbsent(valueAt(object, path)), orAbsent(value))
    ? object
    : withValue(object, path, orAbsent(value));
}

function withSubnamespaceSpec(hierarchy: KubeObject, { namespace }: RecordContext): KubeObject {
  const parent = subnamespaceParent(namespace.object);
  if (parent === undefined || !isFields(hierarchy.spec ?? {})) return hierarchy;
  const placed = withField(hierarchy, ["spec", "parent"], parent);
  const anchor = anchorOf(namespace)?.object;
  if (!anchor) return placed;
  const labelled = withField(placed, ["spec", "labels"], anchor.spec?.labels);
  return withField(labelled, ["spec", "annotations"], anchor.spec?.annotations);
}

function withStatus(hierarchy: KubeObject, { cluster, namespace, conditions, complete }: RecordContext): KubeObject {
  const winner = RIVALS.findLast((rival) => conditions.some(({ reason }) => reason === rival));
  const shown = conditions.filter(
    ({ reason }) => !RECORDED_ELSEWHERE.includes(reason) && (reason === winner || !RIVALS.includes(reason)),
  );
  const fresh = statusConditions(shown, (reason) => (HALTS.includes(reason) ? "ActivitiesHalted" : "BadConfiguration"));
  // With a kind not yet synced, a condition that nobody reported may still hold.
  const unconfirmed = complete
    ? []
    : itemsOf(hierarchy.status?.conditions).filter(
        (old) => !fresh.some(({ reason }) => reason === valueAt(old, ["reason"])),
      );
  const listed = withField(hierarchy, ["status", "children"], [...cluster.childrenOf(namespace.name)].sort());
  return withField(listed, ["status", "conditions"], [...fresh, ...unconfirmed]);
}
