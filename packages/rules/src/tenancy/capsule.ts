import { isKind, type KubeObject, type StringMap } from "@espalier/core";
import { STAMPED_LABELS } from "@espalier/core/helpers";
import { TENANT, TENANT_LABEL } from "./membership.ts";

// What a Capsule that runs beside us does to objects.

const NEWER_TENANT_LABEL = "projectcapsule.dev/tenant";
const KINDS_OF_ITS_OWN = ["role-binding", "network-policy", "limit-range", "resource-quota", "resources"];
const MARKS = ["projectcapsule.dev/managed-by", ...KINDS_OF_ITS_OWN.map((kind) => `capsule.clastix.io/${kind}`)];

/** The labels that it puts on whatever is written in a tenant's own namespaces. */
export function stampsOf(tenant: string): StringMap {
  return Object.fromEntries(STAMPED_LABELS.map((key) => [key, tenant]));
}

/** The tenant in each of whose own namespaces Capsule makes this object. */
export function generatedFor({ metadata: { ownerReferences, labels } }: KubeObject): string | undefined {
  const owner = ownerReferences?.find((reference) => isKind(reference, TENANT));
  if (owner || !labels) return owner?.name;
  return MARKS.some((key) => labels[key] !== undefined)
    ? (labels[NEWER_TENANT_LABEL] ?? labels[TENANT_LABEL])
    : undefined;
}

/** With these on a copy, Capsule would refuse it as a forgery, or prune it. */
export function isCapsulesLabel(key: string): boolean {
  return key.startsWith("projectcapsule.dev/") || key.startsWith("capsule.clastix.io/");
}
