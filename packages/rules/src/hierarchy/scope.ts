import type { Cluster } from "@espalier/core";
import { isHncKey } from "../hnc.ts";
import type { Matcher } from "../patterns.ts";
import { OUR_PREFIX } from "./our-keys.ts";

export type KeyField = "labels" | "annotations";

export const NAME_LABEL = "kubernetes.io/metadata.name";

/** Which namespaces, and which of their keys, the hierarchy manages. */
export interface Scope extends Record<KeyField, readonly Matcher[]> {
  readonly excluded: readonly Matcher[];
  readonly included: Matcher | undefined;
  /** Keys that no pattern makes managed. */
  readonly reservedKeys: readonly string[];
}

function scopeOf(cluster: Cluster): Scope {
  const scope = cluster.optionsOf("hierarchy");
  if (!scope) throw new Error("this needs the hierarchy pack of standardPacks()");
  return scope as Scope;
}

export function isManaged(cluster: Cluster, namespace: string): boolean {
  const { excluded, included } = scopeOf(cluster);
  for (const matches of excluded) if (matches(namespace)) return false;
  return included?.(namespace) ?? true;
}

export function isManagedKey(cluster: Cluster, field: KeyField, key: string): boolean {
  const scope = scopeOf(cluster);
  if (!scope[field].some((matches) => matches(key))) return false;
  return !isHncKey(key) && !key.startsWith(OUR_PREFIX) && key !== NAME_LABEL && !scope.reservedKeys.includes(key);
}
