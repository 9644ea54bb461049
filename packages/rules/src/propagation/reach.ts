import { type Cluster, isTerminating, type Namespace, selects } from "@espalier/core";
import { labelsOf } from "../hierarchy/metadata.ts";
import { NAME_LABEL } from "../hierarchy/scope.ts";
import { ALLOW_PROPAGATE, PROPAGATE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { type Source, sourcesOf } from "./sources.ts";

export type Obstacle = "Excluded" | "Terminating" | "ModeTooLow" | "NotOptedIn" | "NotSelected";

/** Told of each source that does not reach, and of the namespace with the lowest mode on its way. */
export type OnBlocked = (source: Source, obstacle: Obstacle, narrowest: Namespace) => void;

/**
 * The sources that reach a namespace, nearest first, and of one name if that is given.
 * Admission, planning and explanations all ask here, which is why they agree.
 */
export function sourcesReaching(
  cluster: Cluster,
  policy: Policy,
  destination: Namespace,
  name?: string,
  onBlocked?: OnBlocked,
): Source[] {
  const sources = sourcesOf(cluster, policy.kind);
  const reaching: Source[] = [];
  let labels: Map<string, string> | undefined;
  let severed = false;
  let narrowest = destination;
  let lowest = policy.settingAt(destination).mode.rank;

  const obstacleTo = ({ exclusion, selection: { selector, optsIn } }: Source): Obstacle | undefined => {
    if (exclusion) return "Excluded";
    if (severed) return "Terminating";
    if (lowest < ALLOW_PROPAGATE) return "ModeTooLow";
    if (!selector) return "NotSelected";
    if (lowest < PROPAGATE && !optsIn) return "NotOptedIn";
    if (selector.length === 0) return undefined;
    labels ??= labelsOf(destination).set(NAME_LABEL, destination.name);
    return selects(selector, labels) ? undefined : "NotSelected";
  };

  for (let at = destination.parent; at && (lowest >= ALLOW_PROPAGATE || onBlocked); at = at.parent) {
    // Its children will be orphans, whose copies are frozen, so what they inherit must go while it still exists.
    severed ||= isTerminating(at.object);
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

/** Whether the origin of a copy is still an ancestor. A terminating namespace has in effect left its own tree. */
export function descendsFrom(namespace: Namespace, origin: string): boolean {
  for (let at = namespace.parent; at; at = isTerminating(at.object) ? undefined : at.parent) {
    if (at.name === origin) return true;
  }
  return false;
}
