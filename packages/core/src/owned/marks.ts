import type { Cluster } from "../cluster/cluster.ts";
import { withValue } from "../json.ts";
import { isKind, type Kind, type KubeObject } from "../object.ts";
import type { Ownership, Pack } from "../pack.ts";

/** The mark of a pack that names no label of its own. Its value is the pack's name. */
export const OWNER_LABEL = "espalier/owned-by";

export function ownershipOf({ owns }: Pack): Ownership | undefined {
  return Array.isArray(owns) ? { kinds: owns } : (owns as Ownership | undefined);
}

export function ownedKinds(pack: Pack, cluster: Cluster): readonly Kind[] {
  const kinds = ownershipOf(pack)?.kinds ?? [];
  return typeof kinds === "function" ? kinds(cluster) : kinds;
}

function labelOf({ owns }: Pack): string | undefined {
  return owns && "label" in owns ? owns.label : undefined;
}

/** The value of the pack's mark on this object, if it carries that. */
export function markOn({ metadata: { labels } }: KubeObject, pack: Pack): string | undefined {
  const label = labelOf(pack);
  if (label !== undefined) return labels?.[label];
  return labels?.[OWNER_LABEL] === pack.name ? pack.name : undefined;
}

export function withMark(object: KubeObject, pack: Pack): KubeObject {
  if (markOn(object, pack) !== undefined) return object;
  const label = labelOf(pack);
  return withValue(object, ["metadata", "labels", label ?? OWNER_LABEL], label ? "true" : pack.name);
}

/** Of several packs whose marks an object carries, the first owns it. */
export function ownerAmong(packs: readonly Pack[], object: KubeObject): Pack | undefined {
  if (!object.metadata.labels) return undefined;
  for (const pack of packs) {
    if (!pack.owns || markOn(object, pack) === undefined) continue;
    const kinds = ownershipOf(pack)?.kinds ?? [];
    if (typeof kinds === "function" || kinds.some((kind) => isKind(object, kind))) return pack;
  }
  return undefined;
}
