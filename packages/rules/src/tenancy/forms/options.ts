import { type KubeObject, type StringMap, valueAt } from "@espalier/core";
import { type Fault, faultAt, isFields, listed, parseField, quote } from "@espalier/core/helpers";
import * as z from "zod";
import { type Cidr, parseRange } from "../../endpoints/addresses.ts";
import { compileRegex } from "../../patterns.ts";
import { listOf } from "../../schemas.ts";
import { stampsOf } from "../capsule.ts";
import type { Constraint, Form, Steps } from "../constraint.ts";
import type { Clause, Limit } from "../limit.ts";
import { DENY_ALL, limitOf, mapIn, parseWritten, patternIn, texts, type Written, writtenIn } from "./written.ts";

// The forms of a Tenant's options for pods, Services and Ingresses.

type Of<Name extends Form["is"]> = Extract<Form, { is: Name }>;

const optionalSwitch = z.boolean().nullish();

function allowing(values: readonly string[]): Clause {
  return { action: "allow", names: new Set(values), text: listed(values.map(quote)) || "none" };
}

export function readChoice(
  tenant: KubeObject,
  written: Written,
  { among }: Of<"choice">,
  faults: Fault[],
): Limit | undefined {
  const chosen = parseWritten(listOf(z.enum(among)), written, faults);
  return chosen?.length === 0 ? undefined : limitOf(tenant, written.steps, [allowing(chosen ?? [])]);
}

export function readSwitches(
  tenant: KubeObject,
  written: Written,
  { values, always }: Of<"switches">,
  faults: Fault[],
): Limit | undefined {
  const fields = mapIn(written, faults);
  const isOn = (field: string) =>
    fields && (fields[field] == null || parseField(optionalSwitch, fields[field], [...written.steps, field], faults));
  const on = Object.entries(values).flatMap(([field, value]) => (isOn(field) ? [value] : []));
  // Capsule's CRD fills in each switch, and all of them on is no limit.
  return on.length === Object.keys(values).length
    ? undefined
    : limitOf(tenant, written.steps, [allowing([...always, ...on])]);
}

/** One range, or none if it is at fault. */
export function rangeIn(text: string, steps: Steps, faults: Fault[]): Cidr[] {
  const range = parseRange(text.trim());
  if (range) return [range];
  faults.push(faultAt(steps, `${quote(text)} is neither an address nor a CIDR`, text));
  return [];
}

export function readRanges(tenant: KubeObject, written: Written, faults: Fault[]): Limit {
  const steps = [...written.steps, "allowed"];
  const allowed = parseField(texts, mapIn(written, faults)?.allowed, steps, faults) ?? [];
  const ranges = allowed.flatMap((text, i) => rangeIn(text, [...steps, i], faults));
  return limitOf(tenant, written.steps, [
    { action: "allow", ranges, text: listed(ranges.map(({ text }) => text)) || "none" },
  ]);
}

export function readDenylist(
  tenant: KubeObject,
  written: Written,
  { except }: Of<"denylist">,
  faults: Fault[],
): Limit | undefined {
  const { steps } = written;
  const own: Fault[] = [];
  const fields = mapIn(written, own) ?? {};
  const denied = (parseField(texts, fields.denied, [...steps, "denied"], own) ?? []).map((key) => key.trim());
  const regex = patternIn({ value: fields.deniedRegex, steps: [...steps, "deniedRegex"] }, own);
  faults.push(...own);
  const parts = [listed(denied.map(quote)), regex && `keys that match ${quote(regex.source)}`].filter(Boolean);
  if (parts.length + own.length === 0) return undefined;

  const clause: Clause = { action: "deny", names: new Set(denied), pattern: regex?.pattern, text: parts.join(", or ") };
  const added = valueAt(tenant, except);
  const exempt = { ...stampsOf(tenant.metadata.name), ...(isFields(added) && (added as StringMap)) };
  return { ...limitOf(tenant, steps, [own.length > 0 ? DENY_ALL : clause]), exempt };
}

export function readSwitch(
  tenant: KubeObject,
  { tenantFields, noun }: Constraint,
  form: Of<"switch">,
  faults: Fault[],
): Limit | undefined {
  const written = writtenIn(tenant, tenantFields);
  const annotation = ["metadata", "annotations", form.denyingAnnotation];
  const annotated = valueAt(tenant, annotation);
  const isOn = written ? parseWritten(optionalSwitch, written, faults) : annotated === "false";
  const steps = written?.steps ?? (annotated === undefined ? writtenIn(tenant, form.offBeside)?.steps : annotation);
  const pattern = compileRegex(form.pattern, "anywhere");
  if (isOn || !steps || typeof pattern === "string") return undefined;
  return limitOf(tenant, steps, [
    { action: "deny", pattern, text: `every ${noun}, unless ${tenantFields[0]?.at(-1)} is true` },
  ]);
}
