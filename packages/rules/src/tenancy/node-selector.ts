import {
  defineRule,
  inherit,
  type KubeObject,
  NAMESPACE,
  type Namespace,
  type NamespacePlanContext,
  type Rule,
} from "@espalier/core";
import { annotationOf, withAnnotation } from "../hierarchy/our-keys.ts";
import { subnamespaceParent } from "../hierarchy/parents.ts";
import { isManagedKey } from "../hierarchy/scope.ts";
import { isCutOff } from "../hierarchy/standing.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { namedMemberships } from "./membership.ts";

// Capsule keeps a tenant's pods on its nodes by an annotation, on the namespaces that name the tenant themselves. Their
// descendants get its terms from here, beside any terms of their own.

const NODE_SELECTOR = "scheduler.alpha.kubernetes.io/node-selector";
/** The terms that a namespace was handed. It tells those from its own, and holds while the namespace is cut off. */
const HANDED_DOWN = "espalier/node-selector";

function isKnownToCapsule(namespace: KubeObject): boolean {
  return namedMemberships(namespace).length > 0;
}

/** Each `key=value`, by its key. */
function termsOf(selector: string | undefined): Map<string, string> {
  const terms = (selector ?? "").split(",").map((term) => term.trim());
  return new Map(terms.filter(Boolean).map((term) => [term.replace(/\s*=.*/s, ""), term]));
}

function spell(terms: ReadonlyMap<string, string>): string | undefined {
  return [...terms.values()].sort().join() || undefined;
}

function handedTo(namespace: Namespace, byParent: string | undefined): string | undefined {
  return isCutOff(namespace) ? annotationOf(namespace.object, HANDED_DOWN) : byParent;
}

/** The selector that a namespace hands to its children. Of nested tenants, the outer one wins a key. */
const handedOnBy = inherit<string | undefined>((namespace, above) => {
  const { object } = namespace;
  const handed = handedTo(namespace, above);
  const own = annotationOf(object, NODE_SELECTOR);
  if (own === undefined || !isKnownToCapsule(object)) return handed;
  return spell(new Map([...termsOf(own), ...termsOf(handed)]));
});

/** The namespace object with the terms that it is `handed` in place of those that it was `formerly` handed. */
function withTerms(object: KubeObject, formerly: string | undefined, handed: string | undefined): KubeObject {
  const recorded = withAnnotation(object, HANDED_DOWN, handed);
  if (isKnownToCapsule(object) || (formerly === undefined && handed === undefined)) return recorded;
  const withdrawn = [...termsOf(formerly).values()];
  const own = [...termsOf(annotationOf(object, NODE_SELECTOR))].filter(([, term]) => !withdrawn.includes(term));
  return withAnnotation(recorded, NODE_SELECTOR, spell(new Map([...own, ...termsOf(handed)])));
}

/** Where the annotation is a managed key, configurations hand it down instead. */
function dueTo(namespace: Namespace): string | undefined {
  const handed = handedTo(namespace, namespace.parent && handedOnBy(namespace.parent));
  return handed && !isManagedKey(namespace.cluster, "annotations", NODE_SELECTOR) ? handed : undefined;
}

export function planNodeSelector({ namespace, update }: NamespacePlanContext): void {
  const { object } = namespace;
  const desired = withTerms(object, annotationOf(object, HANDED_DOWN), dueTo(namespace));
  update(object, desired, "its node selector follows its tenants'");
}

export const nodeSelectorRule: Rule = defineRule({
  id: "tenancy/node-selector",
  description:
    "A namespace has the node selector that Capsule gave its ancestors, from its start and through every write",
  match: { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  mutate(context) {
    const { object, oldObject, trusted, auditing, set, warn } = context;
    if (auditing || (oldObject && trusted)) return;
    // An update keeps what was handed down, since this replica may know less than the plan did.
    const isNewChild = !oldObject && object.metadata.name !== "" && subnamespaceParent(object) !== undefined;
    const handed = isNewChild ? dueToNew(context.namespace) : annotationOf(oldObject, HANDED_DOWN);
    const wanted = withTerms(object, undefined, handed);
    for (const key of [HANDED_DOWN, NODE_SELECTOR]) set(["metadata", "annotations", key], annotationOf(wanted, key));

    const written = annotationOf(object, NODE_SELECTOR);
    if (written !== undefined && written !== annotationOf(wanted, NODE_SELECTOR))
      warn("the node selector keeps the terms of this namespace's tenants", ["metadata", "annotations", NODE_SELECTOR]);
  },
});

/** A new namespace has no record to go by, whatever its maker wrote. */
function dueToNew(namespace: Namespace): string | undefined {
  return isCutOff(namespace) ? undefined : dueTo(namespace);
}
