import { type KubeObject, type Match, valueAt, WORKLOADS } from "@espalier/core";
import { itemsOf } from "@espalier/core/helpers";
import type { Constraint, JudgedField, Steps } from "./constraint.ts";

/** One place where an object names a class or a registry. */
export interface Use {
  /** What the allowlists judge. Empty if nothing is named. Anything but a string is malformed. */
  readonly name: unknown;
  /** The field as it is written, by which an update is seen to change it. */
  readonly written: unknown;
  readonly steps: Steps;
}

export function matchOf({ judges, subresources }: Constraint): Match[] {
  if (judges !== "workloads") return [{ kinds: [judges], subresources }];
  return [
    { kinds: WORKLOADS },
    ...(subresources ? [{ kinds: ["Pod"], operations: ["UPDATE" as const], subresources }] : []),
  ];
}

/** The name that a value stands for. */
export function nameIn(value: string, { name }: Constraint): string {
  return name === "registry" ? value.slice(0, Math.max(value.indexOf("/"), 0)) : value;
}

function placesOf(object: KubeObject, path: Steps): Steps[] {
  const star = path.indexOf("*");
  if (star < 0) return [path];
  return itemsOf(valueAt(object, path.slice(0, star))).flatMap((_, i) => placesOf(object, path.with(star, i)));
}

/** A function that finds the uses in an object that the constraint judges. */
export function usesFor(constraint: Constraint): (object: KubeObject) => Use[] {
  const within = (top: Steps) => constraint.fields.map((field) => ({ ...field, path: [...top, ...field.path] }));
  const byWorkload = new Map(
    constraint.judges === "workloads" ? WORKLOADS.map(({ kind, podSpec }) => [kind, within(podSpec)]) : [],
  );
  return (object) => {
    const fields: readonly JudgedField[] = byWorkload.get(object.kind) ?? constraint.fields;
    const uses: Use[] = [];
    for (const { path, isOptional } of fields) {
      for (const steps of placesOf(object, path)) {
        const written = valueAt(object, steps) ?? undefined;
        const name = typeof written === "string" ? nameIn(written, constraint) : (written ?? "");
        if (written !== undefined || !isOptional) uses.push({ name, written, steps });
      }
    }
    const first = fields[0];
    return uses.length === 0 && first?.isOptional ? [{ name: "", written: undefined, steps: first.path }] : uses;
  };
}
