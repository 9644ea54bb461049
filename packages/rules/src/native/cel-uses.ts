import type { Constraint, JudgedField, Steps, Subject } from "../tenancy/constraint.ts";
import { allOf, anyOf, below, isKindAmong, orElse, type Place, root, text } from "./cel.ts";

// The CEL that finds what a constraint judges in an object, as `tenancy/uses.ts` does. CEL cannot flatten a list, so
// the result is always a list of lists of uses. A use is a list of strings.

export const USE = { name: 0, target: 1, detail: 2, written: 3, isAbsent: 4, isTemplate: 5 } as const;

/** An object with a longer list than this goes to the webhook, since the policy could run out of budget on it. */
export const MOST_ITEMS = 64;

/** The object, and for a workload its pod spec. */
export interface Side {
  readonly object: Place;
  readonly podSpec: Place;
}

function pullPolicyOf(image: string, holder: Place, { pullPolicy = "" }: JudgedField): string {
  const isLatest = `${image}.matches("^[^@]*:latest(@.*)?$") || !${image}.matches("@|:[^:/@]+$")`;
  return orElse(below(holder, [pullPolicy]), `(${isLatest} ? "Always" : "IfNotPresent")`);
}

/** A list of the uses in one field. `holder` is the map that has the field. */
function usesAt(
  place: Place,
  holder: Place,
  field: JudgedField,
  reading: Constraint["name"],
  isTemplate: boolean,
): string {
  const use = (name: string, detail = '""', written = '""') => {
    const isAbsent = reading === "value" && place.exists !== "true" ? `string(!(${place.exists}))` : '"false"';
    return `[${[name, text(field.target ?? ""), detail, written, isAbsent, text(`${isTemplate}`)].join(", ")}]`;
  };
  const policy = `string(${pullPolicyOf("w", holder, field)})`;
  const read = {
    value: use(field.otherwise ? `w == "" ? ${text(field.otherwise)} : w` : "w"),
    image: use("w", `"=" + ${policy}`, "w"),
    registry: use('w.contains("/") ? w.split("/")[0] : ""', '""', "w"),
    "pull-policy": use(policy),
    port: use('w == "0" ? "" : w'),
    keys: use("string(w)", `"=" + string(${place.value}[w])`),
    "qos-class": "[]",
  }[reading];
  if (reading === "keys") return `(${place.exists} ? ${place.value}.map(w, ${read}) : [])`;
  const written = orElse({ ...place, value: `[string(${place.value})]` }, field.isOptional ? "[]" : '[""]');
  return `${written}.map(w, ${read})`;
}

/** A list of uses, or with `isNested` a list of such lists. */
interface Found {
  readonly cel: string;
  readonly isNested: boolean;
}

const isStar = (step: string | number) => step === "*" || step === "+";

function usesOnPath(start: Place, path: Steps, read: (place: Place, holder: Place) => string, depth = 0): Found {
  const star = path.findIndex(isStar);
  if (star < 0) return { cel: read(below(start, path), below(start, path.slice(0, -1))), isNested: false };
  const list = below(start, path.slice(0, star));
  const [item, rest] = [`i${depth}`, path.slice(star + 1)];
  const inner = usesOnPath(root(item), rest, read, depth + 1);
  const ofItems = `${orElse(list, "[]")}.map(${item}, ${inner.cel})`;
  // Past the last star, an item has one use or none.
  const isNested = rest.some(isStar);
  const all = isNested ? ofItems : `${ofItems}.filter(l, size(l) > 0).map(l, l[0])`;
  if (path[star] === "*") return { cel: all, isNested };
  const nothing = { value: '""', exists: "false" };
  return { cel: `(size(${orElse(list, "[]")}) > 0 ? ${all} : ${read(nothing, nothing)})`, isNested };
}

function groupsIn(start: Place, { fields }: Subject, { name }: Constraint, isTemplate: boolean): Found {
  const found = fields.map((field) =>
    usesOnPath(start, field.path, (place, holder) => usesAt(place, holder, field, name, isTemplate)),
  );
  if (found.some(({ isNested }) => isNested))
    return { cel: found.map(({ cel, isNested }) => (isNested ? cel : `[${cel}]`)).join(" + "), isNested: true };
  const all = found.map(({ cel }) => cel).join(" + ");
  const [first] = fields;
  if (!first?.isOptional || first.path.some(isStar)) return { cel: all, isNested: false };
  const unnamed = `[["", "", "", "", "true", ${text(`${isTemplate}`)}]]`;
  return { cel: `[${all}].map(all, size(all) > 0 ? all : ${unnamed})[0]`, isNested: false };
}

function topOf({ kinds }: Subject, { object, podSpec }: Side): Place {
  return kinds === "workloads" ? podSpec : object;
}

function groupsOfSubject(subject: Subject, constraint: Constraint, side: Side): string {
  const { kinds, when = [], templatesAt } = subject;
  const top = topOf(subject, side);
  const holds = when.map(({ path, oneOf }) => {
    const field = below(side.object, path);
    return anyOf(
      oneOf.map((value) =>
        value === null ? `!(${field.exists})` : allOf([field.exists, `${field.value} == ${JSON.stringify(value)}`]),
      ),
    );
  });
  const applies = allOf([kinds === "workloads" ? "true" : isKindAmong(kinds), ...holds]);
  let groups: string;
  if (templatesAt) {
    const star = templatesAt.findIndex(isStar);
    const template = below(root("t"), templatesAt.slice(star + 1));
    const { cel } = groupsIn(root(template.value), subject, constraint, true);
    groups = `${orElse(below(top, templatesAt.slice(0, star)), "[]")}.filter(t, ${template.exists}).map(t, ${cel})`;
  } else {
    const { cel, isNested } = groupsIn(top, subject, constraint, false);
    groups = isNested ? cel : `[${cel}]`;
  }
  return orElse({ value: groups, exists: applies }, "[]");
}

export function usesIn(side: Side, constraint: Constraint, subjects: readonly Subject[]): string {
  return subjects.map((subject) => groupsOfSubject(subject, constraint, side)).join(" + ");
}

/** Whether one of the lists that these constraints walk has more than `MOST_ITEMS`. */
export function isTooLarge(
  side: Side,
  judged: readonly { constraint: Constraint; subjects: readonly Subject[] }[],
): string {
  const lists = judged.flatMap(({ constraint, subjects }) =>
    subjects.flatMap((subject) => {
      const paths = subject.templatesAt ? [subject.templatesAt] : subject.fields.map(({ path }) => path);
      const walked = paths
        .map((path) => (constraint.name === "keys" ? [...path, "*"] : path))
        .filter((path) => path.some(isStar));
      return walked.map((path) => below(topOf(subject, side), path.slice(0, path.findIndex(isStar))));
    }),
  );
  return anyOf([...new Set(lists.map(({ value, exists }) => allOf([exists, `size(${value}) > ${MOST_ITEMS}`])))]);
}
