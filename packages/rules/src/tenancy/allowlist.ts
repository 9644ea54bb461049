import { type Cluster, type KubeObject, type Selector, selects, valueAt } from "@espalier/core";
import {
  type Fault,
  faultAt,
  isFields,
  labelSelectorSchema,
  listed,
  type Matcher,
  parseField,
  quote,
  toPointer,
} from "@espalier/core/helpers";
import * as z from "zod";
import { compileRegex } from "../patterns.ts";
import { listOf } from "../schemas.ts";
import { clusterDefaultOf, isDefault } from "./classes.ts";
import type { Constraint } from "./constraint.ts";

/** What one tenant allows of one constraint. A part that is at fault allows nothing, and the others still work. */
export interface Allowlist {
  readonly tenant: string;
  /** A JSON pointer into the Tenant. Absent if the Tenant does not exist. */
  readonly path?: string;
  readonly names: ReadonlySet<string>;
  readonly pattern?: Matcher;
  readonly selector?: Selector;
  readonly default?: string;
  /** What is allowed, in words. */
  readonly summary: string;
}

const names = listOf(z.string());
const text = z.string().nullish();

interface Written {
  readonly value: unknown;
  readonly steps: readonly (string | number)[];
  readonly patternSteps: readonly (string | number)[];
}

function find(tenant: KubeObject, constraint: Constraint): Written | undefined {
  const steps = constraint.tenantFields.find((field) => valueAt(tenant, field) != null);
  if (steps) return { value: valueAt(tenant, steps), steps, patternSteps: [...steps, "allowedRegex"] };
  const keys = constraint.tenantAnnotations;
  if (!keys || !tenant.apiVersion.endsWith("/v1alpha1")) return undefined;

  const { [keys.allowed]: allowed, [keys.allowedRegex]: allowedRegex } = tenant.metadata.annotations ?? {};
  if (allowed === undefined && !allowedRegex) return undefined;
  const at = (key: string) => ["metadata", "annotations", key];
  return {
    value: { allowed: allowed?.split(","), allowedRegex },
    steps: at(keys.allowed),
    patternSteps: at(keys.allowedRegex),
  };
}

export function readAllowlist(tenant: KubeObject, constraint: Constraint, faults: Fault[]): Allowlist | undefined {
  const written = find(tenant, constraint);
  const unreadableSpec = !isFields(tenant.spec ?? {});
  if (!written) return unreadableSpec ? withoutTenant(tenant.metadata.name, constraint, "cannot be read") : undefined;
  const { value, steps, patternSteps } = written;
  if (!isFields(value)) faults.push(faultAt(steps, "expected a map", value));
  const fields = isFields(value) ? value : {};

  const allowed = parseField(names, fields.allowed, [...steps, "allowed"], faults) ?? [];
  const source = parseField(text, fields.allowedRegex, patternSteps, faults);
  const compiled = source ? compileRegex(source, "anywhere") : undefined;
  if (typeof compiled === "string") faults.push(faultAt(patternSteps, compiled, source));
  const pattern = typeof compiled === "string" ? undefined : compiled;

  // A registry is not an object, so it has neither labels nor a default.
  const ofClasses = constraint.classes ? fields : {};
  const hasSelector = ofClasses.matchLabels != null || ofClasses.matchExpressions != null;
  const requirements = hasSelector ? parseField(labelSelectorSchema, ofClasses, steps, faults) : undefined;
  const selector = requirements?.length ? requirements : undefined;
  const fallback = parseField(text, ofClasses.default, [...steps, "default"], faults)?.trim() || undefined;

  const all = new Set([...allowed, fallback ?? ""].map((name) => name.trim()).filter((name) => name !== ""));
  const parts = [
    ...(all.size > 0 ? [listed([...all].map(quote))] : []),
    ...(pattern && source ? [`names that match ${quote(source)}`] : []),
    ...(selector ? [`classes whose labels have ${listed(selector.map(describeRequirement), " and ")}`] : []),
  ];
  const summary = `allowed: ${parts.join(", or ") || "none"}`;
  return {
    tenant: tenant.metadata.name,
    path: toPointer(steps),
    names: all,
    pattern,
    selector,
    default: fallback,
    summary,
  };
}

function describeRequirement({ key, operator, values }: Selector[number]): string {
  return values.length > 0 ? `${key} ${operator} (${listed(values)})` : `${key} ${operator}`;
}

/** A tenant that cannot be consulted allows no class but the cluster's default, and sets no other limit. */
export function withoutTenant(tenant: string, constraint: Constraint, cause: string): Allowlist | undefined {
  return constraint.classes && { tenant, names: new Set(), summary: `that Tenant ${cause}` };
}

function allows(list: Allowlist, name: string, { classes }: Constraint, cluster: Cluster): boolean {
  if (list.names.has(name) || list.pattern?.(name)) return true;
  if (!classes || (!list.selector && list.path !== undefined)) return false;
  const object = cluster.get(classes.kind, name);
  if (!object) return false;
  if (list.selector) return selects(list.selector, object.metadata.labels);
  return !classes.defaultMeansNone && isDefault(object, classes);
}

/** The nearest list that does not allow the name. */
export function refusing(
  lists: readonly Allowlist[],
  name: string,
  constraint: Constraint,
  cluster: Cluster,
): Allowlist | undefined {
  for (const list of lists) {
    if (allows(list, name, constraint, cluster)) continue;
    const { classes } = constraint;
    const meansNone = classes?.defaultMeansNone && clusterDefaultOf(classes, cluster)?.metadata.name === name;
    return meansNone ? undefined : list;
  }
  return undefined;
}

/** The nearest list whose default all the lists allow. */
export function defaultGiver(
  lists: readonly Allowlist[],
  constraint: Constraint,
  cluster: Cluster,
): Allowlist | undefined {
  for (const list of lists) if (list.default && !refusing(lists, list.default, constraint, cluster)) return list;
  return undefined;
}

/** A message's text and its blanks, in turn. */
const templates = new Map<string, string[]>();

export function describeRefusal(name: string, { message }: Constraint, { tenant, summary }: Allowlist): string {
  if (!templates.has(message)) templates.set(message, message.split(/(\{\w+\})/));
  let text = "";
  for (const part of templates.get(message) ?? []) {
    if (part === "{name}") text += quote(name);
    else if (part === "{tenant}") text += quote(tenant);
    else text += part === "{allowed}" ? summary : part;
  }
  return text;
}
