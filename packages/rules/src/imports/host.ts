import { createEngine, type Engine, requireNamespace } from "@espalier/core";
import { standardPacks } from "../standard-packs.ts";
import { CONSTRAINTS } from "../tenancy/constraints/index.ts";
import { PRIORITY } from "../tenancy/constraints/priority-class.ts";
import type { Limit } from "../tenancy/limit.ts";
import { limitsOf } from "../tenancy/tenants.ts";

/** All of a cluster's objects that matter, or an engine that holds them and is kept up to date. */
export type ClusterObjects = Iterable<object> | Engine;

export const IMPORTED_LABEL = "espalier/imported-from";

export function engineOf(objects: ClusterObjects): Engine {
  return "cluster" in objects ? objects : createEngine({ packs: standardPacks(), objects });
}

/** The priority lists of the tenants that a guest's host namespace belongs to. */
export function priorityListsAt({ cluster }: Engine, hostNamespace: string | undefined): readonly Limit[] {
  if (hostNamespace === undefined) return [];
  return limitsOf(requireNamespace(cluster, hostNamespace))[CONSTRAINTS.indexOf(PRIORITY)] ?? [];
}
