import { deepEqual, itemsOf, valueAt, withValue } from "../json.ts";
import type { KubeObject } from "../object.ts";
import { builtInResources } from "../resources.ts";
import { assignedFields, sharedListOf } from "./server-fields.ts";

function isContent(field: string): boolean {
  return field !== "metadata" && field !== "status" && field !== "apiVersion" && field !== "kind";
}

/** The API server drops these at the top of a built-in object. Anywhere else, `{}` or `[]` can mean something. */
function isEmpty(value: unknown): boolean {
  return value == null || (typeof value === "object" && Object.keys(value).length === 0);
}

/** The object with its own items in its shared list, followed by those that were assigned to `stored`, if that is given. */
function withAssignedItems(object: KubeObject, stored: KubeObject | undefined): KubeObject {
  const list = sharedListOf(object);
  if (!list) return object;
  const own = itemsOf(object[list.field]).filter((item) => !list.isAssigned(item, object));
  const assigned = itemsOf(stored?.[list.field]).filter((item) => list.isAssigned(item, object));
  const items = [...own, ...assigned];
  return withValue(object, [list.field], items.length > 0 ? items : undefined);
}

/** What a copy has in common with its source: no identity, no status, and nothing that the server assigned. */
export function contentOf(object: KubeObject): KubeObject {
  const unassigned = withAssignedItems(object, undefined);
  const bare = assignedFields(object).reduce((rest, steps) => withValue(rest, steps, undefined), unassigned);
  const { apiVersion, kind, metadata } = bare;
  const { name, labels, annotations } = metadata;
  const isKept = (value: unknown) => (builtInResources.of(object) ? !isEmpty(value) : value !== undefined);
  return {
    apiVersion,
    kind,
    metadata: { name, ...(!isEmpty(labels) && { labels }), ...(!isEmpty(annotations) && { annotations }) },
    ...Object.fromEntries(Object.entries(bare).filter(([field, value]) => isContent(field) && isKept(value))),
  };
}

function sameFields(left: KubeObject, right: KubeObject): boolean {
  for (const field in left) if (isContent(field) && !deepEqual(left[field], right[field])) return false;
  for (const field in right) if (isContent(field) && left[field] === undefined) return false;
  return (
    deepEqual(left.metadata.labels, right.metadata.labels) &&
    deepEqual(left.metadata.annotations, right.metadata.annotations)
  );
}

/** Whether an object has this content, which came from {@link contentOf}. */
export function hasContent(object: KubeObject, content: KubeObject): boolean {
  // Most objects have nothing to strip, and are compared as they are.
  return sameFields(object, content) || sameFields(contentOf(object), content);
}

/** A stored object with new content. What the server and other controllers put on it stays. */
export function withContent(object: KubeObject, content: KubeObject): KubeObject {
  const { labels, annotations } = content.metadata;
  const { apiVersion, metadata, status } = object;
  const labelled = withValue(withValue(metadata, ["labels"], labels), ["annotations"], annotations);
  const replaced = withValue<KubeObject>({ ...content, apiVersion, metadata: labelled }, ["status"], status);
  // Within a list the items may have moved, and there the server itself keeps what it assigned.
  const kept = assignedFields(object).filter((steps) => steps.every((step) => typeof step === "string"));
  return kept.reduce(
    (result, steps) => withValue(result, steps, valueAt(object, steps)),
    withAssignedItems(replaced, object),
  );
}
