import { type Cluster, inherit, type KubeObject, NAMESPACE, type Namespace } from "@espalier/core";
import { membershipsOf } from "../tenancy/membership.ts";
import { ANCESTORS, annotationOf, namesIn, TENANTS, withAnnotation } from "./our-keys.ts";
import { isCutOff } from "./standing.ts";

// Writes that race can close a cycle or make an orphan, and no webhook can prevent that. So the plan records each
// namespace's place on it, and one that is cut off from its tree goes by that record. No other namespace does.

interface Lineage {
  /** Joined by commas, as they are recorded. */
  readonly ancestors: string;
  /** The nearest namespace at or above this one that is cut off, and on whose record the ancestors rest. */
  readonly cutAt: string | undefined;
}

const OF_A_ROOT: Lineage = { ancestors: "", cutAt: undefined };

function lineageBelow(parent: Namespace, { ancestors, cutAt }: Lineage): Lineage {
  return { ancestors: ancestors ? `${ancestors},${parent.name}` : parent.name, cutAt };
}

export const lineageOf: (namespace: Namespace) => Lineage = inherit<Lineage>((namespace, above) => {
  const { name, object, parent } = namespace;
  if (isCutOff(namespace)) return { ancestors: annotationOf(object, ANCESTORS) ?? "", cutAt: name };
  return parent && above ? lineageBelow(parent, above) : OF_A_ROOT;
});

/** The ancestors that a namespace has, or last had, from the root down. */
export function ancestorsOf(namespace: Namespace): string[] {
  const { ancestors } = lineageOf(namespace);
  return ancestors ? ancestors.split(",") : [];
}

/** The namespace below the ancestors that it last had, with the modes and labels that they give it. */
export function asItLastStood(namespace: Namespace): Namespace {
  return namespace.below([...new Set(ancestorsOf(namespace))].filter((name) => name !== namespace.name));
}

function highestOf(ancestors: readonly string[], cluster: Cluster): string | undefined {
  return ancestors.find((name) => cluster.get(NAMESPACE, name));
}

/** The highest of a namespace's present or last ancestors that still exists, or else itself. */
export function rootOf(namespace: Namespace, cluster: Cluster): string {
  return highestOf(ancestorsOf(namespace), cluster) ?? namespace.name;
}

export function belongsTo(namespace: Namespace, root: string): boolean {
  return namespace.name === root || ancestorsOf(namespace).includes(root);
}

/** The namespace object with the record of a place below this parent. A root needs none. */
export function withPlace(object: KubeObject, parent: Namespace | undefined): KubeObject {
  const ancestors = parent && lineageBelow(parent, lineageOf(parent)).ancestors;
  const tenants = parent && membershipsOf(parent).map(({ tenant }) => tenant);
  return withAnnotation(withAnnotation(object, ANCESTORS, ancestors), TENANTS, tenants?.join() || undefined);
}

/** The namespace object with its record up to date. That of one which is cut off stays as it is. */
export function withRecord(object: KubeObject, namespace: Namespace): KubeObject {
  return isCutOff(namespace) ? object : withPlace(object, namespace.parent);
}

/** What a namespace would shed if it were cut off now, because the plan has yet to record it. */
export function unrecordedTies(namespace: Namespace, cluster: Cluster): { root?: string; tenants: string[] } {
  const { object, parent } = namespace;
  if (!parent || isCutOff(namespace)) return { tenants: [] };
  const recorded = namesIn(object, TENANTS);
  const tenants = membershipsOf(parent)
    .map(({ tenant }) => tenant)
    .filter((tenant) => !recorded.includes(tenant));
  const root = rootOf(namespace, cluster);
  return highestOf(namesIn(object, ANCESTORS), cluster) === root ? { tenants } : { root, tenants };
}
