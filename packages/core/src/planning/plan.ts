import type { KubeObject, Target } from "../object.ts";
import { groupOf, identityOf, targetOf } from "../object.ts";
import { diff, type Operation } from "../patch.ts";
import { compareText } from "../text.ts";

export interface Preconditions {
  readonly uid?: string;
  readonly resourceVersion?: string;
}

export type Action = { readonly target: Target; readonly reason: string } & (
  | { readonly type: "create"; readonly object: KubeObject }
  | { readonly type: "patch"; readonly patch: Operation[]; readonly subresource?: string }
  | { readonly type: "delete"; readonly preconditions: Preconditions }
);

/** Something wrong that no action can mend. */
export interface Condition {
  readonly target: Target;
  readonly reason: string;
  readonly message: string;
  /** A JSON pointer to the field at fault. */
  readonly path?: string;
  /** Other objects that have a part in it, the most telling first. */
  readonly related?: readonly Target[];
}

export interface Plan {
  readonly actions: Action[];
  readonly conditions: Condition[];
}

export interface WriteDetails {
  /** The object on whose account the write is made. If the write is refused, the condition names it. */
  readonly cause?: Target;
  /** For an update: the subresource to patch, such as `status`. */
  readonly subresource?: string;
}

/** How a planner says what it wants. Each write returns false if it was refused. */
export interface Writer {
  readonly create: (object: KubeObject, reason: string, details?: WriteDetails) => boolean;
  /** Patches `current` into `desired`, unless they are equal. */
  readonly update: (current: KubeObject, desired: KubeObject, reason: string, details?: WriteDetails) => boolean;
  readonly remove: (object: KubeObject, reason: string) => boolean;
  readonly report: (condition: Condition) => void;
}

/** Says whether a write may go into the plan. */
export type WriteFilter = (action: Action, object: KubeObject, oldObject?: KubeObject, cause?: Target) => boolean;

/** Gathers writes and conditions into a plan whose every write is guarded against a stale view. */
export class PlanBuilder implements Writer {
  readonly actions: Action[] = [];
  readonly conditions: Condition[] = [];
  readonly #accepts: WriteFilter;

  constructor(accepts: WriteFilter = () => true) {
    this.#accepts = accepts;
  }

  readonly create: Writer["create"] = (object, reason, details) =>
    this.#add({ type: "create", target: targetOf(object), object, reason }, object, undefined, details?.cause);

  readonly update: Writer["update"] = (current, desired, reason, { cause, subresource } = {}) => {
    const patch = diff(current, desired);
    if (patch.length === 0) return true;
    const { resourceVersion } = current.metadata;
    // A stale `replace` gets a 409 from the API server, where a failed `test` would get a 422.
    if (resourceVersion) patch.unshift({ op: "replace", path: "/metadata/resourceVersion", value: resourceVersion });
    const action = { type: "patch", target: targetOf(current), patch, reason } as const;
    return this.#add(subresource ? { ...action, subresource } : action, desired, current, cause);
  };

  readonly remove: Writer["remove"] = (object, reason) => {
    const { uid, resourceVersion } = object.metadata;
    const preconditions = { ...(uid && { uid }), ...(resourceVersion && { resourceVersion }) };
    return this.#add({ type: "delete", target: targetOf(object), preconditions, reason }, object, object);
  };

  readonly report: Writer["report"] = (condition) => {
    this.conditions.push(condition);
  };

  /** The plan in its one order, whatever order it was gathered in. */
  finish(): Plan {
    const keyed = this.actions.map((action) => ({ action, key: stageOf(action.target) + identityOf(action.target) }));
    const isDelete = ({ action }: (typeof keyed)[number]) => Number(action.type === "delete");
    keyed.sort((a, b) => compareText(a.key, b.key) || isDelete(b) - isDelete(a));
    // A second write to one object would be stale, so it waits for the next plan. A delete goes first.
    const actions = keyed.filter(({ key }, i) => key !== keyed[i - 1]?.key).map(({ action }) => action);
    return { actions, conditions: this.conditions.toSorted(compareConditions) };
  }

  #add(action: Action, object: KubeObject, oldObject?: KubeObject, cause?: Target): boolean {
    return this.#accepts(action, object, oldObject, cause) && this.actions.push(action) > 0;
  }
}

export function compareConditions(a: Condition, b: Condition): number {
  return (
    compareText(identityOf(a.target), identityOf(b.target)) ||
    compareText(a.reason, b.reason) ||
    compareText(a.message, b.message)
  );
}

/** Writes of one stage may be applied together. A namespace must exist first, and a Role before its binding. */
export function stageOf(target: Target): number {
  const { kind } = target;
  if (kind === "Namespace" && target.apiVersion === "v1") return 0;
  if (!kind.includes("Role") || groupOf(target) !== "rbac.authorization.k8s.io") return 3;
  return kind.endsWith("Binding") ? 2 : 1;
}
