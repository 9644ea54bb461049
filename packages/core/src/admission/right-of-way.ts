import type { Store } from "../cluster/store.ts";
import { identityOf, isKind, isTerminating, NAMESPACE, targetOf } from "../object.ts";
import type { Planner } from "../planning/planner.ts";
import type { Write } from "./context.ts";

// The plan's writes fail if their object has changed since it was read. So a user who touched a copy or a namespace without
// pause, in any way that is allowed, could keep it as it is for ever. Their writes are therefore held up while the plan has
// one to make. Of all that wait for one version of the object, the API server then stores only one.

/** Whether the plan has yet to make a write to the object, which this write would spoil. */
export function mustGiveWay({ operation, oldObject, trusted }: Write, store: Store, planner: Planner): boolean {
  // Deleting an object again is a way to change its finalizers.
  if (trusted || !oldObject || (operation === "DELETE" && !isTerminating(oldObject))) return false;
  const isNamespace = isKind(oldObject, NAMESPACE);
  if (!isNamespace && !store.ownerOf(oldObject)) return false;
  const target = targetOf(oldObject);
  const writes = planner.preview(isNamespace ? target.name : (target.namespace ?? ""));
  return writes.some(
    ({ action, details }) => !details?.afterMilliseconds && identityOf(action.target) === identityOf(target),
  );
}
