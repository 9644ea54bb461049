import { type Cluster, type Namespace, selects } from "@espalier/core";
import { labelsOf } from "../hierarchy/metadata.ts";
import { NAME_LABEL } from "../hierarchy/scope.ts";
import { ALLOW_PROPAGATE, PROPAGATE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { type Source, sourcesOf } from "./sources.ts";

export type Obstacle = "Excluded" | "ModeTooLow" | "NotOptedIn" | "NotSelected";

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
  let narrowest = destination;
  let lowest = policy.settingAt(destination).mode.rank;

  const obstacleTo = ({ exclusion, selection: { selector, optsIn } }: Source): Obstacle | undefined => {
    if (exclusion) return "Excluded";
    if (lowest < ALLOW_PROPAGATE) return "ModeTooLow";
    if (!selector) return "NotSelected";
    if (lowest < PROPAGATE && !optsIn) return "NotOptedIn";
    if (selector.length === 0) return undefined;
    labels ??= labelsOf(destination).set(NAME_LABEL, destination.name);
    return selects(selector, labels) ? undefined : "NotSelected";
  };

  for (let at = destination.parent; at && (lowest >= ALLOW_PROPAGATE || onBlocked); at = at.parent) {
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
