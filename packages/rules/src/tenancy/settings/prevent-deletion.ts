import { defineRule } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import * as z from "zod";
import { TENANT } from "../membership.ts";
import { defineSetting, type Restriction } from "../setting.ts";

const setting = defineSetting({
  tenantFields: [
    ["spec", "preventDeletion"],
    ["metadata", "annotations", "capsule.clastix.io/protected"],
  ],
  schema: z.union([z.boolean(), z.stringbool()], "expected true or false").transform((isOn) => isOn || undefined),
  whenMalformed: true,
  describe: () => "the Tenant cannot be deleted",
});

const rule = defineRule({
  id: "tenancy/prevent-deletion",
  description: "A Tenant that prevents its deletion is not deleted",
  help: "Set preventDeletion to false first. Deleting a Tenant deletes the namespaces that it owns.",
  match: { kinds: [TENANT], operations: ["DELETE"] },
  validate({ object, deny }) {
    const chosen = setting.read(object);
    if (chosen) deny(`tenant ${quote(chosen.tenant)} is protected from deletion`, chosen.path);
  },
});

export const PREVENT_DELETION: Restriction = { setting, rule };
