import { type Cluster, type KubeObject, type Match, valueAt, WORKLOADS } from "@espalier/core";
import { addTo, itemsOf, textOf } from "@espalier/core/helpers";
import type { Constraint, JudgedField, Steps, Subject } from "./constraint.ts";
import { READINGS, type Use } from "./readings.ts";

export function matchOf({ subjects }: Constraint): Match[] {
  return subjects.flatMap(({ kinds, subresources }): Match[] => {
    if (kinds !== "workloads") return [{ kinds, subresources }];
    return [
      { kinds: WORKLOADS },
      ...(subresources ? [{ kinds: ["Pod"], operations: ["UPDATE" as const], subresources }] : []),
    ];
  });
}

/** Equal for two uses if an update from one to the other changes nothing that the constraint judges. */
export function identityOfUse({ name, written, target, pullPolicy, value }: Use, constraint: Constraint): string {
  if (constraint.name === "registry") return textOf(written);
  return JSON.stringify(constraint.form.is === "rules" ? [name, target, pullPolicy] : [name, value]);
}

/** A path, cut at its first list. That is done once, since every request walks it. */
interface Walk {
  readonly head: Steps;
  /** The way on from each item of the list at `head`, and whether an empty list counts as one item. */
  readonly onwards?: Walk;
  readonly needsItem?: boolean;
}

function walkOf(path: Steps): Walk {
  const star = path.findIndex((step) => step === "*" || step === "+");
  if (star < 0) return { head: path };
  return { head: path.slice(0, star), onwards: walkOf(path.slice(star + 1)), needsItem: path[star] === "+" };
}

/** Visits what lies at the end of a walk. `before` are the steps that led to `start`. */
function follow(
  start: unknown,
  { head, onwards, needsItem }: Walk,
  before: Steps | undefined,
  visit: (value: unknown, steps: Steps) => void,
): void {
  const value = valueAt(start, head) ?? undefined;
  const items = itemsOf(value);
  const count = needsItem ? Math.max(items.length, 1) : items.length;
  if (onwards && count === 0) return;
  const steps = before ? [...before, ...head] : head;
  if (!onwards) visit(value, steps);
  else for (let i = 0; i < count; i++) follow(items[i], onwards, [...steps, i], visit);
}

/** A subject, for one of its kinds. Where it has templates, the fields are walked from each of those. */
interface Reach {
  readonly when: Subject["when"];
  readonly templates: Walk | undefined;
  readonly fields: readonly { readonly field: JudgedField; readonly walk: Walk }[];
}

function reachOf({ when, templatesAt, fields }: Subject, top: Steps): Reach {
  const templates = templatesAt && walkOf([...top, ...templatesAt]);
  return {
    when,
    templates,
    fields: fields.map((field) => ({ field, walk: walkOf(templates ? field.path : [...top, ...field.path]) })),
  };
}

/** A function that finds the uses in an object that the constraint judges. */
export function usesFor(constraint: Constraint): (object: KubeObject, cluster: Cluster) => Use[] {
  const reading = READINGS[constraint.name];
  const byKind = new Map<string, Reach[]>();
  for (const subject of constraint.subjects) {
    const starts = subject.kinds === "workloads" ? WORKLOADS : subject.kinds.map(({ kind }) => ({ kind, podSpec: [] }));
    for (const { kind, podSpec } of starts) addTo(byKind, kind, reachOf(subject, podSpec));
  }

  function addUses(
    uses: Use[],
    { fields }: Reach,
    start: unknown,
    before: Steps | undefined,
    object: KubeObject,
    cluster: Cluster,
  ): void {
    const isTemplate = before !== undefined;
    const known = uses.length;
    for (const { field, walk } of fields) {
      follow(start, walk, before, (written, steps) => {
        if (written === undefined && field.isOptional) return;
        const name = written === undefined || written === "" ? (field.otherwise ?? "") : written;
        const read = reading({ name, written, steps, isTemplate, target: field.target }, field, object, cluster);
        if (Array.isArray(read)) for (const use of read) uses.push(use);
        else uses.push(read);
      });
    }
    const [first] = fields;
    if (uses.length === known && first?.field.isOptional && !first.walk.onwards)
      uses.push({
        name: "",
        written: undefined,
        steps: [...(before ?? []), ...first.walk.head],
        isTemplate,
        target: undefined,
      });
  }

  return (object, cluster) => {
    const uses: Use[] = [];
    for (const reach of byKind.get(object.kind) ?? []) {
      const { when, templates } = reach;
      if (when?.some(({ path, oneOf }) => !oneOf.includes(valueAt(object, path) ?? null))) continue;
      if (!templates) addUses(uses, reach, object, undefined, object, cluster);
      else
        follow(
          object,
          templates,
          undefined,
          (template, steps) => template && addUses(uses, reach, template, steps, object, cluster),
        );
    }
    return uses;
  };
}
