import {
  isTerminating,
  type KubeObject,
  type Namespace,
  type NamespacePlanContext,
  valueAt,
  withValue,
} from "@espalier/core";
import { deepEqual, isFields } from "@espalier/core/helpers";
import { ANCHOR, HAS_SUBNAMESPACE_FINALIZER, HIERARCHY, HIERARCHY_NAME, HIERARCHY_RESOURCE } from "../hnc.ts";
import { withFinalizer } from "./finalizers.ts";
import { releaseToken } from "./holds.ts";
import { anchorOf } from "./metadata.ts";
import { RELEASING, withAnnotation } from "./our-keys.ts";
import { subnamespaceParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { isBeingUninstalled } from "./standing.ts";

/** Keeps a namespace's HierarchyConfiguration. One is made only when there is something to record. */
export function planConfiguration(context: NamespacePlanContext): void {
  const { cluster, namespace, update, storeConditionsIn } = context;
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
  // Children are only reported, and to prove them would list every namespace.
  const children = context.unproven(() => [...cluster.childrenOf(name)]) ?? [];
  const recorded = withField(withSubnamespaceSpec(touched, namespace), ["status", "children"], children);
  // The finalizer keeps allowCascadingDeletion readable until a terminating namespace's anchors are gone.
  const hasAnchors = cluster.objects(ANCHOR).inNamespace(name).size > 0;
  const keepsAsIs = hasAnchors && isTerminating(recorded);
  const desired = keepsAsIs ? recorded : withFinalizer(recorded, HAS_SUBNAMESPACE_FINALIZER, hasAnchors);

  if (!stored && (terminating || isBeingUninstalled(cluster, HIERARCHY_RESOURCE))) return;
  const reason = "record the namespace's place in the hierarchy";
  storeConditionsIn({ current: stored, desired, reason, isNeeded: recorded !== blank });
}

/** Sets a field unless it is as wanted already. An empty list is no list. */
function withField(object: KubeObject, path: readonly string[], value: unknown): KubeObject {
  const orAbsent = (field: unknown) => (Array.isArray(field) && field.length === 0 ? undefined : (field ?? undefined));
  return deepEqual(orAbsent(valueAt(object, path)), orAbsent(value))
    ? object
    : withValue(object, path, orAbsent(value));
}

function withSubnamespaceSpec(hierarchy: KubeObject, namespace: Namespace): KubeObject {
  const parent = subnamespaceParent(namespace.object);
  if (parent === undefined || !isFields(hierarchy.spec ?? {})) return hierarchy;
  const placed = withField(hierarchy, ["spec", "parent"], parent);
  const anchor = anchorOf(namespace)?.object;
  if (!anchor) return placed;
  const labelled = withField(placed, ["spec", "labels"], anchor.spec?.labels);
  return withField(labelled, ["spec", "annotations"], anchor.spec?.annotations);
}
