import {
  isKind,
  type KubeObject,
  type Match,
  NAMESPACE,
  type Namespace,
  type RuleContext,
  subtreeOf,
} from "@espalier/core";
import { alters } from "@espalier/core/helpers";
import { annotatedParent, isExternal } from "../hierarchy/parents.ts";
import { ANCHOR, HIERARCHY } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { includes, membershipsOf, namedMemberships } from "./membership.ts";
import type { Chosen, Setting } from "./setting.ts";

/** The writes by which a namespace can come into a tenant: being made, being labelled, and moving. */
export const JOINING_WRITES: readonly Match[] = [
  { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  { kinds: [HIERARCHY, ANCHOR] },
];

export interface Joining<T> extends Chosen<T> {
  /** As it will be. */
  readonly namespace: Namespace;
}

/** Each namespace that this write brings into a tenant that has the setting. In an audit, the namespace with all its tenants. */
export function joinings<T>(context: RuleContext, setting: Setting<T>): Joining<T>[] {
  // The plan's writes must not come to rest on every Tenant, so they go without this short cut.
  if (!mayBringIn(context) || (!context.trusted && !setting.maySomeTenantHave(context.cluster))) return [];
  if (context.auditing) {
    // A malformed setting is the Tenant's own finding, and no fault of each namespace.
    return isAuditedHere(context)
      ? setting
          .at(context.namespace)
          .filter(({ isMalformed }) => !isMalformed)
          .map((chosen) => ({ ...chosen, namespace: context.namespace }))
      : [];
  }
  const { before, after } = context;
  const gainedBy = (namespace: Namespace) => {
    const was = before.namespace(namespace.name);
    return membershipsOf(namespace).filter(({ tenant }) => !was || !includes(membershipsOf(was), tenant));
  };
  const placesOf = (names: Iterable<string>) => [...names].flatMap((name) => after.namespace(name) ?? []);
  // A descendant gains a tenant only if the namespace that changes place above it does.
  const tops = placesOf(after.reshaped).filter((namespace) => gainedBy(namespace).length > 0);
  return placesOf(new Set(tops.flatMap(({ name }) => subtreeOf(after, name)))).flatMap((namespace) =>
    gainedBy(namespace).flatMap(({ tenant }) => {
      const chosen = setting.of(after, tenant);
      return chosen ? [{ ...chosen, namespace }] : [];
    }),
  );
}

function mayBringIn({ object, oldObject }: RuleContext): boolean {
  const change = { before: oldObject, after: object };
  if (isKind(object, HIERARCHY)) return alters(change, ({ spec }) => spec?.parent);
  if (!oldObject || !isKind(object, NAMESPACE)) return !oldObject;
  return alters(change, (namespace) => [
    annotatedParent(namespace),
    isExternal(namespace),
    namedMemberships(namespace),
  ]);
}

/** A namespace is judged by its own manifest. One that comes from a cluster has none, so the manifest that moves it stands in. */
function isAuditedHere(context: RuleContext): boolean {
  const { object, trusted, cluster } = context;
  if (isKind(object, NAMESPACE)) return true;
  const home = cluster.get(NAMESPACE, object.metadata.namespace ?? "");
  return !trusted && isKind(object, HIERARCHY) && Boolean(object.spec?.parent) && home?.metadata.uid !== undefined;
}

/** The field to mend: this one of the namespace itself, or else whatever gives it its place. */
export function fieldToMend(object: KubeObject, { name }: Namespace, own: readonly string[]): readonly string[] {
  if (isKind(object, HIERARCHY)) return ["spec"];
  return isKind(object, NAMESPACE) && object.metadata.name === name ? own : ["metadata", "name"];
}
