import { type KubeObject, type Resource, type Resources, valueAt } from "@espalier/core";
import {
  BUILT_IN_GROUPS,
  builtInResources,
  type Fault,
  faultAt,
  fieldOf,
  groupOf,
  isFields,
  itemsOf,
  kindOf,
  lookalikeAmong,
} from "@espalier/core/helpers";
import { crds } from "@espalier/rules";

// The API server refuses these before any webhook sees them, so only a check of manifests can meet them.

const HNC = "hnc.x-k8s.io";
const CAPSULE = "capsule.clastix.io";

/** Kinds of built-in groups that only some clusters serve: newer ones, those behind a feature gate, and OpenShift's. */
const OPTIONAL_KINDS = [
  ...[
    "ClusterTrustBundle",
    "DeviceTaintRule",
    "LeaseCandidate",
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "PodCertificateRequest",
  ],
  ...["BuildConfig", "DeploymentConfig", "ImageStream", "Project", "Route", "SecurityContextConstraints", "Template"],
];

/** The kind that was most likely meant, if this one is surely wrong. Otherwise nothing; without a guess, `null`. */
function meantBy(object: KubeObject, resources: Resources): Resource | null | undefined {
  const group = groupOf(object);
  if (group === HNC || group === CAPSULE) {
    const ours = ["tenants", ...crds.map(({ spec }) => String(valueAt(spec, ["names", "plural"])))];
    const meant = lookalikeAmong(
      object.kind,
      ours.flatMap((name) => resources.named(name, group) ?? []),
    );
    return meant ?? (group === HNC ? null : undefined);
  }
  // A custom group has a dot, and may well have a kind of the same name as a built-in one.
  if (!BUILT_IN_GROUPS.has(group))
    return group.includes(".") ? undefined : builtInResources.named(object.kind.toLowerCase());
  if (OPTIONAL_KINDS.includes(object.kind)) return undefined;
  return lookalikeAmong(object.kind) ?? (/alpha|beta/.test(object.apiVersion) ? undefined : null);
}

/** A kind that is surely misspelt or in the wrong group, and the fields that HNC's kinds do not have. */
export function strictFaults(object: KubeObject, resources: Resources): Fault[] {
  const resource = resources.of(object);
  if (!resource) {
    const meant = meantBy(object, resources);
    const guess = meant ? `; did you mean ${meant.kind} of ${kindOf(meant).apiVersion}?` : "";
    return meant === undefined ? [] : [faultAt(["kind"], `${object.apiVersion} has no kind ${object.kind}${guess}`)];
  }
  const crd =
    resource.group === HNC ? crds.find(({ metadata }) => metadata.name === `${resource.resource}.${HNC}`) : undefined;
  const schema = valueAt(crd?.spec, ["versions", 0, "schema", "openAPIV3Schema", "properties", "spec"]);
  return unknownFields(object.spec, schema, ["spec"]);
}

/** Why this object may not do what its author expects, though it is not surely wrong. */
export function doubtsAboutKind(object: KubeObject, resources: Resources): string | undefined {
  const { apiVersion, kind } = object;
  const group = groupOf(object);
  const isKnown = resources.of(object) !== undefined;
  if (!isKnown && meantBy(object, resources) !== undefined) return undefined;
  const isEnforced = kind === "Tenant" || crds.some(({ spec }) => valueAt(spec, ["names", "kind"]) === kind);
  if (group === HNC || group === CAPSULE)
    return isEnforced
      ? undefined
      : `Espalier does not enforce ${kind}; only ${group === HNC ? "HNC" : "Capsule"} acts on it`;
  return !isKnown && BUILT_IN_GROUPS.has(group)
    ? `Kubernetes 1.34 does not serve ${kind} of ${apiVersion} by default`
    : undefined;
}

function unknownFields(value: unknown, schema: unknown, steps: readonly (string | number)[]): Fault[] {
  if (!isFields(schema)) return [];
  const { items, properties } = schema;
  if (!isFields(value) || !isFields(properties))
    return itemsOf(value).flatMap((item, i) => unknownFields(item, items, [...steps, i]));
  return Object.entries(value).flatMap(([key, child]) => {
    const known = fieldOf(properties, key);
    const cause = `unknown field; the fields here are ${Object.keys(properties).join(", ")}`;
    return known ? unknownFields(child, known, [...steps, key]) : [faultAt([...steps, key], cause)];
  });
}
