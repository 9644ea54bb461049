import { type KubeObject, type Match, valueAt, WORKLOADS } from "@espalier/core";
import { addTo, itemsOf } from "@espalier/core/helpers";
import type { Constraint, Steps, Subject } from "./constraint.ts";

/** One place where an object names a class or a registry. */
export interface Use {
  /** What the allowlists judge. Empty if nothing is named. Anything but a string is malformed. */
  readonly name: unknown;
  /** The field as it is written, by which an update is seen to change it. */
  readonly written: unknown;
  readonly steps: Steps;
  /** Whether it stands in a template of the judged kind. */
  readonly isTemplate: boolean;
}

export function matchOf({ subjects }: Constraint): Match[] {
  return subjects.flatMap(({ kinds, subresources }): Match[] => {
    if (kinds !== "workloads") return [{ kinds, subresources }];
    return [
      { kinds: WORKLOADS },
      ...(subresources ? [{ kinds: ["Pod"], operations: ["UPDATE" as const], subresources }] : []),
    ];
  });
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

/** A subject, for one of its kinds. `top` leads to where its fields start. */
interface Reach extends Subject {
  readonly top: Steps;
}

/** A function that finds the uses in an object that the constraint judges. */
export function usesFor(constraint: Constraint): (object: KubeObject) => Use[] {
  const byKind = new Map<string, Reach[]>();
  for (const subject of constraint.subjects) {
    const starts = subject.kinds === "workloads" ? WORKLOADS : subject.kinds.map(({ kind }) => ({ kind, podSpec: [] }));
    for (const { kind, podSpec } of starts)
      addTo(byKind, kind, { ...subject, top: [...podSpec, ...(subject.templatesAt ?? [])] });
  }
  return (object) => {
    const uses: Use[] = [];
    for (const { top, fields, templatesAt } of byKind.get(object.kind) ?? []) {
      const isTemplate = templatesAt !== undefined;
      for (const start of placesOf(object, top)) {
        if (isTemplate && valueAt(object, start) == null) continue;
        const found = uses.length;
        for (const { path, isOptional } of fields) {
          for (const steps of placesOf(object, [...start, ...path])) {
            const written = valueAt(object, steps) ?? undefined;
            const name = typeof written === "string" ? nameIn(written, constraint) : (written ?? "");
            if (written !== undefined || !isOptional) uses.push({ name, written, steps, isTemplate });
          }
        }
        const first = fields[0];
        if (uses.length === found && first?.isOptional)
          uses.push({ name: "", written: undefined, steps: [...start, ...first.path], isTemplate });
      }
    }
    return uses;
  };
}
