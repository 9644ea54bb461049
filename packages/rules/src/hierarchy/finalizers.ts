import { type KubeObject, withValue } from "@espalier/core";
import { ANCHOR_FINALIZER } from "../hnc.ts";

/**
 * Holds an anchor from its creation until the plan gives it HNC's finalizer. The API server warns whoever adds that one,
 * because its name has no slash, and the maker of an anchor should not hear of it.
 */
export const NEW_ANCHOR_FINALIZER = "espalier/new-anchor";

export function hasFinalizer(object: KubeObject, finalizer: string): boolean {
  return object.metadata.finalizers?.includes(finalizer) ?? false;
}

/** The object with or without one finalizer. Those of others stay as they are. */
export function withFinalizer(object: KubeObject, finalizer: string, wanted: boolean): KubeObject {
  if (hasFinalizer(object, finalizer) === wanted) return object;
  const others = (object.metadata.finalizers ?? []).filter((name) => name !== finalizer);
  const finalizers = wanted ? [...others, finalizer] : others;
  return withValue(object, ["metadata", "finalizers"], finalizers.length > 0 ? finalizers : undefined);
}

/** Those of an anchor's finalizers that are ours. */
export function ourFinalizersOn(anchor: KubeObject): string[] {
  return [ANCHOR_FINALIZER, NEW_ANCHOR_FINALIZER].filter((finalizer) => hasFinalizer(anchor, finalizer));
}

/** The anchor with HNC's finalizer, or with none of ours. */
export function withAnchorFinalizer(anchor: KubeObject, wanted: boolean): KubeObject {
  return withFinalizer(withFinalizer(anchor, NEW_ANCHOR_FINALIZER, false), ANCHOR_FINALIZER, wanted);
}
