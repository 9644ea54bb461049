import type { Steps } from "../tenancy/constraint.ts";

// Small pieces of CEL, as Kubernetes 1.30 has it.

/** A string literal. */
export function text(value: string): string {
  return JSON.stringify(value);
}

/** Something that an object may lack. */
export interface Place {
  readonly value: string;
  /** A condition. */
  readonly exists: string;
}

export function root(value: string): Place {
  return { value, exists: "true" };
}

export function allOf(conditions: readonly string[]): string {
  const telling = conditions.filter((condition) => condition !== "true");
  return telling.length > 1 ? `(${telling.join(" && ")})` : (telling[0] ?? "true");
}

export function anyOf(conditions: readonly string[]): string {
  return conditions.length > 1 ? `(${conditions.join(" || ")})` : (conditions[0] ?? "false");
}

export function below(start: Place, steps: Steps): Place {
  let { value } = start;
  const conditions = [start.exists];
  for (const step of steps.map(String)) {
    const isName = /^[a-z]\w*$/i.test(step);
    conditions.push(isName ? `has(${value}.${step})` : `${text(step)} in ${value}`);
    value = isName ? `${value}.${step}` : `${value}[${text(step)}]`;
  }
  return { value, exists: allOf(conditions) };
}

export function orElse({ value, exists }: Place, otherwise: string): string {
  return exists === "true" ? value : `(${exists} ? ${value} : ${otherwise})`;
}

/** Whether an update leaves this field as it was. */
export function isUnchanged(steps: Steps): string {
  const [is, was] = [below(root("object"), steps), below(root("oldObject"), steps)];
  return `(${is.exists} ? ${was.exists} && ${is.value} == ${was.value} : !(${was.exists}))`;
}

export const KIND = "request.kind.kind";
export const IS_UPDATE = 'request.operation == "UPDATE"';

export function isKindAmong(kinds: readonly { readonly kind: string }[]): string {
  return `${KIND} in [${kinds.map(({ kind }) => text(kind)).join(", ")}]`;
}
