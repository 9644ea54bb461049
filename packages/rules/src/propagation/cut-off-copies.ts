import {
  type Cluster,
  isTerminating,
  type KubeObject,
  NAMESPACE,
  type Namespace,
  type NamespacePlanContext,
} from "@espalier/core";
import { hasContent } from "@espalier/core/helpers";
import { ancestorsOf, lineageOf } from "../hierarchy/last-place.ts";
import { originOf } from "../hnc.ts";
import { foreignRoleFor } from "./bindings.ts";
import { restricts } from "./kinds.ts";
import { ALLOW_PROPAGATE, IGNORE } from "./modes.ts";
import type { Policy } from "./policy.ts";
import { sourcesReaching } from "./reach.ts";
import { sourcesOf } from "./sources.ts";
import { isUnverified } from "./unverified.ts";

/** Keeps a copy in step with its source, in a namespace that is cut off from it and so gets no new copies. */
export function followSource(copy: KubeObject, policy: Policy, stood: Namespace, context: NamespacePlanContext): void {
  const { cluster, namespace, keep, spare } = context;
  const { name } = copy.metadata;
  const origin = originOf(copy);
  const wasAncestor = origin !== namespace.name && stood.hasOnPath(origin);
  const home = cluster.get(NAMESPACE, origin);
  const mode = policy.settingAt(stood).mode.rank;
  const isFrozen = home ? !isTerminating(home) && mode === IGNORE : !wasAncestor;
  if (isFrozen) spare(copy);
  if (isFrozen || !home || isTerminating(home)) return;

  const source = wasAncestor
    ? sourcesReaching(cluster, policy, stood, name).find((reaching) => reaching.namespace === origin)
    : sourcesOf(cluster, policy.kind).get(name, origin);
  const isShared = source && !source.exclusion && source.selection.selector && (wasAncestor || mode >= ALLOW_PROPAGATE);
  if (!isShared || foreignRoleFor(source, stood, cluster) !== undefined) return;
  const { content, details } = source.copy;
  if (restricts(policy.kind) || (wasAncestor && isTrustedAncestor(origin, namespace, cluster))) keep(content, details);
  // A label alone must not fetch another namespace's Secret. So such a copy stays only until its source changes.
  else if (hasContent(copy, content)) spare(copy);
}

/** Whether the origin is above the namespace now, or still stands where a record that we wrote says that it did. */
function isTrustedAncestor(origin: string, namespace: Namespace, cluster: Cluster): boolean {
  if (namespace.hasOnPath(origin)) return true;
  if (isUnverified(cluster, lineageOf(namespace).cutAt)) return false;
  const home = cluster.namespace(origin);
  const recorded = ancestorsOf(namespace);
  return home !== undefined && ancestorsOf(home).join() === recorded.slice(0, recorded.indexOf(origin)).join();
}
