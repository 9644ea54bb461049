import {
  describeObject,
  isTerminating,
  type KubeObject,
  type NamespacePlanContext,
  quote,
  targetOf,
} from "@espalier/core";
import { reconcileCopy } from "../copies/reconcile.ts";
import { isManaged } from "../hierarchy/scope.ts";
import { isActive } from "../hierarchy/standing.ts";
import { CONFIG_TARGET, hierarchyTarget, INHERITED_FROM_LABEL, isCopy } from "../hnc.ts";
import { clampsAt } from "./clamps.ts";
import { configurationOf } from "./configuration.ts";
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
  if (!isActive(cluster, namespace)) return;
  for (const policy of configuration.active) if (cluster.isSynced(policy.kind)) planCopies(policy, context);
}

function originOf(copy: KubeObject): string {
  return copy.metadata.labels?.[INHERITED_FROM_LABEL] ?? "";
}

function planCopies(policy: Policy, context: NamespacePlanContext): void {
  const { cluster, namespace, remove, report } = context;
  const held = cluster.objects(policy.kind).inNamespace(namespace.name);
  const mode = policy.settingAt(namespace).mode.rank;

  // The sources come nearest first, so the highest of each name is the one that stays.
  const winners = new Map<string, Source>();
  for (const source of sourcesReaching(cluster, policy, namespace)) winners.set(source.name, source);

  for (const [name, source] of winners) {
    const existing = held.get(name);
    if (existing && !isCopy(existing)) {
      reportClash(existing, source, context);
      continue;
    }
    const { content, origin, cause } = source.copy;
    const written = reconcileCopy({ existing, content, namespace: namespace.name, origin, cause }, context, cluster);
    if (!written && existing && originOf(existing) !== source.namespace) {
      remove(existing, `it came from ${quote(originOf(existing))}, and cannot be replaced by ${origin}`);
    }
  }

  for (const [name, object] of held) {
    if (winners.has(name) || !isCopy(object) || isTerminating(object)) continue;
    const origin = originOf(object);
    if (!descendsFrom(namespace, origin)) remove(object, `it came from ${quote(origin)}, which is not an ancestor`);
    else if (mode !== IGNORE) remove(object, `no source in ${quote(origin)} reaches this namespace any more`);
  }

  if (mode < ALLOW_PROPAGATE || held.size === 0) return;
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
