import type { Fields, Resources } from "@espalier/core";
import { mergedRules } from "../hosting/webhook-rules.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import type { Constraint, Subject } from "../tenancy/constraint.ts";
import { matchOf } from "../tenancy/uses.ts";
import { allOf, below, IS_UPDATE, KIND, orElse, root, text } from "./cel.ts";
import { isTooLarge, type Side, USE, usesIn } from "./cel-uses.ts";
import { FAMILIES, type Family, podSpecIn } from "./families.ts";
import {
  BINDING,
  defaultKey,
  FORMAT,
  HAS_LIMITS,
  HOST_NAMESPACE,
  limitsKey,
  NATIVE,
  PLACEHOLDERS,
  POLICY,
  POLICY_FORMAT,
  POLICY_NAMES,
  PREFIX,
} from "./keys.ts";
import { COLUMN, openingOf } from "./rows.ts";

// The policies are the same for every cluster. They hold no restriction, only the way to read those on a namespace.

type Variable = { readonly name: string; readonly expression: string };

const NEW: Side = { object: root("object"), podSpec: root("variables.spec") };
const OLD: Side = { object: root("oldObject"), podSpec: root("variables.oldSpec") };

const ofUse = (field: keyof typeof USE, use = "u") => `${use}[${USE[field]}]`;
const ofRow = (field: keyof typeof COLUMN, row = "r") => `${row}[${COLUMN[field]}]`;
const has = (key: string) => `${text(key)} in variables.data`;
const dataAt = (key: string) => `variables.data[${text(key)}]`;

function quoted(value: string): string {
  return `strings.quote(size(${value}) > 120 ? ${value}.substring(0, 120) + "…" : ${value})`;
}

/** Whether the use `u` is not in the old object too. This is `identityOfUse`. */
function isChanged({ name, form }: Constraint, oldUses: string): string {
  const byForm = form.is === "rules" ? (["name", "target", "detail"] as const) : (["name", "detail"] as const);
  const same = (name === "registry" ? (["written"] as const) : byForm).map(
    (field) => `${ofUse(field, "o")} == ${ofUse(field)}`,
  );
  return `!(${IS_UPDATE} && ${oldUses}.exists(old, old.exists(o, ${allOf(same)})))`;
}

/** The refusals of the use `u` under the name `n`, the nearest tenant's first. */
function refusalsOf(constraint: Constraint, limits: string): string {
  const isNamed = `n in ${ofRow("names")}.split(" ") || ${ofRow("pattern")} != "" && n.matches(${ofRow("pattern")})`;
  const matches = allOf([
    `(${ofRow("target")} == "" || ${ofRow("target")} == ${ofUse("target")})`,
    `(${ofRow("detail")} == "" || ${ofRow("detail")} == ${ofUse("detail")})`,
    `(${isNamed}) == (${ofRow("sense")} == "is")`,
  ]);
  const image = `${ofUse("written")}.split(":")[0].split("@")[0]`;
  const unnamed =
    constraint.name === "registry" ? `(${image} == "" ? "this" : ${quoted(image)}) + " names"` : '"this names"';
  const opening = `(n == "" ? ${unnamed} : ${text(openingOf(constraint))} + ${quoted("n")})`;
  const refusal = ofRow("refusal", "rows[0]");
  return `${limits}.map(limit, limit.filter(r, ${matches})).filter(rows, size(rows) > 0 && ${refusal} != "").map(rows, ${opening} + ${refusal})`;
}

/** A list of the refusals of the use `u`. */
function verdictsOn(constraint: Constraint, subjects: readonly Subject[], stem: string): string {
  const { defaulting, whenUnnamed } = constraint;
  const judged = (name: string) => `[${name}].map(n, ${refusalsOf(constraint, `variables.${stem}Limits`)})[0]`;
  if (!defaulting) return judged(ofUse("name"));
  const [given, ofCluster, refusal] = [0, 1, 2].map((i) => `variables.${stem}Default[${i}]`);
  const namesNone = whenUnnamed === "allow" ? "true" : `${ofUse("isAbsent")} == "true"`;
  const isUnchosen = `(${ofUse("name")} == "" ? ${namesNone} : ${ofUse("name")} in ${ofCluster}.split(" "))`;
  const hasTemplates = subjects.some(({ templatesAt }) => templatesAt);
  const name = hasTemplates
    ? `${ofUse("isTemplate")} == "true" && ${isUnchosen} ? ${given} : ${ofUse("name")}`
    : ofUse("name");
  // The webhook that gives the default fails open, so what it has missed is refused here.
  const lacksDefault = allOf([
    `${refusal} != ""`,
    `${KIND} == ${text(defaulting.kind)}`,
    `request.operation in ${JSON.stringify(defaulting.operations)}`,
    `${ofUse("name")} != ${given}`,
    isUnchosen,
  ]);
  return `(${lacksDefault} ? [${refusal}] : ${judged(name)})`;
}

/** A variable is worked out only if it is read, so a constraint that the namespace lacks costs one look-up. */
function variablesFor({ constraint, subjects }: Family["judged"][number]): { variables: Variable[]; refusal: string } {
  const { id, help, name, defaulting } = constraint;
  const stem = id.replace(/^.*\//, "").replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const isPlaceholder = `${KIND} != "Pod" && ${has(PLACEHOLDERS)} && ${ofUse("written")} in ${dataAt(PLACEHOLDERS)}.split("\\n")`;
  const isImage = `${ofUse("target")} != "pod/volumes"`;
  const isJudged = allOf([
    isChanged(constraint, `variables.${stem}Old`),
    name === "registry" || name === "image" ? `!(${isPlaceholder} && ${isImage})` : "true",
  ]);
  const ofGroups = `(${usesIn(NEW, constraint, subjects)}).map(group, group.filter(u, ${isJudged}).map(u, ${verdictsOn(constraint, subjects, stem)}).filter(said, size(said) > 0))`;
  const first = `[${ofGroups}.filter(group, size(group) > 0)].map(all, size(all) > 0 ? all[0][0][0] + ${text(` [${id}] ${help}`)} : "")[0]`;
  const line = `(${has(defaultKey(constraint))} ? string(${dataAt(defaultKey(constraint))}) : "\\t\\t").split("\\t")`;
  const rows = `string(${dataAt(limitsKey(constraint))}).split("\\n\\n").map(limit, limit.split("\\n").map(row, row.split("\\t")))`;
  return {
    variables: [
      { name: `${stem}Limits`, expression: rows },
      ...(defaulting ? [{ name: `${stem}Default`, expression: line }] : []),
      { name: `${stem}Old`, expression: usesIn(OLD, constraint, subjects) },
      { name: stem, expression: first },
    ],
    refusal: `${has(limitsKey(constraint))} ? string(variables.${stem}) : ""`,
  };
}

function specOf({ isWorkloads, judged }: Family, resources: Resources): Fields {
  const parts = judged.map(variablesFor);
  const matches = judged.flatMap(({ constraint, subjects }) => matchOf({ ...constraint, subjects }));
  const refusals = `[${parts.map(({ refusal }) => refusal).join(", ")}].filter(refusal, refusal != "")`;
  return {
    matchConstraints: { resourceRules: mergedRules(matches, resources) },
    variables: [
      { name: "data", expression: orElse(below(root("namespaceObject.metadata"), ["annotations"]), "{}") },
      ...(isWorkloads
        ? [
            { name: "spec", expression: podSpecIn("object") },
            { name: "oldSpec", expression: podSpecIn("oldObject") },
          ]
        : []),
      ...parts.flatMap(({ variables }) => variables),
      { name: "refusals", expression: `${isTooLarge(NEW, judged)} ? [] : ${refusals}` },
    ],
    validations: [
      {
        expression: "size(variables.refusals) == 0",
        messageExpression: 'size(variables.refusals) > 0 ? string(variables.refusals[0]) : ""',
        reason: "Forbidden",
      },
    ],
  };
}

/** While the webhooks trust a namespace's label, its compiled keys are the host's. This holds under any host, or none. */
function guardSpec(hostNamespace: string): Fields {
  const keeps = (field: string) => {
    const [is, was] = ["object", "oldObject"].map((side) => orElse(below(root(`${side}.metadata`), [field]), "{}"));
    const isIn = (from = "", to = "") =>
      `${from}.all(key, !key.startsWith(${text(PREFIX)}) || key in ${to} && ${to}[key] == ${from}[key])`;
    return allOf([isIn(is, was), isIn(was, is)]);
  };
  const isLabelled = below(root("object.metadata"), ["labels", NATIVE]).exists;
  const mayHandOver = `authorizer.group("rbac.authorization.k8s.io").resource("roles").namespace(${text(hostNamespace)}).check("escalate").allowed()`;
  const resources = ["namespaces", ...NAMESPACE_SUBRESOURCES.map((subresource) => `namespaces/${subresource}`)];
  return {
    matchConstraints: {
      resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], resources, operations: ["CREATE", "UPDATE"] }],
    },
    validations: [
      {
        expression: `!${isLabelled} || ${allOf([IS_UPDATE, keeps("labels"), keeps("annotations")])} || ${mayHandOver}`,
        message: `only Espalier writes the keys that start with ${PREFIX}; leave them as they are, or remove the label ${NATIVE}`,
        reason: "Forbidden",
      },
    ],
  };
}

/** The ValidatingAdmissionPolicies, each with its binding. */
export function nativePolicies(resources: Resources, hostNamespace: string, exempt: readonly string[]): Fields[] {
  const withBinding = (name: string, spec: Fields, matchResources: Fields) => {
    const metadata = { name, labels: { [POLICY_FORMAT]: FORMAT, [HOST_NAMESPACE]: hostNamespace } };
    return [
      { ...POLICY, metadata, spec: { failurePolicy: "Fail", ...spec } },
      { ...BINDING, metadata, spec: { policyName: name, validationActions: ["Deny"], matchResources } },
    ];
  };
  const withLimits = [
    { key: HAS_LIMITS, operator: "In", values: [FORMAT] },
    { key: "kubernetes.io/metadata.name", operator: "NotIn", values: exempt },
  ];
  return [
    ...FAMILIES.flatMap((family) =>
      withBinding(family.name, specOf(family, resources), { namespaceSelector: { matchExpressions: withLimits } }),
    ),
    ...withBinding(POLICY_NAMES.guard, guardSpec(hostNamespace), {
      objectSelector: { matchExpressions: [{ key: NATIVE, operator: "Exists" }] },
    }),
  ];
}
