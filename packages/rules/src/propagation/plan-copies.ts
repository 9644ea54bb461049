import {
  describeObject,
  isTerminating,
  type KeepDetails,
  type KubeObject,
  type Namespace,
  type NamespacePlanContext,
  targetOf,
  withValue,
} from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { ancestorsOf, asItLastStood } from "../hierarchy/last-place.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { isBeingUninstalled, standingOf } from "../hierarchy/standing.ts";
import { HIERARCHY_RESOURCE, hierarchyTarget, isCopy, originOf } from "../hnc.ts";
import { awaitsRemovalOfBinding, boundRole, foreignRoleFor } from "./bindings.ts";
import { clampsAt } from "./clamps.ts";
import { configurationOf } from "./configuration.ts";
import { followSource } from "./cut-off-copies.ts";
import { isGenerated } from "./generated-endpoints.ts";
import { grantsOrRestricts, restricts } from "./kinds.ts";
import { ALLOW_PROPAGATE, IGNORE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { descendsFrom, sourcesReaching } from "./reach.ts";
import { type Source, sourcesOf } from "./sources.ts";
import { isBeingReplaced, recordReplacements } from "./standing-copies.ts";

export function planPropagation(context: NamespacePlanContext): void {
  const { cluster, namespace, report } = context;
  const configuration = configurationOf(cluster);
  const isExcluded = !isManaged(cluster, namespace.name);
  const overrides = isExcluded ? undefined : configuration.overridesAt(namespace);
  if (overrides) {
    const target = hierarchyTarget(namespace.name);
    for (const { reason, message, path } of overrides.faults) report({ target, reason, message, path });
    for (const { message, wanted } of clampsAt(configuration, namespace, overrides)) {
      report({ target, reason: "OverrideClamped", message, path: wanted.path });
    }
  }
  const isLeftAlone = isExcluded || isBeingUninstalled(cluster, HIERARCHY_RESOURCE);
  for (const policy of configuration.active) {
    context.separately(() => (isLeftAlone ? spareAll(policy, context) : planKind(policy, context)), policy.kind);
  }
}

function spareAll({ kind }: Policy, { cluster, namespace, spare }: NamespacePlanContext): void {
  for (const object of cluster.objects(kind).inNamespace(namespace.name).values()) spare(object);
}

/** Keeps or spares the copies that should stay. The engine deletes the others. */
function planKind(policy: Policy, context: NamespacePlanContext): void {
  const { cluster, namespace, spare } = context;
  const held = cluster.objects(policy.kind).inNamespace(namespace.name);
  const mode = policy.settingAt(namespace).mode.rank;
  const isHalted = standingOf(namespace).haltedAt !== undefined;
  const isEnding = isTerminating(namespace.object);

  // The sources come nearest first, so the highest of each name is the one that stays.
  const winners = new Map<string, Source>();
  const reaching = isHalted ? [] : sourcesReaching(cluster, policy, namespace);
  for (const source of reaching) winners.set(source.name, source);
  const replaced: Source[] = [];
  for (const source of winners.values()) {
    const existing = held.get(source.name);
    // A terminating namespace takes no new object. But a pod can hold it open for years, so its copies follow their sources.
    if (isEnding && !(existing && isCopy(existing))) continue;
    if (source.onlyKeepsCopies && !isEnding) planStandingCopy(source, existing, replaced, context);
    else planCopy(source, existing, source.copy.details, context);
  }
  recordReplacements(policy.kind, replaced, context);

  let stood: Namespace | undefined;
  for (const copy of held.values()) {
    if ((winners.has(copy.metadata.name) && !isTerminating(copy)) || !isCopy(copy)) continue;
    const origin = originOf(copy);
    const isFrozen = mode === IGNORE && descendsFrom(namespace, origin);
    if (isGenerated(copy, cluster)) spare(copy);
    else if (isTerminating(copy)) {
      if (!isFrozen) releaseFinalizers(copy, context);
    } else if (isHalted || (restricts(policy.kind) && isLosingAncestor(namespace, origin))) {
      stood ??= asItLastStood(namespace);
      followSource(copy, policy, stood, context);
    } else if (isFrozen) spare(copy);
  }
  if (mode >= ALLOW_PROPAGATE && held.size > 0 && !isHalted && !isEnding) reportBadSelectors(policy, context);
}

/** A namespace that is about to be an orphan loses what it was given, but not what holds it back. */
function isLosingAncestor(namespace: Namespace, origin: string): boolean {
  return !descendsFrom(namespace, origin) && ancestorsOf(namespace).includes(origin);
}

/** Plans a copy that would not come back once it is gone. While it is being replaced, its source is added to `replaced`. */
function planStandingCopy(
  source: Source,
  existing: KubeObject | undefined,
  replaced: Source[],
  context: NamespacePlanContext,
): void {
  const isRemembered = isBeingReplaced(source, context.namespace);
  if (isRemembered && (!existing || isTerminating(existing))) replaced.push(source);
  const mayReplace = () => {
    replaced.push(source);
    return isRemembered;
  };
  planCopy(source, existing, { ...source.copy.details, mayReplace }, context);
}

function planCopy(
  source: Source,
  existing: KubeObject | undefined,
  details: KeepDetails,
  context: NamespacePlanContext,
): void {
  const { cluster, namespace, keep, spare, remove, report } = context;
  const { content } = source.copy;
  const copy = existing && isCopy(existing) ? existing : undefined;
  const isClash = existing !== copy;
  const foreignRole = isClash ? undefined : foreignRoleFor(source, namespace, cluster);
  if (foreignRole !== undefined) {
    const role = `Role ${foreignRole}/${boundRole(source.object)}`;
    const message = `${details.origin} is not copied into ${quote(namespace.name)}, where it would bind ${role} instead`;
    const target = { ...targetOf(source.object), namespace: namespace.name };
    report({ target, reason: "RoleDiffers", message, related: [targetOf(source.object)] });
  } else if ((copy && isGenerated(copy, cluster)) || (!isClash && awaitsRemovalOfBinding(source, namespace, cluster))) {
    if (copy) spare(copy);
  } else if (!keep(content, details) && copy && originOf(copy) !== source.namespace) {
    remove(copy, `it came from ${quote(originOf(copy))}, and cannot be replaced by ${details.origin}`);
  }
}

/** Anyone may put a finalizer on a copy, and that must not keep it in force. */
function releaseFinalizers(copy: KubeObject, { update, report }: NamespacePlanContext): void {
  const finalizers = copy.metadata.finalizers ?? [];
  if (finalizers.length === 0) return;
  if (grantsOrRestricts(copy)) {
    update(
      copy,
      withValue(copy, ["metadata", "finalizers"], undefined),
      "it was deleted, and is in force until it goes",
    );
  } else {
    const message = `${describeObject(copy)} was deleted, but is held by the finalizers ${listed(finalizers.map(quote))}`;
    report({ target: targetOf(copy), reason: "CopyHeld", message, path: "/metadata/finalizers" });
  }
}

function reportBadSelectors(policy: Policy, { cluster, namespace, report }: NamespacePlanContext): void {
  for (const { object, selection } of sourcesOf(cluster, policy.kind).inNamespace(namespace.name).values()) {
    for (const { message, path } of selection.faults) {
      report({ target: targetOf(object), reason: "CannotParseSelector", message, path });
    }
  }
}
