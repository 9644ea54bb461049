import { type Cluster, inherit, type Kind, type KubeObject, type Namespace, type Target } from "@espalier/core";
import { faultAt, isFields, kindOf } from "@espalier/core/helpers";
import { digestOf } from "../digest.ts";
import { ancestorsOf } from "../hierarchy/last-place.ts";
import { isCutOff } from "../hierarchy/standing.ts";
import { QUOTA_RESOURCE } from "../hnc.ts";
import type { Scope } from "./scopes.ts";
import { type QuotaSpec, readQuotaSpec } from "./spec.ts";

export const QUOTA: Kind = kindOf(QUOTA_RESOURCE);

/** The name of the ResourceQuota that is generated, as in HNC. With scopes, a digest of those follows. */
export const RESERVED_NAME = "hrq.hnc.x-k8s.io";

/** A HierarchicalResourceQuota's spec, read. */
export interface Quota extends QuotaSpec {
  readonly target: Target;
  /** `namespace/name`. */
  readonly id: string;
  /** The ResourceQuota through which it is enforced in each namespace. Quotas with the same scopes share one. */
  readonly generatedName: string;
}

/** HNC's schema takes a whole number, or a string that holds a digit and no space. */
const fitsSchema = (written: unknown) =>
  typeof written === "string"
    ? /^[+-]?\.?\d\S*$/.test(written)
    : written === null || (Number.isInteger(written) && Math.abs(Number(written)) < 2 ** 63);

const quotas = new WeakMap<KubeObject, Quota>();

export function readQuota(object: KubeObject): Quota {
  const known = quotas.get(object);
  if (known) return known;
  const { name, namespace } = object.metadata;
  const spec = readQuotaSpec(object.spec);
  const unfit = Object.entries(isFields(object.spec?.hard) ? object.spec.hard : {})
    .filter(([, written]) => !fitsSchema(written))
    .map(([key, written]) =>
      faultAt(["spec", "hard", key], "expected a whole number, or a quantity in quotes", written),
    )
    .filter(({ path }) => !spec.faults.some((fault) => fault.path === path));
  const generatedName =
    spec.scopes.length > 0 ? `${RESERVED_NAME}-${digestOf(describeScopes(spec.scopes))}` : RESERVED_NAME;
  const quota = {
    ...spec,
    faults: [...spec.faults, ...unfit],
    target: { ...QUOTA, namespace, name },
    id: `${namespace}/${name}`,
    generatedName,
  };
  quotas.set(object, quota);
  return quota;
}

/** Should two quotas' scopes ever share the digest of this, the outer one's count. */
function describeScopes(scopes: readonly Scope[]): string {
  return JSON.stringify(scopes.map(({ scopeName, operator, values = [] }) => [scopeName, operator, ...values]));
}

/** The status changes with every booking, and that must not undo all that follows from the spec. */
function withoutStatus({ apiVersion, kind, metadata: { name, namespace }, spec }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, namespace }, spec };
}

export function allQuotas(cluster: Cluster): Quota[] {
  return cluster.indexed(withoutStatus, QUOTA).values().map(readQuota);
}

const NONE: readonly Quota[] = [];

export function quotasIn(cluster: Cluster, namespace: string): readonly Quota[] {
  const own = cluster.indexed(withoutStatus, QUOTA).inNamespace(namespace);
  return own.size === 0 ? NONE : [...own.values()].map(readQuota);
}

/** The quotas of a namespace and its ancestors, outermost first. One that is cut off keeps those of its last ancestors. */
export const quotasOver: (namespace: Namespace) => readonly Quota[] = inherit<readonly Quota[]>(
  (namespace, inherited = NONE) => {
    const { cluster, name } = namespace;
    const recorded = isCutOff(namespace)
      ? [...new Set(ancestorsOf(namespace))].filter((ancestor) => ancestor !== name)
      : undefined;
    const above = recorded?.flatMap((ancestor) => quotasIn(cluster, ancestor)) ?? inherited;
    const own = quotasIn(cluster, name);
    return own.length === 0 ? above : [...new Set([...above, ...own])];
  },
);
