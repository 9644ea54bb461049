import { defineRule, isTerminating, NAMESPACE, type Rule, type RuleContext, type StringMap } from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { DEPTH_SUFFIX, INCLUDED_LABEL, MANAGED_BY, SUBNAMESPACE_OF } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { labelsOf } from "./metadata.ts";
import { annotatedParent, declaredParent, isExternal, subnamespaceParent } from "./parents.ts";
import { isManaged } from "./scope.ts";
import { anchorIn } from "./specs.ts";
import { standingOf } from "./standing.ts";

const match = { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES };

function treeLabelsIn(labels: StringMap | undefined): Map<string, string> {
  return new Map(Object.entries(labels ?? {}).filter(([key]) => key.includes(DEPTH_SUFFIX)));
}

/** Those of a new namespace: its parent's, one step further away, and its own. */
function rightTreeLabels({ object, cluster }: RuleContext): Map<string, string> {
  const named = subnamespaceParent(object);
  const parent = named === undefined ? undefined : cluster.namespace(named);
  const above = parent ? [...treeLabelsIn(Object.fromEntries(labelsOf(parent)))] : [];
  const inherited = above.map(([key, depth]) => [key, `${Number(depth) + 1}`] as const);
  return new Map([...inherited, [object.metadata.name + DEPTH_SUFFIX, "0"]]);
}

export const namespaceLabelsRule: Rule = defineRule({
  id: "hierarchy/namespace-labels",
  description: "Only the plan writes a namespace's tree labels, and managed namespaces carry the included label",
  help: "Remove the label: it is worked out from the hierarchy.",
  match,
  mutate(context) {
    const { object, oldObject, cluster, trusted, set } = context;
    const { name, labels } = object.metadata;
    if (!name || !isManaged(cluster, name)) return;
    const written = treeLabelsIn(labels);
    if (!oldObject && !trusted && written.size > 0) {
      // A backup has both of these. Anything else is a forgery, which is left for the validator to refuse.
      if (labels?.[INCLUDED_LABEL] !== "true" || !written.has(name + DEPTH_SUFFIX)) return;
      for (const key of written.keys()) set(["metadata", "labels", key], undefined);
      for (const [key, depth] of rightTreeLabels(context)) set(["metadata", "labels", key], depth);
    } else if (oldObject && written.size === 0) {
      // A namespace that is replaced from its manifest.
      for (const [key, depth] of treeLabelsIn(oldObject.metadata.labels)) set(["metadata", "labels", key], depth);
    }
    if (labels?.[INCLUDED_LABEL] === undefined) set(["metadata", "labels", INCLUDED_LABEL], "true");
  },
  validate(context) {
    const { object, oldObject, cluster, trusted, deny } = context;
    if (trusted) return;
    const [was, is] = [oldObject?.metadata.labels ?? {}, object.metadata.labels ?? {}];
    const included = isManaged(cluster, object.metadata.name) ? "true" : undefined;
    if (is[INCLUDED_LABEL] !== was[INCLUDED_LABEL] && is[INCLUDED_LABEL] !== included) {
      const rule = included ? 'must be "true" on a managed namespace' : "does not belong on an excluded namespace";
      deny(`the label ${INCLUDED_LABEL} ${rule}`, ["metadata", "labels", INCLUDED_LABEL]);
    }
    const changed = Object.keys({ ...was, ...is }).filter((key) => key.includes(DEPTH_SUFFIX) && was[key] !== is[key]);
    const isRestored = !oldObject && changed.length > 0 && included !== undefined && is[INCLUDED_LABEL] === included;
    const right = isRestored ? rightTreeLabels(context) : undefined;
    const forged = right ? changed.filter((key) => right.get(key) !== is[key]) : changed;
    if (forged[0] !== undefined) {
      const message = `tree labels follow from the hierarchy and cannot be written: ${listed(forged.map(quote))}`;
      deny(message, ["metadata", "labels", forged[0]]);
    }
  },
});

export const namespaceAnnotationsRule: Rule = defineRule({
  id: "hierarchy/namespace-annotations",
  description: "A subnamespace keeps its parent, and an external or excluded namespace has none",
  help: "Remove the annotation, or the namespace's parent.",
  match,
  validate({ object, oldObject, cluster, deny }) {
    const { name } = object.metadata;
    const [had, has] = [oldObject && annotatedParent(oldObject), annotatedParent(object)];
    const path = ["metadata", "annotations", SUBNAMESPACE_OF];
    if (has !== undefined && has !== had) {
      if (!isManaged(cluster, name)) return deny(`namespace ${quote(name)} is excluded from the hierarchy`, path);
      if (isExternal(object)) return deny(`${quote(name)} is managed externally, so it cannot have a parent`, path);
      if (had !== undefined) {
        return deny(`${quote(name)} is a subnamespace of ${quote(had)}, so it cannot be moved`, path, 409);
      }
    }
    const parent = oldObject && isExternal(object) ? declaredParent(oldObject, cluster) : undefined;
    if (parent !== undefined) {
      const message = `${quote(name)} is a child of ${quote(parent)}, so it cannot be managed externally`;
      deny(message, ["metadata", "annotations", MANAGED_BY]);
    }
  },
});

export const namespaceDeletionRule: Rule = defineRule({
  id: "hierarchy/namespace-deletion",
  description: "A subnamespace is deleted through its anchor, and its parent only where cascading deletion is allowed",
  help: "Delete the anchors first, or set allowCascadingDeletion.",
  match: { kinds: [NAMESPACE], operations: ["DELETE"] },
  validate(context) {
    const { object, cluster, trusted, deny } = context;
    const { name } = object.metadata;
    if (!isManaged(cluster, name)) return;
    const parent = subnamespaceParent(object);
    if (!trusted && parent !== undefined && anchorIn(cluster, parent, name)) {
      return deny(`${quote(name)} is a subnamespace; delete its anchor in ${quote(parent)} instead`);
    }
    if (standingOf(context.namespace).allowsCascade) return;
    const subnamespaces = [...cluster.childrenOf(name)].filter((child) => {
      const namespace = cluster.get(NAMESPACE, child);
      return namespace && !isTerminating(namespace) && annotatedParent(namespace) === name;
    });
    if (subnamespaces.length > 0) {
      const names = listed(subnamespaces.sort().map(quote));
      deny(`${quote(name)} has the subnamespaces ${names}; delete them first, or set allowCascadingDeletion`);
    }
  },
});
