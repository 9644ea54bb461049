import {
  type Cluster,
  type Fault,
  faultAt,
  isFields,
  type KubeObject,
  labelSelectorSchema,
  listed,
  parseField,
  quote,
  type Selector,
  selects,
  toPointer,
  valueAt,
} from "@espalier/core";
import * as z from "zod";
import { compileRegex, type Matcher } from "../patterns.ts";
import { listOf } from "../schemas.ts";
import { globalDefaultOf } from "./classes.ts";
import { PRIORITY, type Subject } from "./subjects.ts";

/** What one tenant allows of one subject. A part that is at fault allows nothing, and the others still work. */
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

const OLD_ALLOWED = "priorityclass.capsule.clastix.io/allowed";
const OLD_REGEX = "priorityclass.capsule.clastix.io/allowed-regex";

interface Written {
  readonly value: unknown;
  readonly steps: readonly (string | number)[];
  readonly patternSteps: readonly (string | number)[];
}

function find(tenant: KubeObject, subject: Subject): Written | undefined {
  const steps = subject.fields.find((field) => valueAt(tenant, field) != null);
  if (steps) return { value: valueAt(tenant, steps), steps, patternSteps: [...steps, "allowedRegex"] };
  if (subject !== PRIORITY || !tenant.apiVersion.endsWith("/v1alpha1")) return undefined;

  // That version kept its priority classes in annotations.
  const { [OLD_ALLOWED]: allowed, [OLD_REGEX]: allowedRegex } = tenant.metadata.annotations ?? {};
  if (allowed === undefined && !allowedRegex) return undefined;
  const at = (key: string) => ["metadata", "annotations", key];
  return { value: { allowed: allowed?.split(","), allowedRegex }, steps: at(OLD_ALLOWED), patternSteps: at(OLD_REGEX) };
}

export function readAllowlist(tenant: KubeObject, subject: Subject, faults: Fault[]): Allowlist | undefined {
  const written = find(tenant, subject);
  const unreadableSpec = !isFields(tenant.spec ?? {});
  if (!written) return unreadableSpec ? withoutTenant(tenant.metadata.name, subject, "cannot be read") : undefined;
  const { value, steps, patternSteps } = written;
  if (!isFields(value)) faults.push(faultAt(steps, "expected a map", value));
  const fields = isFields(value) ? value : {};

  const allowed = parseField(names, fields.allowed, [...steps, "allowed"], faults) ?? [];
  const source = parseField(text, fields.allowedRegex, patternSteps, faults);
  const compiled = source ? compileRegex(source, "anywhere") : undefined;
  if (typeof compiled === "string") faults.push(faultAt(patternSteps, compiled, source));
  const pattern = typeof compiled === "string" ? undefined : compiled;

  // A registry is not an object, so it has neither labels nor a default.
  const ofClasses = subject.classKind ? fields : {};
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
export function withoutTenant(tenant: string, subject: Subject, problem: string): Allowlist | undefined {
  return subject.classKind && { tenant, names: new Set(), summary: `that Tenant ${problem}` };
}

function allows(list: Allowlist, name: string, { classKind }: Subject, cluster: Cluster): boolean {
  if (list.names.has(name) || list.pattern?.(name)) return true;
  if (!classKind || (!list.selector && list.path !== undefined)) return false;
  const object = cluster.get(classKind.kind, name);
  if (!object) return false;
  if (list.selector) return selects(list.selector, object.metadata.labels);
  return classKind !== PRIORITY.classKind && classKind.isDefault(object);
}

/** The nearest list that does not allow the name. */
export function refusing(
  lists: readonly Allowlist[],
  name: string,
  subject: Subject,
  cluster: Cluster,
): Allowlist | undefined {
  for (const list of lists) {
    if (allows(list, name, subject, cluster)) continue;
    // The API server fills the global default in before any webhook, so that is how "no class" arrives.
    return subject === PRIORITY && globalDefaultOf(cluster)?.metadata.name === name ? undefined : list;
  }
  return undefined;
}

/** The nearest list whose default all the lists allow. */
export function defaultGiver(lists: readonly Allowlist[], subject: Subject, cluster: Cluster): Allowlist | undefined {
  for (const list of lists) if (list.default && !refusing(lists, list.default, subject, cluster)) return list;
  return undefined;
}

export function describeRefusal(name: string, { noun }: Subject, { tenant, summary }: Allowlist): string {
  return `${noun} ${quote(name)} is not allowed for tenant ${quote(tenant)}; ${summary}`;
}
