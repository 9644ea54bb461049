import { type StringMap, selects } from "@espalier/core";
import { deepEqual, quote } from "@espalier/core/helpers";
import type { Constraint } from "../tenancy/constraint.ts";
import {
  type Clause,
  clausesFor,
  describeRefusal,
  isClusterDefault,
  type Limit,
  type Refusal,
  refusalOfOthers,
  type Scene,
  verdictOf,
  whyNeedsName,
} from "../tenancy/limit.ts";
import { PULL_POLICIES } from "../tenancy/pods.ts";
import { numbersPattern, rangePattern } from "./ranges.ts";

/** One line of a compiled limit. The first that matches a value decides, and a value that none matches passes. */
export interface Row {
  /** It holds only for the field with this target. */
  readonly target?: string;
  /** It holds only for this pull policy, or for a key that has this value. */
  readonly detail?: string;
  /** Whether it is about the values that the names and the pattern do not match. */
  readonly negate?: boolean;
  readonly names: readonly string[];
  readonly pattern?: string;
  /** The end of the refusal, after the value. Absent if the row allows. */
  readonly refusal?: string;
}

/** A limit that the policies cannot hold. Its message says why. */
export class NotCompilable extends Error {}

/** The API server replaces a message of 5 KiB by one that says nothing. */
const LONGEST_REFUSAL = 1200;

/** The part of a constraint's message that comes before the value. */
export function openingOf({ message }: Constraint): string {
  return message.slice(0, message.indexOf("{name}"));
}

function endingOf(refusal: Refusal | undefined, { constraint }: Scene): string | undefined {
  const valueLength = quote("").length;
  return refusal && describeRefusal("", constraint, refusal).slice(openingOf(constraint).length + valueLength);
}

function classNames(
  { constraint: { classes }, cluster }: Scene,
  picks: (name: string, labels?: StringMap) => boolean,
): string[] {
  const all = classes ? cluster.objects(classes.kind).values() : [];
  return all.filter(({ metadata }) => picks(metadata.name, metadata.labels)).map(({ metadata }) => metadata.name);
}

function valuesOf(clause: Clause, scene: Scene): Pick<Row, "names" | "pattern" | "negate"> {
  const { action, names = [], pattern, selector, ranges = [], ports, negate } = clause;
  if (ranges.some(({ network }) => network.kind() === "ipv6")) throw new NotCompilable("has an IPv6 range");
  // An IPv4 address has IPv6 spellings, and a pattern that missed one would let it pass.
  if (ranges.length > 0 && action === "deny") throw new NotCompilable("denies a range of addresses");
  const selected = selector ? classNames(scene, (_, labels) => selects(selector, labels)) : [];
  const patterns = [...ranges.map(rangePattern), ...(ports ? [`^${numbersPattern(ports.from, ports.to)}$`] : [])];
  return { names: [...new Set([...names, ...selected])], pattern: pattern?.source ?? patterns.join("|"), negate };
}

function rowsOfClause(clause: Clause, limit: Limit, scene: Scene): Row[] {
  const values = valuesOf(clause, scene);
  const refusalWith = (pullPolicy?: string) => endingOf(verdictOf(clause, limit, pullPolicy), scene);
  const tellsPolicies = clause.action === "allow" && scene.constraint.name === "image";
  const ofPolicies = PULL_POLICIES.filter((policy) => tellsPolicies && refusalWith(policy));
  return [
    ...ofPolicies.map((detail) => ({ ...values, detail, refusal: refusalWith(detail) })),
    { ...values, refusal: refusalWith() },
  ];
}

function rowsForTarget(limit: Limit, target: string | undefined, scene: Scene): Row[] {
  const question = { name: "", target };
  const clauses = clausesFor(limit, question, scene).filter(({ action }) => action !== "audit");
  const rows: Row[] = [
    // It comes first, so that no other row is ever asked about a field that names nothing.
    { names: [""], refusal: whyNeedsName(limit, question, scene) },
    ...Object.entries(limit.exempt ?? {})
      .filter(([, value]) => typeof value === "string")
      .map(([key, detail]) => ({ names: [key], detail })),
    ...clauses.toReversed().flatMap((clause) => rowsOfClause(clause, limit, scene)),
  ];
  if (!clauses.some(({ action }) => action === "allow")) return rows;
  const hasDefaults = Boolean(scene.constraint.classes?.defaultFlags.length);
  const defaults = hasDefaults ? classNames(scene, (name) => isClusterDefault(limit, name, scene)) : [];
  return [
    ...rows,
    ...(defaults.length > 0 ? [{ names: defaults }] : []),
    { names: [], negate: true, refusal: endingOf(refusalOfOthers(limit, question, scene), scene) },
  ];
}

/** What one tenant's limit comes to in one namespace. Throws {@link NotCompilable}. */
export function rowsOf(limit: Limit, scene: Scene): Row[] {
  const fields = scene.constraint.subjects.flatMap((subject) => subject.fields);
  const targets = limit.clauses.some((clause) => clause.targets) ? fields.map(({ target }) => target) : [undefined];
  const byTarget = [...new Set(targets)].map((target) => ({ target, rows: rowsForTarget(limit, target, scene) }));
  const shared = byTarget[0]?.rows ?? [];
  if (byTarget.every(({ rows }) => deepEqual(rows, shared))) return shared;
  return byTarget.flatMap(({ target, rows }) => rows.map((row) => ({ ...row, target })));
}

/** Where each field stands in a row's text. Tabs part the fields, and spaces the names. */
export const COLUMN = { target: 0, detail: 1, sense: 2, names: 3, pattern: 4, refusal: 5 } as const;

export function spell({ target = "", detail, negate, names, pattern = "", refusal = "" }: Row): string {
  const fields = [target, detail === undefined ? "" : `=${detail}`, negate ? "not" : "is", names.join(" "), pattern];
  if (names.some((name) => name.includes(" ")) || fields.some((field) => /[\t\n]/.test(field)))
    throw new NotCompilable("has a space in a name, or a tab or a line break in a value");
  return [...fields, refusal.replace(/[\t\n\r]/g, " ").slice(0, LONGEST_REFUSAL)].join("\t");
}
