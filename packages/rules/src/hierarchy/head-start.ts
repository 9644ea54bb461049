import { type Engine, isKind, type KubeObject, NAMESPACE, type ResolvedMatch, withValue } from "@espalier/core";
import { DEPTH_SUFFIX, INCLUDED_LABEL } from "../hnc.ts";
import { isTreeLabel } from "./metadata.ts";
import { isManaged } from "./scope.ts";

/** These packs never refuse the plan's write of tree labels. */
const STANDARD_RULE = /^(hierarchy|propagation|tenancy|quotas|native)\//;

function mayRefuseLabels({ rule, kinds, operations }: ResolvedMatch): boolean {
  const matchesNamespaces =
    kinds?.some((kind) => (typeof kind === "string" ? kind : kind.kind) === NAMESPACE.kind) ?? true;
  return matchesNamespaces && operations.includes("UPDATE") && !STANDARD_RULE.test(rule.id);
}

/**
 * Objects that settle to the same state under this engine's packs, in fewer writes. A namespace with no tree label yet
 * gets those of a root, which spares most namespaces a write and a second plan. The plan corrects the others.
 */
export function withHeadStart(objects: readonly KubeObject[], engine: Engine): readonly KubeObject[] {
  const { cluster, packs } = engine;
  if (!packs.some(({ name }) => name === "hierarchy") || engine.matches().some(mayRefuseLabels)) return objects;
  return objects.map((object) => {
    const { name, labels } = object.metadata;
    const isBare = isKind(object, NAMESPACE) && !Object.keys(labels ?? {}).some(isTreeLabel);
    if (!isBare || !isManaged(cluster, name)) return object;
    return withValue(object, ["metadata", "labels"], {
      [INCLUDED_LABEL]: "true",
      ...labels,
      [name + DEPTH_SUFFIX]: "0",
    });
  });
}
