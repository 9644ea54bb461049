import { type Cluster, CRD, inherit, isTerminating, type Namespace, type Resource } from "@espalier/core";
import { HNC_RESOURCES } from "../hnc.ts";
import { declaredParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { hierarchyOf } from "./specs.ts";

export type Halt = "InCycle" | "IllegalParent" | "ParentMissing";

/** What a namespace's place in the tree means for it. */
export interface Standing {
  /** Why this namespace itself is halted. */
  readonly halt: Halt | undefined;
  /** The nearest halted namespace at or above it. No new copy is made in a halted subtree. */
  readonly haltedAt: string | undefined;
  /** Whether it or an ancestor allows cascading deletion. */
  readonly allowsCascade: boolean;
}

const ORDINARY: Standing = { halt: undefined, haltedAt: undefined, allowsCascade: false };

function haltOf({ cluster, object, parent, inCycle }: Namespace): Halt | undefined {
  if (inCycle) return "InCycle";
  const wanted = parent ? undefined : declaredParent(object, cluster);
  if (wanted === undefined) return undefined;
  return isManaged(cluster, wanted) ? "ParentMissing" : "IllegalParent";
}

export const standingOf: (namespace: Namespace) => Standing = inherit<Standing>((namespace, above = ORDINARY) => {
  const halt = haltOf(namespace);
  const allowsCascade = above.allowsCascade || hierarchyOf(namespace.cluster, namespace.object)?.allowsCascade === true;
  if (!halt && !above.halt && allowsCascade === above.allowsCascade) return above;
  return { halt, haltedAt: halt ? namespace.name : above.haltedAt, allowsCascade };
});

/** Whether a namespace has lost its way to a root: it is halted, or is being deleted and names no parent any more. */
export function isCutOff(namespace: Namespace): boolean {
  return standingOf(namespace).halt !== undefined || (!namespace.parent && isTerminating(namespace.object));
}

export function definitionName({ resource, group }: Resource): string {
  return `${resource}.${group}`;
}

const DEFINITIONS = new Map(HNC_RESOURCES.map((resource) => [resource, definitionName(resource)]));

/** Deleting a CRD deletes all its objects, which must not be taken for their owners' wishes. */
export function isBeingUninstalled(cluster: Cluster, resource: Resource): boolean {
  const definition = cluster.isSynced(CRD) ? cluster.get(CRD, DEFINITIONS.get(resource) ?? "") : undefined;
  return definition !== undefined && isTerminating(definition);
}
