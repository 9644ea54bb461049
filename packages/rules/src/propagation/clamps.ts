import { describeTarget, type Namespace, type Resource } from "@espalier/core";
import { isEnforced } from "./cluster-entries.ts";
import type { Configuration } from "./configuration.ts";
import { nameOf } from "./entries.ts";
import { type Choice, clamp, FIELDS, type Field, modeName } from "./modes.ts";
import type { Overrides } from "./overrides.ts";

/** A value of an override that lies outside the range that its namespace inherits. */
export interface Clamp {
  readonly resource: Resource;
  readonly field: Field;
  readonly wanted: Choice;
  readonly message: string;
}

export function clampsAt(
  configuration: Configuration,
  namespace: Namespace,
  overrides: Overrides | undefined,
): Clamp[] {
  return (overrides?.valid ?? []).flatMap(({ resource, override }) => {
    const policy = configuration.policyFor(resource);
    const { floor, ceiling } = policy.inheritedAt(namespace);
    return FIELDS.flatMap((field) => {
      const wanted = override[field];
      const bound = wanted && clamp(wanted, floor, ceiling);
      if (!wanted || !bound || bound === wanted) return [];
      const side = wanted.rank > bound.rank ? "above the ceiling" : "below the floor";
      const unlisted = isEnforced(resource)
        ? "they always propagate"
        : `${describeTarget(bound.by)} does not list them`;
      const setter = policy.entry.written ? ` set by ${describeTarget(bound.by)}` : `: ${unlisted}`;
      const message = `${field} ${modeName(wanted)} for ${nameOf(resource)} is ${side} ${modeName(bound)}${setter}`;
      return [{ resource, field, wanted, message }];
    });
  });
}
