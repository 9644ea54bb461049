import { type Cluster, type KubeObject, NAMESPACE, subtreeOf } from "@espalier/core";
import { itemsOf, textOf } from "@espalier/core/helpers";
import { lineageOf, withRecord } from "../hierarchy/last-place.ts";
import { ANCESTORS, annotationOf } from "../hierarchy/our-keys.ts";
import { CONFIG, CONFIG_NAME } from "../hnc.ts";

// HNC and release 0.1.0 let anyone write our annotations, so a record of ancestors that was there before us may be
// planted. Both also rewrite the HNCConfiguration's status. When that lacks this field, the plan lists there every
// namespace whose record the tree does not bear out. Such a record still restricts, but fetches nothing.

export const UNVERIFIED = "unverifiedNamespaces";

const listedIn = ({ status }: KubeObject) => status?.[UNVERIFIED] ?? null;

export function isUnverified(cluster: Cluster, name: string | undefined): boolean {
  const listed = cluster.indexed(listedIn, CONFIG).get(CONFIG_NAME);
  // With no configuration only Roles and bindings are copied, and nobody could ever forge a copy of those.
  return listed !== undefined && (!Array.isArray(listed) || listed.includes(name));
}

export function unverifiedNamespaces(cluster: Cluster, config: KubeObject): string[] {
  const listed = config.status?.[UNVERIFIED];
  const suspects = Array.isArray(listed)
    ? itemsOf(listed).flatMap((name) => subtreeOf(cluster, textOf(name)))
    : cluster.objects(NAMESPACE).inNamespace("").keys();
  return [...new Set(suspects)].filter((name) => hasUnconfirmedRecord(cluster, name)).sort();
}

function hasUnconfirmedRecord(cluster: Cluster, name: string): boolean {
  const namespace = cluster.namespace(name);
  if (!namespace || annotationOf(namespace.object, ANCESTORS) === undefined) return false;
  return lineageOf(namespace).cutAt !== undefined || withRecord(namespace.object, namespace) !== namespace.object;
}
