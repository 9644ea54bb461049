import { type KubeObject, type NamespacePlanContext, targetOf, withValue } from "@espalier/core";
import { type Fault, fieldOf, quote } from "@espalier/core/helpers";
import { ANCHOR, HIERARCHY_RESOURCE, hierarchyTarget, INCLUDED_LABEL } from "../hnc.ts";
import { mayRelease, withoutNeedlessHolds } from "./holds.ts";
import { withPlace, withRecord } from "./last-place.ts";
import { anchorOf, annotationsOf, labelsOf } from "./metadata.ts";
import { describeCycle } from "./move-rules.ts";
import { HELD_TENANTS, namesIn } from "./our-keys.ts";
import { declaredParent, LOST_PARENT, subnamespaceParent } from "./parents.ts";
import { isManaged, type KeyField } from "./scope.ts";
import { hierarchyOf } from "./specs.ts";
import { isBeingUninstalled, standingOf } from "./standing.ts";

export function planNamespace(context: NamespacePlanContext): void {
  const { cluster, namespace, update, report } = context;
  const { name, object } = namespace;
  if (!isManaged(cluster, name)) {
    const isLabelled = object.metadata.labels?.[INCLUDED_LABEL] !== undefined;
    const unlabelled = isLabelled ? withValue(object, ["metadata", "labels", INCLUDED_LABEL], undefined) : object;
    update(object, withPlace(unlabelled, undefined), "it is excluded");
  } else if (isBeingUninstalled(cluster, HIERARCHY_RESOURCE)) {
    const message = "the CRD of HierarchyConfiguration is being deleted";
    report({ target: hierarchyTarget(name), reason: "DeletingCRD", message });
  } else {
    const keyed = withKeys(withKeys(object, "labels", labelsOf(namespace)), "annotations", annotationsOf(namespace));
    const recorded = withRecord(keyed, namespace);
    const desired = mayRelease(namespace) ? withoutNeedlessHolds(recorded, namespace) : recorded;
    if (desired !== object) update(object, desired, "its tree labels and managed keys follow the hierarchy");
    reportPlace(context);
    reportFaults(context);
    reportHeldTenants(context);
  }
}

function withKeys(object: KubeObject, field: KeyField, wanted: ReadonlyMap<string, string>): KubeObject {
  const stored = object.metadata[field] ?? {};
  const keys = Object.keys(stored);
  if (keys.length === wanted.size && keys.every((key) => wanted.get(key) === fieldOf(stored, key))) return object;
  return withValue(object, ["metadata", field], Object.fromEntries(wanted));
}

function reportPlace({ cluster, namespace, report }: NamespacePlanContext): void {
  const { name, object } = namespace;
  // A missing parent has no anchor either, so all of these are one fault of this namespace unless told otherwise.
  const say = (reason: string, message: string, cause = `the parent of ${name}`) =>
    report({
      target: hierarchyTarget(name),
      reason,
      message,
      path: "/spec/parent",
      related: [targetOf(object)],
      cause,
    });
  const parent = () => quote(declaredParent(object, cluster) ?? "");

  const { halt, haltedAt } = standingOf(namespace);
  const cycle = halt === "InCycle" ? describeCycle(namespace) : undefined;
  if (cycle) say("InCycle", `these namespaces form a cycle: ${cycle}`, cycle);
  else if (halt && declaredParent(object, cluster) === LOST_PARENT)
    say(halt, `${quote(name)} lost its parent to two writes that raced; give it a parent again`);
  else if (halt === "ParentMissing") say(halt, `the parent of ${quote(name)}, ${parent()}, does not exist`);
  else if (halt) say(halt, `the parent of ${quote(name)}, ${parent()}, is excluded from the hierarchy`);
  else if (haltedAt !== undefined) say("AncestorHaltActivities", `the ancestor ${quote(haltedAt)} is halted`);

  if (subnamespaceParent(object) !== undefined && !anchorOf(namespace)) {
    say("SubnamespaceAnchorMissing", `${quote(name)} is a subnamespace, but ${parent()} has no ${ANCHOR.kind} for it`);
  }
}

function reportHeldTenants({ namespace, report }: NamespacePlanContext): void {
  const { name, object } = namespace;
  for (const tenant of namesIn(withoutNeedlessHolds(object, namespace), HELD_TENANTS)) {
    const message = `two writes that raced would have taken ${quote(name)} out of tenant ${quote(tenant)}, so it stays in`;
    report({ target: targetOf(object), reason: "TenantHeld", message });
  }
}

function reportFaults({ cluster, namespace, report }: NamespacePlanContext): void {
  const anchor = anchorOf(namespace);
  const hierarchy = hierarchyOf(cluster, namespace.object);
  const say = (object: KubeObject, { path, message }: Fault) =>
    report({ target: targetOf(object), reason: reasonFor(path), message, path });
  for (const fault of anchor?.faults ?? []) if (anchor) say(anchor.object, fault);
  for (const fault of hierarchy?.faults ?? []) {
    // The keys of a configuration with an anchor are the anchor's, and were reported there.
    if (hierarchy && !(anchor && reasonFor(fault.path) !== "InvalidSpec")) say(hierarchy.object, fault);
  }
}

function reasonFor(path: string): string {
  if (path.startsWith("/spec/labels")) return "IllegalManagedLabel";
  return path.startsWith("/spec/annotations") ? "IllegalManagedAnnotation" : "InvalidSpec";
}
