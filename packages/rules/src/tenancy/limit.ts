import { type Cluster, type Selector, type StringMap, selects } from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { type Cidr, liesWithin } from "../endpoints/addresses.ts";
import type { Pattern } from "../patterns.ts";
import { clusterDefaultOf, isDefault } from "./classes.ts";
import type { Constraint } from "./constraint.ts";

// However a Tenant writes a constraint, it is read into a list of clauses, and all of those are evaluated alike.

/** Some values, and what becomes of them. A value is among them if any one of the fields says so. */
export interface Clause {
  readonly action: "allow" | "deny" | "audit";
  readonly names?: ReadonlySet<string>;
  readonly pattern?: Pattern;
  /** For the labels of the class of that name. */
  readonly selector?: Selector;
  readonly ranges?: readonly Cidr[];
  readonly ports?: { readonly from: number; readonly to: number };
  /** Whether it is about all the other values instead. */
  readonly negate?: boolean;
  /** How an image that it allows may be pulled. */
  readonly pullPolicies?: readonly string[];

  /** It holds only for these fields, and in the namespaces whose labels match. */
  readonly targets?: readonly string[];
  readonly namespaces?: Selector;
  /** The values in words, and a JSON pointer to where the Tenant has them. */
  readonly text: string;
  readonly path?: string;
}

/** What one tenant says of one constraint. A part that is at fault allows nothing, and the others still work. */
export interface Limit {
  readonly tenant: string;
  /** A JSON pointer into the Tenant. Absent if the Tenant does not exist. */
  readonly path?: string;
  /** The last that matches decides. If none does, a value passes only if none of them is there to allow. */
  readonly clauses: readonly Clause[];
  readonly default?: string;
  /** Keys that pass if they have just these values. */
  readonly exempt?: StringMap;
  /** All of it in words. */
  readonly summary: string;
}

/** A value, and where it stands. */
export interface Question {
  readonly name: string;
  readonly target?: string;
  readonly pullPolicy?: string;
  /** For a key: its value. */
  readonly value?: unknown;
}

/** What a verdict may read. The labels are the namespace's, and few clauses ask for them. */
export interface Scene {
  readonly constraint: Constraint;
  readonly cluster: Cluster;
  readonly labels?: () => ReadonlyMap<string, string>;
}

export type Refusal = Pick<Limit, "tenant" | "path" | "summary">;

export function summaryOf(clauses: readonly Clause[]): string {
  const parts = (["allow", "deny", "audit"] as const).flatMap((action) => {
    const texts = clauses.filter((clause) => clause.action === action).map(({ text }) => text);
    return texts.length > 0 ? [`${HEADINGS[action]}: ${listed(texts, ", or ")}`] : [];
  });
  return parts.join("; ");
}

const HEADINGS = { allow: "allowed", deny: "denied", audit: "audited" };

/** A tenant that cannot be consulted allows no class but the cluster's default, and sets no other limit. */
export function withoutTenant(tenant: string, constraint: Constraint, cause: string): Limit | undefined {
  return (
    constraint.classes && { tenant, clauses: [{ action: "allow", text: "none" }], summary: `that Tenant ${cause}` }
  );
}

function holdsFor({ targets, namespaces }: Clause, { target }: Question, { labels }: Scene): boolean {
  if (targets && target !== undefined && !targets.includes(target)) return false;
  return !namespaces || selects(namespaces, labels?.());
}

function matches(clause: Clause, name: string, { constraint: { classes }, cluster }: Scene): boolean {
  const { names, pattern, selector, ranges, ports, negate = false } = clause;
  if (names?.has(name) || pattern?.(name) || (ranges && liesWithin(name, ranges))) return !negate;
  if (ports && Number(name) >= ports.from && Number(name) <= ports.to) return !negate;
  const named = selector && classes && cluster.get(classes.kind, name);
  return named && selects(selector, named.metadata.labels) ? !negate : negate;
}

/** The clauses of a limit that say something of this field here. */
export function clausesFor({ clauses }: Limit, question: Question, scene: Scene): readonly Clause[] {
  return clauses.filter((clause) => holdsFor(clause, question, scene));
}

export function isAudited(limit: Limit, question: Question, scene: Scene): boolean {
  return limit.clauses.some(
    (clause) => clause.action === "audit" && holdsFor(clause, question, scene) && matches(clause, question.name, scene),
  );
}

function refusalBy(limit: Limit, question: Question, scene: Scene): Refusal | undefined {
  const { clauses, exempt } = limit;
  const { name, pullPolicy } = question;
  if (exempt && question.value !== undefined && exempt[name] === question.value) return undefined;
  let isClosed = false;
  for (let i = clauses.length - 1; i >= 0; i--) {
    const clause = clauses[i] as Clause;
    if (clause.action === "audit" || !holdsFor(clause, question, scene)) continue;
    isClosed ||= clause.action === "allow";
    if (!matches(clause, name, scene)) continue;
    return verdictOf(clause, limit, pullPolicy);
  }
  return !isClosed || isClusterDefault(limit, name, scene) ? undefined : refusalOfOthers(limit, question, scene);
}

/** What a clause says of a value that it matches. */
export function verdictOf(clause: Clause, limit: Limit, pullPolicy: string | undefined): Refusal | undefined {
  const { tenant } = limit;
  const { action, pullPolicies, path = limit.path } = clause;
  if (action === "deny") return { tenant, path, summary: summaryOf([clause]) };
  if (!pullPolicies || pullPolicy === undefined || pullPolicies.includes(pullPolicy)) return undefined;
  return { tenant, path, summary: `its pull policy is ${pullPolicy}, and must be ${pullPolicies.join(" or ")}` };
}

/** What a limit that allows only some values says of the others. */
export function refusalOfOthers(limit: Limit, question: Question, scene: Scene): Refusal {
  if (limit.clauses.length === 1) return limit;
  const allowing = clausesFor(limit, question, scene).filter(({ action }) => action === "allow");
  return { ...limit, summary: summaryOf(allowing) };
}

/** Why a limit needs a name in this field, in the words that follow "this names". Nothing if it does not. */
export function whyNeedsName(limit: Limit, question: Question, scene: Scene): string | undefined {
  const { noun, whenUnnamed } = scene.constraint;
  if (whenUnnamed === "allow" || limit.path === undefined) return undefined;
  const binding = clausesFor(limit, question, scene).filter(({ action }) => action !== "audit");
  if (binding.length === 0) return undefined;
  return ` no ${noun}, and tenant ${quote(limit.tenant)} needs one; ${summaryOf(binding)}`;
}

export function describeMissingDefault({ noun }: Constraint, giver: Limit): string {
  return `the default ${noun} of tenant ${quote(giver.tenant)}, ${quote(giver.default ?? "")}, does not exist`;
}

/** Some defaults are how "none" arrives. The others pass only where the Tenant cannot be consulted. */
export function isClusterDefault({ path }: Limit, name: string, { constraint: { classes }, cluster }: Scene): boolean {
  if (classes?.defaultMeansNone) return clusterDefaultOf(classes, cluster)?.metadata.name === name;
  if (!classes?.defaultFlags.length || path !== undefined) return false;
  const named = cluster.get(classes.kind, name);
  return named !== undefined && isDefault(named, classes);
}

/** What the nearest limit that does not allow the value says. */
export function refusing(limits: readonly Limit[], question: Question, scene: Scene): Refusal | undefined {
  for (const limit of limits) {
    const refusal = refusalBy(limit, question, scene);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The nearest limit whose default all the limits allow. */
export function defaultGiver(limits: readonly Limit[], scene: Scene): Limit | undefined {
  for (const limit of limits) if (limit.default && !refusing(limits, { name: limit.default }, scene)) return limit;
  return undefined;
}

/** A message's text and its blanks, in turn. */
const templates = new Map<string, string[]>();

export function describeRefusal(name: string, { message }: Constraint, { tenant, summary }: Refusal): string {
  if (!templates.has(message)) templates.set(message, message.split(/(\{\w+\})/));
  let text = "";
  for (const part of templates.get(message) ?? []) {
    if (part === "{name}") text += quote(name);
    else if (part === "{tenant}") text += quote(tenant);
    else text += part === "{allowed}" ? summary : part;
  }
  return text;
}
