import {
  type Cluster,
  inherit,
  isKind,
  isTerminating,
  NAMESPACE,
  type Namespace,
  selects,
  type Table,
} from "@espalier/core";
import { asItLastStood } from "../hierarchy/last-place.ts";
import { selectableLabelsOf } from "../hierarchy/metadata.ts";
import { standingOf } from "../hierarchy/standing.ts";
import { includes, namedMemberships } from "../tenancy/membership.ts";
import { ROLE_BINDING, restricts } from "./kinds.ts";
import { ALLOW_PROPAGATE, PROPAGATE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { type Source, sourcesOf } from "./sources.ts";
import { hasStandingCopy } from "./standing-copies.ts";

export type Obstacle =
  "Excluded" | "Terminating" | "ModeTooLow" | "NotOptedIn" | "NotSelected" | "MadeByCapsule" | "HasFinalizer";

/** Told of each source that does not reach, and of the namespace with the lowest mode on its way. */
export type OnBlocked = (source: Source, obstacle: Obstacle, narrowest: Namespace) => void;

const isBelowTerminating = inherit<boolean>(
  ({ parent }, above = false) => above || (parent !== undefined && isTerminating(parent.object)),
);

/**
 * A terminating namespace passes nothing down. But a pod can hold it open for years, while its descendants go on working
 * and growing. So what restricts goes past it, along the path as it last stood.
 */
function goesPastTerminating({ kind }: Policy, destination: Namespace): boolean {
  return isBelowTerminating(destination) && restricts(kind) && standingOf(destination).haltedAt === undefined;
}

function isGoneOrGoing(cluster: Cluster, name: string): boolean {
  const namespace = cluster.get(NAMESPACE, name);
  return !namespace || isTerminating(namespace);
}

/**
 * The sources that reach a namespace, nearest first, and of one name if that is given.
 * Admission, planning and explanations all ask here, which is why they agree.
 */
export function sourcesReaching(
  cluster: Cluster,
  policy: Policy,
  namespace: Namespace,
  name?: string,
  onBlocked?: OnBlocked,
): Source[] {
  const goesPast = goesPastTerminating(policy, namespace);
  const destination = goesPast ? asItLastStood(namespace) : namespace;
  const sources = sourcesOf(cluster, policy.kind);
  const reaching: Source[] = [];
  let labels: Map<string, string> | undefined;
  let severed = false;
  let narrowest = destination;
  let lowest = policy.settingAt(destination).mode.rank;

  const obstacleTo = (source: Source): Obstacle | undefined => {
    const { selector, optsIn } = source.selection;
    if (source.exclusion) return "Excluded";
    if (isMadeThereByCapsule(source, destination, sources)) return "MadeByCapsule";
    if (severed) return "Terminating";
    if (lowest < ALLOW_PROPAGATE) return "ModeTooLow";
    if (!selector) return "NotSelected";
    if (lowest < PROPAGATE && !optsIn) return "NotOptedIn";
    if (source.onlyKeepsCopies && !hasStandingCopy(source, destination, cluster)) return "HasFinalizer";
    if (selector.length === 0) return undefined;
    labels ??= selectableLabelsOf(destination);
    return selects(selector, labels) ? undefined : "NotSelected";
  };

  for (let at = destination.parent; at && (lowest >= ALLOW_PROPAGATE || onBlocked); at = at.parent) {
    // Its children will be orphans, whose copies are frozen, so what they inherit must go while it still exists.
    severed = goesPast ? isGoneOrGoing(cluster, at.name) : severed || isTerminating(at.object);
    const { rank } = policy.settingAt(at).mode;
    if (rank < lowest) [lowest, narrowest] = [rank, at];
    for (const source of name === undefined ? sources.inNamespace(at.name).values() : [sources.get(name, at.name)]) {
      if (!source) continue;
      const obstacle = obstacleTo(source);
      if (obstacle) onBlocked?.(source, obstacle, narrowest);
      else reaching.push(source);
    }
  }
  return reaching;
}

/** Capsule makes its objects in each namespace that names their tenant. */
function isMadeThereByCapsule(
  { generatedFor, object, name }: Source,
  destination: Namespace,
  sources: Table<Source>,
): boolean {
  if (generatedFor === undefined) return false;
  const named = namedMemberships(destination.object);
  if (includes(named, generatedFor)) return true;
  // It names a binding by a hash of what it grants, so two tenants that share an owner have the same one.
  const twinFor = isKind(object, ROLE_BINDING) ? sources.get(name, destination.name)?.generatedFor : undefined;
  return twinFor !== undefined && includes(named, twinFor);
}

/** Whether the origin of a copy is still an ancestor. A terminating namespace has in effect left its own tree. */
export function descendsFrom(namespace: Namespace, origin: string): boolean {
  for (let at = namespace.parent; at; at = isTerminating(at.object) ? undefined : at.parent) {
    if (at.name === origin) return true;
  }
  return false;
}
