import {
  describeObject,
  isTerminating,
  type KubeObject,
  listed,
  type Namespace,
  type NamespacePlanContext,
  quote,
  targetOf,
  withValue,
} from "@espalier/core";
import { reconcileCopy } from "../copies/reconcile.ts";
import { ancestorsOf } from "../hierarchy/last-place.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { isBeingUninstalled, standingOf } from "../hierarchy/standing.ts";
import { CONFIG_TARGET, HIERARCHY_RESOURCE, hierarchyTarget, isCopy, originOf } from "../hnc.ts";
import { awaitsRemovalOfBinding, boundRole, foreignRoleFor } from "./bindings.ts";
import { clampsAt } from "./clamps.ts";
import { configurationOf } from "./configuration.ts";
import { asItLastStood, followSource } from "./cut-off-copies.ts";
import { isGenerated } from "./generated-endpoints.ts";
import { grantsOrRestricts, restricts } from "./kinds.ts";
import { ALLOW_PROPAGATE, IGNORE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { descendsFrom, sourcesReaching } from "./reach.ts";
import { type Source, sourcesOf } from "./sources.ts";

export function planPropagation(context: NamespacePlanContext): void {
  const { cluster, namespace, report } = context;
  if (!isManaged(cluster, namespace.name)) return;
  const configuration = configurationOf(cluster);
  const overrides = configuration.overridesAt(namespace);
  if (overrides) {
    const target = hierarchyTarget(namespace.name);
    for (const { reason, message, path } of overrides.faults) report({ target, reason, message, path });
    for (const { message, wanted } of clampsAt(configuration, namespace, overrides)) {
      report({ target, reason: "OverrideClamped", message, path: wanted.path });
    }
  }
  if (isBeingUninstalled(cluster, HIERARCHY_RESOURCE)) return;
  for (const policy of configuration.active) if (cluster.isSynced(policy.kind)) planKind(policy, context);
}

function planKind(policy: Policy, context: NamespacePlanContext): void {
  const { cluster, namespace, remove } = context;
  const held = cluster.objects(policy.kind).inNamespace(namespace.name);
  const mode = policy.settingAt(namespace).mode.rank;
  const isHalted = standingOf(namespace).haltedAt !== undefined;
  const isEnding = isTerminating(namespace.object);

  // The sources come nearest first, so the highest of each name is the one that stays.
  const winners = new Map<string, Source>();
  const reaching = isHalted || isEnding ? [] : sourcesReaching(cluster, policy, namespace);
  for (const source of reaching) winners.set(source.name, source);
  for (const [name, source] of winners) planCopy(source, held.get(name), context);

  let stood: Namespace | undefined;
  for (const [name, copy] of held) {
    if (!isCopy(copy) || isGenerated(copy, cluster)) continue;
    const origin = originOf(copy);
    if (isTerminating(copy)) {
      if (mode !== IGNORE || !descendsFrom(namespace, origin)) releaseFinalizers(copy, context);
    } else if (isEnding || winners.has(name)) {
      // The namespace controller deletes it, or it was planned above.
    } else if (isHalted || (restricts(policy.kind) && isLosingAncestor(namespace, origin))) {
      stood ??= asItLastStood(namespace);
      followSource(copy, policy, stood, context);
    } else if (!descendsFrom(namespace, origin)) {
      remove(copy, `it came from ${quote(origin)}, which is not an ancestor`);
    } else if (mode !== IGNORE) {
      remove(copy, `no source in ${quote(origin)} reaches this namespace any more`);
    }
  }
  if (mode >= ALLOW_PROPAGATE && held.size > 0 && !isHalted && !isEnding) reportBadSelectors(policy, context);
}

/** A namespace that is about to be an orphan loses what it was given, but not what holds it back. */
function isLosingAncestor(namespace: Namespace, origin: string): boolean {
  return !descendsFrom(namespace, origin) && ancestorsOf(namespace).includes(origin);
}

function planCopy(source: Source, existing: KubeObject | undefined, context: NamespacePlanContext): void {
  const { cluster, namespace, remove, report } = context;
  if (existing && !isCopy(existing)) {
    reportClash(existing, source, context);
    return;
  }
  if (existing && isGenerated(existing, cluster)) return;
  const live = existing && !isTerminating(existing) ? existing : undefined;

  const foreignRole = foreignRoleFor(source, namespace, cluster);
  if (foreignRole !== undefined) {
    const role = `Role ${foreignRole}/${boundRole(source.object)}`;
    const message = `${source.copy.origin} is not copied into ${quote(namespace.name)}, where it would bind ${role} instead`;
    const target = { ...targetOf(source.object), namespace: namespace.name };
    report({ target, reason: "RoleDiffers", message, related: [targetOf(source.object)] });
    if (live) remove(live, `it would bind ${role}, which its source does not`);
  } else if (live && cluster.isMalformed(live)) {
    remove(live, `it is malformed, so it is made anew from ${source.copy.origin}`);
  } else if (!awaitsRemovalOfBinding(source, namespace, cluster)) {
    const written = reconcileCopy({ ...source.copy, existing, namespace: namespace.name }, context, cluster);
    if (!written && live && originOf(live) !== source.namespace) {
      remove(live, `it came from ${quote(originOf(live))}, and cannot be replaced by ${source.copy.origin}`);
    }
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

function reportClash(own: KubeObject, source: Source, { namespace, report }: NamespacePlanContext): void {
  const between = namespace.path().reverse();
  report({
    target: targetOf(own),
    reason: "Clash",
    message: `${describeObject(source.object)} reaches ${describeObject(own)}, which is not a copy and is left as it is`,
    path: "/metadata/name",
    related: [
      targetOf(source.object),
      ...between.map(({ name }) => hierarchyTarget(name)),
      ...between.map(({ object }) => targetOf(object)),
      CONFIG_TARGET,
    ],
  });
}
