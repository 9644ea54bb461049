import {
  type Cluster,
  defineRule,
  isKind,
  type KubeObject,
  type Rule,
  type RuleContext,
  valueAt,
} from "@espalier/core";
import { kindOf, listed, textOf } from "@espalier/core/helpers";
import { isManaged } from "../hierarchy/scope.ts";
import { CONFIG, CONFIG_NAME, HIERARCHY, HIERARCHY_NAME } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { type Clamp, clampsAt } from "./clamps.ts";
import { readClusterEntries } from "./cluster-entries.ts";
import { configurationOf, requireDefinitions } from "./configuration.ts";
import { type EntryFault, nameOf } from "./entries.ts";
import { modeName } from "./modes.ts";
import { hasOverrides, readOverrides } from "./overrides.ts";
import { changesConfiguration, RESHAPING_WRITES, reshapedNamespaces } from "./reshaping.ts";
import { UNVERIFIED } from "./unverified.ts";

function denyNewEntryFaults(context: RuleContext, faults: readonly EntryFault[], old?: readonly EntryFault[]): boolean {
  if (faults.some(({ reason }) => reason === "ResourceNotFound")) requireDefinitions(context.cluster);
  return denyNewFaults(context, 422, faults, old);
}

export const clusterConfigurationRule: Rule = defineRule({
  id: "propagation/configuration",
  description: "The HNCConfiguration lists each resource once, with its modes in order, and is never deleted",
  help: "Correct the entry: floor ≤ mode ≤ ceiling, on a namespaced resource that is listed once.",
  match: { kinds: [CONFIG], operations: ["CREATE", "UPDATE", "DELETE"] },
  mutate({ oldObject, trusted, set }) {
    // Replacing the object from its manifest drops the status, and this part of it cannot be worked out again.
    const unverified = oldObject?.status?.[UNVERIFIED];
    if (!trusted && unverified !== undefined) set(["status", UNVERIFIED], unverified);
  },
  validate(context) {
    const { operation, object, oldObject, cluster, deny } = context;
    if (object.metadata.name !== CONFIG_NAME) {
      if (!oldObject) deny(`an HNCConfiguration must be named "${CONFIG_NAME}"`, "/metadata/name", 422);
    } else if (operation === "DELETE") {
      deny("the HNCConfiguration cannot be deleted; empty its spec instead");
    } else if (changesConfiguration(context)) {
      const faultsOf = (config: KubeObject) => readClusterEntries(config, cluster.resources).faults;
      denyNewEntryFaults(context, faultsOf(object), oldObject && faultsOf(oldObject));
    }
  },
});

export const overrideRule: Rule = defineRule({
  id: "propagation/override",
  description: "A new or changed override lies in the range that its namespace inherits",
  help: "Choose a mode within the bound named, or ask whoever set the bound to widen it.",
  match: RESHAPING_WRITES,
  validate(context) {
    const hasListener = !context.auditing && !context.trusted;
    if (!denyBadOverrides(context) && hasListener) warnOfNewClamps(context);
  },
});

function denyBadOverrides(context: RuleContext): boolean {
  const { operation, object, oldObject, cluster } = context;
  const { name, namespace = "" } = object.metadata;
  if (!isKind(object, HIERARCHY) || operation === "DELETE" || !hasOverrides(object)) return false;
  if (name !== HIERARCHY_NAME || !isManaged(cluster, namespace)) return false;
  const overrides = readOverrides(object, cluster.resources);
  const old = oldObject && readOverrides(oldObject, cluster.resources);
  const malformed = denyNewEntryFaults(context, overrides.faults, old?.faults);

  const isUnchanged = ({ resource, field, wanted }: Clamp) =>
    textOf(valueAt(old?.writtenFor(kindOf(resource)), [field])).toLowerCase() === modeName(wanted).toLowerCase();
  const destination = context.after.namespace(namespace) ?? context.namespace;
  const refused = clampsAt(configurationOf(cluster), destination, overrides).filter((clamp) => !isUnchanged(clamp));
  for (const { message, wanted } of refused) context.deny(message, wanted.path);
  return malformed || refused.length > 0;
}

function overriding(hierarchy: KubeObject): string | undefined {
  return hasOverrides(hierarchy) && hierarchy.metadata.name === HIERARCHY_NAME
    ? hierarchy.metadata.namespace
    : undefined;
}

/** Narrowing a range is always allowed, but whoever does it should hear whose overrides it undoes. */
function warnOfNewClamps(context: RuleContext): void {
  const everywhere = changesConfiguration(context);
  const withOverrides = context.cluster.indexed(overriding, HIERARCHY);
  if (withOverrides.size === 0) return;
  const reshaped = everywhere ? [] : reshapedNamespaces(context);
  const names = everywhere
    ? withOverrides.values()
    : reshaped.filter((name) => withOverrides.get(HIERARCHY_NAME, name));

  const clampsIn = (cluster: Cluster, name: string) => {
    const configuration = configurationOf(cluster);
    const namespace = isManaged(cluster, name) ? cluster.namespace(name) : undefined;
    return namespace ? clampsAt(configuration, namespace, configuration.overridesAt(namespace)) : [];
  };
  const keyOf = ({ resource, field }: Clamp) => `${nameOf(resource)} ${field}`;
  const fresh = names.sort().flatMap((name) => {
    const old = clampsIn(context.before, name).map(keyOf);
    const clamps = clampsIn(context.after, name).filter((clamp) => !old.includes(keyOf(clamp)));
    return clamps.map(({ message }) => `in ${name}, ${message}`);
  });
  if (fresh.length > 0) context.warn(`these overrides will be clamped: ${listed(fresh, "; ")}`);
}
