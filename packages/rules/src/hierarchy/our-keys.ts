import { type KubeObject, withValue } from "@espalier/core";

// The annotations in which the hierarchy keeps what HNC's objects cannot say. Users cannot write them.

export const OUR_PREFIX = "espalier/";

/** On a namespace, its last place: its ancestors from the root down, and the tenants that it had through them. */
export const ANCESTORS = "espalier/ancestors";
export const TENANTS = "espalier/tenants";

/** On a namespace, the ties that a write dropped and that count until the plan lets them go. See `holds.ts`. */
export const HELD_PARENT = "espalier/held-parent";
export const HELD_TENANTS = "espalier/held-tenants";

/** On a namespace, the copies that the plan is deleting in order to make them anew. See `propagation/standing-copies.ts`. */
export const REPLACING = "espalier/replacing";

export const NAMESPACE_KEYS: readonly string[] = [ANCESTORS, TENANTS, HELD_PARENT, HELD_TENANTS, REPLACING];

/** On a HierarchyConfiguration, the version of its namespace whose holds the plan is about to let go. */
export const RELEASING = "espalier/releasing";

/** On an anchor that waits for its namespace, the orphans that its maker was allowed to adopt. */
export const ADOPTS = "espalier/adopts";

const NONE: readonly string[] = [];

export function annotationOf(object: KubeObject | undefined, key: string): string | undefined {
  return object?.metadata.annotations?.[key];
}

/** The names that an annotation lists. */
export function namesIn(object: KubeObject | undefined, key: string): readonly string[] {
  const text = annotationOf(object, key);
  return text ? text.split(",") : NONE;
}

/** The object with one annotation set, or removed if `undefined`. */
export function withAnnotation(object: KubeObject, key: string, value: string | undefined): KubeObject {
  if (annotationOf(object, key) === value) return object;
  const annotations = withValue(object.metadata.annotations ?? {}, [key], value);
  return withValue(object, ["metadata", "annotations"], Object.keys(annotations).length > 0 ? annotations : undefined);
}
