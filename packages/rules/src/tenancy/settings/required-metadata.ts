import { defineRule, isKind, NAMESPACE, type Namespace, type RuleContext } from "@espalier/core";
import { listed, type Matcher, quote } from "@espalier/core/helpers";
import * as z from "zod";
import { annotationsOf, selectableLabelsOf } from "../../hierarchy/metadata.ts";
import { isManaged, type KeyField } from "../../hierarchy/scope.ts";
import { compileRegex } from "../../patterns.ts";
import { fieldToMend, JOINING_WRITES, joinings } from "../joining.ts";
import { defineSetting, type Restriction } from "../setting.ts";

interface Requirement {
  readonly field: KeyField;
  readonly key: string;
  readonly source: string;
  readonly matches: Matcher;
}

const pattern = z.string().transform((source, context) => {
  const matches = compileRegex(source, "anywhere");
  if (typeof matches !== "string") return { source, matches };
  context.addIssue(matches);
  return z.NEVER;
});
const patterns = z.record(z.string(), pattern).nullish();

const describe = ({ field, key, source }: Requirement) =>
  `the ${field.slice(0, -1)} ${quote(key)}, matching ${quote(source)}`;

/** `null` stands for requirements that cannot be read, and so cannot be met. */
const setting = defineSetting<Requirement[] | null>({
  tenantFields: [["spec", "namespaceOptions", "requiredMetadata"]],
  within: ["labels", "annotations"],
  schema: z.object({ labels: patterns, annotations: patterns }).transform((written) => {
    const all = (["labels", "annotations"] as const).flatMap((field) =>
      Object.entries(written[field] ?? {}).map(([key, value]) => ({ field, key, ...value })),
    );
    return all.length > 0 ? all : undefined;
  }),
  whenMalformed: null,
  describe: (requirements) =>
    requirements
      ? `a namespace needs ${listed(requirements.map(describe), "; ")}`
      : "no new namespace, until the Tenant is mended",
});

/** Once the plan has settled, so that the keys of an anchor or an ancestor count. */
function valueIn(namespace: Namespace, { field, key }: Requirement): string | undefined {
  if (field === "labels") return selectableLabelsOf(namespace).get(key);
  return isManaged(namespace.cluster, namespace.name)
    ? annotationsOf(namespace).get(key)
    : namespace.object.metadata.annotations?.[key];
}

function judge({ object, deny }: RuleContext, namespace: Namespace, tenant: string, requirement: Requirement): void {
  const value = valueIn(namespace, requirement);
  if (value !== undefined && requirement.matches(value)) return;
  const found = value === undefined ? "lacks it" : `has ${quote(value)}`;
  const message = `tenant ${quote(tenant)} requires ${describe(requirement)}, and namespace ${quote(namespace.name)} ${found}`;
  deny(message, fieldToMend(object, namespace, ["metadata", requirement.field, requirement.key]));
}

/** A namespace that stays in its tenant is judged only for the keys that the write changes or removes. */
function judgeChanges(context: RuleContext): void {
  const { object, before, after } = context;
  for (const name of isKind(object, NAMESPACE) ? [object.metadata.name] : after.disturbed) {
    const [was, is] = [before.namespace(name), after.namespace(name)];
    if (!was || !is) continue;
    const had = setting.at(was).map(({ tenant }) => tenant);
    for (const { tenant, value } of setting.at(is).filter((chosen) => had.includes(chosen.tenant))) {
      for (const requirement of value ?? [])
        if (valueIn(was, requirement) !== valueIn(is, requirement)) judge(context, is, tenant, requirement);
    }
  }
}

const rule = defineRule({
  id: "tenancy/required-metadata",
  description: "A namespace has the labels and annotations that its tenants require",
  help: "Set the key on the namespace. For a subnamespace, make it a managed key, and set it on the anchor or an ancestor.",
  match: JOINING_WRITES,
  validate(context) {
    for (const { namespace, tenant, value, summary } of joinings(context, setting)) {
      if (!value) context.deny(`tenant ${quote(tenant)} takes ${summary}`);
      for (const requirement of value ?? []) judge(context, namespace, tenant, requirement);
    }
    // The plan only writes the keys that a namespace is already taken to have.
    if (!context.auditing && !context.trusted && setting.maySomeTenantHave(context.cluster)) judgeChanges(context);
  },
});

export const REQUIRED_METADATA: Restriction = { setting, rule };
