import { type KubeObject, withValue } from "@espalier/core";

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
