import { defineRule, type KubeObject, type Rule } from "@espalier/core";
import { type Fault, listed, quote } from "@espalier/core/helpers";
import { denyNewFaults } from "../refusals.ts";
import { leftToCapsule } from "./left-to-capsule.ts";
import { TENANT } from "./membership.ts";
import { SETTINGS } from "./settings/index.ts";
import { readTenant, type Tenant } from "./tenants.ts";

/** Several restrictions may stumble over one field, which is one fault. */
export function faultsOf({ object, faults: ofLimits }: Tenant): Fault[] {
  const faults = [...ofLimits];
  for (const { setting } of SETTINGS) setting.read(object, faults);
  return [...new Map(faults.map((fault) => [fault.path, fault])).values()];
}

export const tenantRule: Rule = defineRule({
  id: "tenancy/tenant",
  description: "A Tenant's restrictions are well formed, and it is told of the fields that are left to Capsule",
  help: "Correct the field. Patterns use Go's RE2 syntax, which has no lookaround and no backreferences.",
  match: { kinds: [TENANT] },
  validate(context) {
    const { object, oldObject, auditing, deny, warn } = context;
    const faultsIn = (tenant: KubeObject) => faultsOf(readTenant(tenant));
    if (denyNewFaults(context, 422, faultsIn(object), oldObject && faultsIn(oldObject))) return;
    const unread = leftToCapsule(object);
    // A misspelt restriction restricts nothing. A cluster only warns, since a later Capsule may have such a field.
    for (const { steps, text, meant } of unread) {
      if (meant) (auditing ? deny : warn)(`${text} is no restriction; did you mean ${quote(meant)}?`, steps);
    }
    const left = unread.filter(({ meant }) => !meant);
    if (left[0] === undefined) return;
    const message = `tenant ${quote(object.metadata.name)} sets fields that Espalier does not enforce`;
    warn(
      `${message}: ${listed(
        left.map(({ text }) => text),
        ", ",
        40,
      )}`,
      left[0].steps,
    );
  },
});
