import { isKind, type KubeObject, type Match, NAMESPACE, type RuleContext } from "@espalier/core";
import { alters, deepEqual } from "@espalier/core/helpers";
import { carriesOutAnchor } from "../hierarchy/anchors.ts";
import { ownKeys } from "../hierarchy/metadata.ts";
import { OUR_PREFIX } from "../hierarchy/our-keys.ts";
import { annotatedParent, isExternal } from "../hierarchy/parents.ts";
import { ANCHOR, CONFIG, CONFIG_NAME, HIERARCHY } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { namedMemberships } from "../tenancy/membership.ts";

/** Writes that can change what namespaces inherit, though they touch no source. */
export const RESHAPING_WRITES: readonly Match[] = [
  { kinds: [HIERARCHY, ANCHOR], operations: ["CREATE", "UPDATE", "DELETE"] },
  { kinds: [NAMESPACE], operations: ["CREATE", "UPDATE", "DELETE"], subresources: NAMESPACE_SUBRESOURCES },
  { kinds: [CONFIG] },
];

export function changesConfiguration({ object, oldObject }: RuleContext): boolean {
  return isKind(object, CONFIG) && object.metadata.name === CONFIG_NAME && !deepEqual(object.spec, oldObject?.spec);
}

/** The namespaces whose modes, ancestors or labels this write may change. */
export function reshapedNamespaces(context: RuleContext): readonly string[] {
  return mayReshape(context) ? context.after.disturbed : [];
}

function mayReshape(context: RuleContext): boolean {
  const { operation, object, oldObject, cluster } = context;
  const change = { before: oldObject, after: operation === "DELETE" ? undefined : object };
  if (isKind(object, HIERARCHY))
    return ["parent", "labels", "resources", "types"].some((field) => alters(change, ({ spec }) => spec?.[field]));
  if (isKind(object, ANCHOR)) return alters(change, ({ spec }) => [spec?.labels]);
  if (!isKind(object, NAMESPACE) || carriesOutAnchor(context)) return false;
  // The labels that the plan writes are computed, so selectors have seen them all along.
  // Our own are left out, or a user could select on one and stage a clash that keeps the plan from writing it.
  const definition = (namespace: KubeObject) => [
    annotatedParent(namespace),
    isExternal(namespace),
    namedMemberships(namespace).map(({ tenant }) => tenant),
    [...ownKeys(cluster, namespace, "labels")].filter(([key]) => !key.startsWith(OUR_PREFIX)).sort(),
  ];
  return alters(change, definition);
}
