import { type Cluster, isTerminating, type KubeObject } from "@espalier/core";
import { type Fault, faultAt, isFields, isLabelKey, isLabelValue, parseField, quote } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY, HIERARCHY_NAME } from "../hnc.ts";
import { flag, type KeyValue, keyValues, parentName } from "../schemas.ts";
import { isManaged, isManagedKey, type KeyField } from "./scope.ts";

/** What an anchor or a HierarchyConfiguration says. A key that is at fault is left out of the lists. */
export interface KeysSpec extends Record<KeyField, readonly KeyValue[]> {
  /** Without its status and version, so that a write to those leaves the whole of this the same. */
  readonly object: KubeObject;
  readonly faults: readonly Fault[];
}

export interface HierarchySpec extends KeysSpec {
  readonly parent: string | undefined;
  readonly allowsCascade: boolean;
}

const NONE: readonly never[] = [];

/** No namespace has this name, so one whose parent cannot be read halts, rather than lose all it inherited. */
const UNREADABLE_PARENT = "(unreadable)";

function readKeys(object: KubeObject, field: KeyField, cluster: Cluster, faults: Fault[]): readonly KeyValue[] {
  const written = object.spec?.[field];
  if (written == null) return NONE;
  return (parseField(keyValues, written, ["spec", field], faults) ?? NONE).filter(({ key, value }, i) => {
    const at = (part: string, cause: string) => faults.push(faultAt(["spec", field, i, part], cause));
    if (!isLabelKey(key)) at("key", `${quote(key)} is not a valid key`);
    else if (!isManagedKey(cluster, field, key))
      at("key", `${quote(key)} is not one of the managed namespace ${field}`);
    else if (field === "labels" && !isLabelValue(value)) at("value", `${quote(value)} is not a valid value for ${key}`);
    else return true;
    return false;
  });
}

export function readAnchor(object: KubeObject, cluster: Cluster): KeysSpec {
  const faults = isFields(object.spec ?? {}) ? [] : [faultAt(["spec"], "expected a map")];
  const labels = readKeys(object, "labels", cluster, faults);
  const annotations = readKeys(object, "annotations", cluster, faults);
  const { apiVersion, kind, metadata, spec } = object;
  const { name, namespace, deletionTimestamp } = metadata;
  const definition = { apiVersion, kind, metadata: { name, namespace, deletionTimestamp }, spec };
  return { object: definition, labels, annotations, faults: faults.length > 0 ? faults : NONE };
}

export function readHierarchy(object: KubeObject, cluster: Cluster): HierarchySpec {
  const { object: definition, labels, annotations, faults: keyFaults } = readAnchor(object, cluster);
  const spec = object.spec ?? {};
  const faults: Fault[] = [];
  const named =
    typeof spec.parent === "string" ? spec.parent : parseField(parentName, spec.parent, ["spec", "parent"], faults);
  const parent = faults.length > 0 || !isFields(spec) ? UNREADABLE_PARENT : named || undefined;
  const cascadeField = spec.allowCascadingDeletion == null ? "allowCascadingDelete" : "allowCascadingDeletion";
  const allowsCascade =
    spec[cascadeField] != null && parseField(flag, spec[cascadeField], ["spec", cascadeField], faults) === true;
  return {
    object: definition,
    parent,
    allowsCascade,
    labels,
    annotations,
    faults: faults.length > 0 ? [...faults, ...keyFaults] : keyFaults,
  };
}

/**
 * The configuration that is in force in a namespace. One that is being deleted no longer is, except in a
 * terminating namespace, whose cascade still needs it.
 */
export function hierarchyOf(cluster: Cluster, namespace: KubeObject): HierarchySpec | undefined {
  const spec = cluster.indexed(readHierarchy, HIERARCHY).get(HIERARCHY_NAME, namespace.metadata.name);
  return spec && isTerminating(spec.object) && !isTerminating(namespace) ? undefined : spec;
}

/** An anchor in an excluded namespace does nothing, and so counts as none. */
export function anchorIn(cluster: Cluster, holder: string | undefined, name: string): KeysSpec | undefined {
  return holder === undefined || !isManaged(cluster, holder)
    ? undefined
    : cluster.indexed(readAnchor, ANCHOR).get(name, holder);
}
