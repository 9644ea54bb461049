import { type Cluster, derive } from "@espalier/core";
import type { Matcher } from "@espalier/core/helpers";
import { isHncKey } from "../hnc.ts";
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

const scopeOf = derive((cluster) => {
  const pack = cluster.packs.find(({ name }) => name === "hierarchy");
  if (!pack) throw new Error("this needs the hierarchy pack of standardPacks()");
  return pack.options as Scope;
});

export function excludes({ excluded, included }: Scope, namespace: string): boolean {
  for (const matches of excluded) if (matches(namespace)) return true;
  return included !== undefined && !included(namespace);
}

export function isManaged(cluster: Cluster, namespace: string): boolean {
  return !cluster.isExcluded(namespace);
}

export function isManagedKey(cluster: Cluster, field: KeyField, key: string): boolean {
  const scope = scopeOf(cluster);
  if (!scope[field].some((matches) => matches(key))) return false;
  return !isHncKey(key) && !key.startsWith(OUR_PREFIX) && key !== NAME_LABEL && !scope.reservedKeys.includes(key);
}
