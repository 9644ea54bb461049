import { withValue } from "../json.ts";
import { identityOf, isKind, type Kind, type KubeObject, NAMESPACE, type Target, targetOf } from "../object.ts";
import type { Pack, WriteDetails } from "../pack.ts";
import { diff, type Operation } from "../patch.ts";
import { compareText } from "../text.ts";
import type { Condition } from "./conditions.ts";

export interface Preconditions {
  readonly uid?: string;
  readonly resourceVersion?: string;
}

export type Action = { readonly target: Target; readonly reason: string } & (
  | { readonly type: "create"; readonly object: KubeObject }
  | { readonly type: "patch"; readonly patch: Operation[]; readonly subresource?: string }
  | { readonly type: "delete"; readonly preconditions: Preconditions }
);

export interface Plan {
  readonly actions: Action[];
  readonly conditions: Condition[];
}

/** An action, with the objects on both sides of it and the pack that wants it. */
export interface PlannedWrite {
  readonly action: Action;
  readonly before: KubeObject | undefined;
  readonly after: KubeObject | undefined;
  readonly pack: Pack;
  /** Whether it keeps or prunes an owned object. */
  readonly isOwned: boolean;
  /** Whether it is the write of the object that holds the key's conditions. */
  readonly holdsConditions: boolean;
  readonly details?: WriteDetails;
}

export const VERSION_PATH = "/metadata/resourceVersion";

/** Guarded against a stale view. Nothing, if the two are equal. */
export function patchAction(
  current: KubeObject,
  desired: KubeObject,
  reason: string,
  subresource?: string,
): Action | undefined {
  const patch = diff(current, desired);
  if (patch.length === 0) return undefined;
  const { resourceVersion } = current.metadata;
  // A stale `replace` gets a 409 from the API server, where a failed `test` would get a 422.
  if (resourceVersion) patch.unshift({ op: "replace", path: VERSION_PATH, value: resourceVersion });
  return { type: "patch", target: targetOf(current), patch, reason, ...(subresource && { subresource }) };
}

export function deleteAction(object: KubeObject, reason: string): Action {
  const { uid, resourceVersion } = object.metadata;
  const preconditions = { ...(uid && { uid }), ...(resourceVersion && { resourceVersion }) };
  return { type: "delete", target: targetOf(object), preconditions, reason };
}

/**
 * By these finalizers anyone can choose how an object's dependents are deleted. The API server takes them off in the course
 * of our delete, and then fails that delete's own precondition, every time. So they have to go in a write before it.
 */
const DELETION_POLICIES = ["orphan", "foregroundDeletion"];

export function withoutDeletionPolicy(object: KubeObject): KubeObject {
  const finalizers = object.metadata.finalizers ?? [];
  const others = finalizers.filter((name) => !DELETION_POLICIES.includes(name));
  if (others.length === finalizers.length) return object;
  return withValue(object, ["metadata", "finalizers"], others.length > 0 ? others : undefined);
}

/** Among the writes to one object, the lowest goes first. */
function turnOf({ action, details }: PlannedWrite): number {
  if (action.type === "delete") return 0;
  return details?.isUrgent ? 1 : 2;
}

/** The writes in their one order, whatever order they were gathered in. */
export function inOrder(writes: readonly PlannedWrite[], packs: readonly Pack[]): PlannedWrite[] {
  if (writes.length < 2) return [...writes];
  const first: readonly Kind[] = [NAMESPACE, ...packs.flatMap((pack) => pack.writeOrder ?? [])];
  const keyed = writes.map((write) => {
    const { target } = write.action;
    const stage = first.findIndex((kind) => isKind(target, kind));
    return { write, stage: stage < 0 ? first.length : stage, key: identityOf(target), turn: turnOf(write) };
  });
  keyed.sort((a, b) => a.stage - b.stage || compareText(a.key, b.key) || a.turn - b.turn);
  // A second write to one object would be stale, so it waits for the next plan.
  return keyed.filter(({ key }, i) => key !== keyed[i - 1]?.key).map(({ write }) => write);
}
