import { type Action, isKind, type Kind, type Operation } from "@espalier/core";
import { toSteps } from "@espalier/core/helpers";

const SECRET: Kind = { apiVersion: "v1", kind: "Secret" };

const HIDDEN = "(hidden)";

/** Annotations are not among these: `last-applied-configuration` and its like hold the whole Secret. */
const SHOWN = /^(apiVersion|kind|type|immutable|metadata\/(?!annotations)[^/]+)(\/|$)/;

/** The value at this place in an object, with a Secret's values hidden. Its keys stay. */
export function redact<T>(owner: Kind, value: T, steps: readonly (string | number)[] = []): T {
  if (!isKind(owner, SECRET) || value === undefined || SHOWN.test(steps.join("/"))) return value;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return HIDDEN as T;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, redact(owner, child, [...steps, key])]),
  ) as T;
}

export function redactAction(action: Action): Action {
  const { target } = action;
  if (action.type === "create") return { ...action, object: redact(target, action.object) };
  if (action.type === "delete") return action;
  const hide = (step: Operation) =>
    "value" in step ? { ...step, value: redact(target, step.value, toSteps(step.path)) } : step;
  return { ...action, patch: action.patch.map(hide) };
}
