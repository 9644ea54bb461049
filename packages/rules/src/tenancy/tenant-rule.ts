import { defineRule, type Rule } from "@espalier/core";
import { isFields, listed, quote } from "@espalier/core/helpers";
import { denyNewFaults } from "../refusals.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { TENANT } from "./membership.ts";
import { readTenant } from "./tenants.ts";

const LIST_FIELDS = ["allowed", "allowedRegex"];
const CLASS_LIST_FIELDS = [...LIST_FIELDS, "matchLabels", "matchExpressions", "default"];

const READ_FIELDS = [
  "spec.owner",
  "spec.owners",
  ...CONSTRAINTS.flatMap(({ tenantFields, classes }) =>
    tenantFields.flatMap((steps) =>
      (classes ? CLASS_LIST_FIELDS : LIST_FIELDS).map((field) => [...steps, field].join(".")),
    ),
  ),
];

/** The fields that are set and that nothing here reads. */
function unreadFields(value: unknown, path: string): string[] {
  // The API server stores Capsule's switches as false when they were left out.
  if (READ_FIELDS.includes(path) || !value || (typeof value === "object" && Object.keys(value).length === 0)) return [];
  if (!isFields(value) || !READ_FIELDS.some((read) => read.startsWith(`${path}.`))) return [path];
  return Object.entries(value).flatMap(([key, child]) => unreadFields(child, `${path}.${key}`));
}

export const tenantRule: Rule = defineRule({
  id: "tenancy/tenant",
  description: "A Tenant's patterns and selectors are valid, and it is told of the fields that are not enforced",
  help: "Patterns use Go's RE2 syntax, which has no lookaround and no backreferences.",
  match: { kinds: [TENANT] },
  validate(context) {
    const { object, oldObject, warn } = context;
    if (denyNewFaults(context, 422, readTenant(object).faults, oldObject && readTenant(oldObject).faults)) return;
    const unread = isFields(object.spec) ? unreadFields(object.spec, "spec").sort() : [];
    if (unread[0] === undefined) return;
    const message = `tenant ${quote(object.metadata.name)} sets fields that Espalier does not enforce`;
    warn(`${message}: ${listed(unread, ", ", 40)}`, unread[0].split("."));
  },
});
