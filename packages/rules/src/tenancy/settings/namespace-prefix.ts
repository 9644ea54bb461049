import { defineRule } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import * as z from "zod";
import { fieldToMend, JOINING_WRITES, joinings } from "../joining.ts";
import { defineSetting, type Restriction } from "../setting.ts";

const setting = defineSetting({
  tenantFields: [["spec", "forceTenantPrefix"]],
  schema: z.boolean().transform((isOn) => isOn || undefined),
  whenMalformed: true,
  describe: () => "a namespace's name starts with the tenant's and a hyphen",
});

const rule = defineRule({
  id: "tenancy/namespace-prefix",
  description: "A namespace that comes into a tenant has its name as a prefix, if the tenant forces that",
  help: "Choose a name that starts with the tenant's name and a hyphen.",
  match: JOINING_WRITES,
  validate(context) {
    for (const { namespace, tenant } of joinings(context, setting)) {
      if (namespace.name.startsWith(`${tenant}-`)) continue;
      const message = `namespace ${quote(namespace.name)} is not allowed for tenant ${quote(tenant)}; its name must start with ${quote(`${tenant}-`)}`;
      context.deny(message, fieldToMend(context.object, namespace, ["metadata", "name"]));
    }
  },
});

export const NAMESPACE_PREFIX: Restriction = { setting, rule };
