import { type KubeObject, valueAt } from "@espalier/core";
import { describeField, isFields, isNearly, itemsOf } from "@espalier/core/helpers";
import type { Steps } from "./constraint.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { fieldsReadFor } from "./forms/index.ts";
import { RULES, whyLeftOut } from "./forms/rules.ts";
import { SETTINGS } from "./settings/index.ts";

/** A field of a Tenant that is set, and that nothing here enforces. */
export interface LeftOut {
  readonly steps: Steps;
  /** Its name, with the cause if others like it are enforced. */
  readonly text: string;
  /** The enforced field that it looks like a slip for. */
  readonly meant?: string;
}

const dotted = (steps: Steps) => steps.join(".");

const READ_IN_SPEC = [
  "spec.owner",
  "spec.owners",
  dotted(RULES),
  ...[...CONSTRAINTS.flatMap(fieldsReadFor), ...SETTINGS.flatMap(({ setting }) => setting.readFields)].map(dotted),
];

const RULE_FORMS = CONSTRAINTS.flatMap(({ form }) => (form.is === "rules" ? [form] : []));
const READ_IN_RULE = [
  "audience",
  "namespaceSelector",
  "enforce.action",
  ...RULE_FORMS.flatMap(({ part, targets }) => [part, ...(targets ? [targets.at] : [])]).map(
    (steps) => `enforce.${dotted(steps)}`,
  ),
];

/** What Capsule's CRD fills in. */
const FILLED_IN = new Map<string, unknown>([
  ["spec.cordoned", false],
  ["spec.namespaceOptions.managedMetadataOnly", false],
  ["spec.permissions.allowOwnerPromotion", true],
  ["spec.resourceQuotas.scope", "Tenant"],
]);

function saysNothing(value: unknown, steps: Steps): boolean {
  if (!isFields(value))
    return (
      value == null ||
      value === "" ||
      FILLED_IN.get(dotted(steps)) === value ||
      (Array.isArray(value) && value.length === 0)
    );
  return Object.entries(value).every(([key, child]) => saysNothing(child, [...steps, key]));
}

function unread(value: unknown, steps: Steps, read: readonly string[]): Steps[] {
  const path = dotted(steps);
  if (read.includes(path) || saysNothing(value, steps)) return [];
  if (!isFields(value) || (path !== "" && !read.some((field) => field.startsWith(`${path}.`)))) return [steps];
  return Object.keys(value)
    .sort()
    .flatMap((key) => unread(value[key], [...steps, key], read));
}

function named(steps: Steps, cause?: string): LeftOut {
  const field = describeField(steps);
  return { steps, text: cause ? `${field} (${cause})` : field };
}

/** Three slips, since that is how far `registry` is from `registries`. */
function meantBy(steps: Steps, read: readonly string[]): string | undefined {
  const above = steps
    .slice(0, -1)
    .map((step) => `${step}.`)
    .join("");
  const siblings = read
    .filter((field) => field.startsWith(above))
    .map((field) => field.split(".")[steps.length - 1] ?? "");
  const written = `${steps.at(-1)}`;
  return siblings.includes(written) ? undefined : siblings.find((sibling) => isNearly(written, sibling, 3));
}

function unreadIn(value: unknown, at: Steps, start: Steps, read: readonly string[]): LeftOut[] {
  return unread(value, start, read).map((steps) => ({ ...named([...at, ...steps]), meant: meantBy(steps, read) }));
}

/** Older versions of a Tenant keep restrictions in annotations, and all versions keep quotas on custom resources there. */
const CAPSULES_ANNOTATION = /^([\w.-]+\.)?capsule\.clastix\.io\//;
/** Those about owners, and what Capsule records for itself. */
const NO_RESTRICTION = /^(owners|clusterrolenames|used\.resources)\.|\/resource-quota-scope$/;

const READ_ANNOTATIONS = [
  ...CONSTRAINTS.flatMap(({ tenantAnnotations = {} }) => Object.values(tenantAnnotations)),
  ...CONSTRAINTS.flatMap(({ form }) => (form.is === "switch" ? [form.denyingAnnotation] : [])),
  ...SETTINGS.flatMap(({ setting }) => setting.readFields.map((steps) => steps.at(-1))),
];

function unreadAnnotations({ metadata }: KubeObject): LeftOut[] {
  return Object.keys(metadata.annotations ?? {})
    .filter((key) => CAPSULES_ANNOTATION.test(key) && !NO_RESTRICTION.test(key) && !READ_ANNOTATIONS.includes(key))
    .sort()
    .map((key) => ({ steps: ["metadata", "annotations", key], text: `the annotation ${key}` }));
}

export function leftToCapsule(tenant: KubeObject): LeftOut[] {
  const ofRules = itemsOf(valueAt(tenant, RULES)).flatMap((rule, i) => [
    ...unreadIn(rule, [...RULES, i], [], READ_IN_RULE),
    ...RULE_FORMS.flatMap((form) => {
      const cause = itemsOf(valueAt(rule, ["enforce", ...form.part])).length > 0 && whyLeftOut(rule, form);
      return cause ? [named([...RULES, i, "enforce", ...form.part], cause)] : [];
    }),
  ]);
  const ofSpec = isFields(tenant.spec) ? unreadIn(tenant.spec, [], ["spec"], READ_IN_SPEC) : [];
  return [...ofSpec, ...ofRules, ...unreadAnnotations(tenant)];
}
