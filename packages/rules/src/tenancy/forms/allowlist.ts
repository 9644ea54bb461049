import type { KubeObject, Selector } from "@espalier/core";
import { type Fault, labelSelectorSchema, listed, parseField, quote } from "@espalier/core/helpers";
import type { Constraint, Steps } from "../constraint.ts";
import type { Limit } from "../limit.ts";
import { limitOf, mapIn, optionalText, patternIn, texts, type Written, writtenIn } from "./written.ts";

function find(tenant: KubeObject, constraint: Constraint): (Written & { readonly patternSteps: Steps }) | undefined {
  const written = writtenIn(tenant, constraint.tenantFields);
  if (written) return { ...written, patternSteps: [...written.steps, "allowedRegex"] };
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

export function readAllowlist(tenant: KubeObject, constraint: Constraint, faults: Fault[]): Limit | undefined {
  const written = find(tenant, constraint);
  if (!written) return undefined;
  const { steps, patternSteps } = written;
  const fields = mapIn(written, faults) ?? {};
  const allowed = parseField(texts, fields.allowed, [...steps, "allowed"], faults) ?? [];
  const regex = patternIn({ value: fields.allowedRegex, steps: patternSteps }, faults);

  // A registry or a hostname is not an object, so it has neither labels nor a default.
  const ofClasses = constraint.classes ? fields : {};
  const hasSelector = ofClasses.matchLabels != null || ofClasses.matchExpressions != null;
  const requirements = hasSelector ? parseField(labelSelectorSchema, ofClasses, steps, faults) : undefined;
  const selector = requirements?.length ? requirements : undefined;
  const given = constraint.defaulting && parseField(optionalText, ofClasses.default, [...steps, "default"], faults);
  const fallback = given?.trim() || undefined;

  const names = new Set([...allowed, fallback ?? ""].map((name) => name.trim()).filter((name) => name !== ""));
  const parts = [
    ...(names.size > 0 ? [listed([...names].map(quote))] : []),
    ...(regex ? [`names that match ${quote(regex.source)}`] : []),
    ...(selector ? [`classes whose labels have ${describeSelector(selector)}`] : []),
  ];
  const text = parts.join(", or ") || "none";
  return {
    ...limitOf(tenant, steps, [{ action: "allow", names, pattern: regex?.pattern, selector, text }]),
    default: fallback,
  };
}

export function describeSelector(selector: Selector): string {
  const terms = selector.map(({ key, operator, values }) =>
    values.length > 0 ? `${key} ${operator} (${listed(values)})` : `${key} ${operator}`,
  );
  return listed(terms, " and ");
}
