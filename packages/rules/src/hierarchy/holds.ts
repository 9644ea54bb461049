import { isTerminating, type KubeObject, type Namespace } from "@espalier/core";
import { HIERARCHY, HIERARCHY_NAME } from "../hnc.ts";
import { includes, membershipsOf } from "../tenancy/membership.ts";
import { annotationOf, HELD_PARENT, HELD_TENANTS, namesIn, RELEASING, withAnnotation } from "./our-keys.ts";
import { subnamespaceParent } from "./parents.ts";
import { hierarchyOf } from "./specs.ts";

// A namespace can be tied to its parent by an annotation and by its configuration, and to a tenant by a label and
// by its parent. Anyone may drop one of two ties, so two writes that race could drop both. The write to the namespace
// therefore leaves a hold, which counts as the tie. The plan then touches the configuration, which makes the API
// server judge again any write to it that is under way, and lets the hold go if the other tie is still there.

export function hasHolds(object: KubeObject): boolean {
  return annotationOf(object, HELD_PARENT) !== undefined || annotationOf(object, HELD_TENANTS) !== undefined;
}

/** The namespace object without the holds that another tie makes needless. */
export function withoutNeedlessHolds(object: KubeObject, namespace: Namespace): KubeObject {
  if (!hasHolds(object)) return object;
  const { cluster, parent } = namespace;
  const hasParent = (subnamespaceParent(object) ?? hierarchyOf(cluster, object)?.parent) !== undefined;
  const inherited = parent && !namespace.inCycle ? membershipsOf(parent) : [];
  const needed = namesIn(object, HELD_TENANTS).filter((tenant) => !includes(inherited, tenant));
  const released = hasParent ? withAnnotation(object, HELD_PARENT, undefined) : object;
  return withAnnotation(released, HELD_TENANTS, needed.join() || undefined);
}

/** What the plan writes on the configuration before it lets a hold go. Nothing, if it has none to let go. */
export function releaseToken(namespace: Namespace): string | undefined {
  const { object } = namespace;
  if (isTerminating(object) || withoutNeedlessHolds(object, namespace) === object) return undefined;
  return object.metadata.resourceVersion ?? "";
}

export function mayRelease(namespace: Namespace): boolean {
  const token = releaseToken(namespace);
  if (token === undefined) return false;
  const configuration = namespace.cluster.get(HIERARCHY, HIERARCHY_NAME, namespace.name);
  return annotationOf(configuration, RELEASING) === token;
}
