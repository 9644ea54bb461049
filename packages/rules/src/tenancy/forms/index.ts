import type { KubeObject } from "@espalier/core";
import { type Fault, isFields } from "@espalier/core/helpers";
import type { Constraint, Steps } from "../constraint.ts";
import { type Limit, withoutTenant } from "../limit.ts";
import { readAllowlist } from "./allowlist.ts";
import { readChoice, readDenylist, readRanges, readSwitch, readSwitches } from "./options.ts";
import { readRules } from "./rules.ts";
import { writtenIn } from "./written.ts";

/** What a Tenant says of a constraint, if anything. */
export function readLimit(tenant: KubeObject, constraint: Constraint, faults: Fault[]): Limit | undefined {
  const { form } = constraint;
  const isUnreadable = !isFields(tenant.spec ?? {});
  if (form.is === "allowlist")
    return (
      readAllowlist(tenant, constraint, faults) ??
      (isUnreadable ? withoutTenant(tenant.metadata.name, constraint, "cannot be read") : undefined)
    );
  if (form.is === "rules") return readRules(tenant, form, faults);
  if (form.is === "switch") return readSwitch(tenant, constraint, form, faults);

  const written = writtenIn(tenant, constraint.tenantFields);
  if (!written) return undefined;
  if (form.is === "choice") return readChoice(tenant, written, form, faults);
  if (form.is === "switches") return readSwitches(tenant, written, form, faults);
  return form.is === "ranges" ? readRanges(tenant, written, faults) : readDenylist(tenant, written, form, faults);
}

/** The fields of a Tenant that `readLimit` reads, other than its rules. */
export function fieldsReadFor({ form, tenantFields, classes, defaulting }: Constraint): Steps[] {
  const ofClasses = [...(classes ? ["matchLabels", "matchExpressions"] : []), ...(defaulting ? ["default"] : [])];
  const within: Record<typeof form.is, readonly string[] | undefined> = {
    allowlist: ["allowed", "allowedRegex", ...ofClasses],
    switches: form.is === "switches" ? Object.keys(form.values) : [],
    ranges: ["allowed"],
    denylist: ["denied", "deniedRegex"],
    rules: [],
    choice: undefined,
    switch: undefined,
  };
  return tenantFields.flatMap((steps) => within[form.is]?.map((field) => [...steps, field]) ?? [steps]);
}
