import {
  type Cluster,
  defineRule,
  describeObject,
  isKind,
  NAMESPACE,
  type Rule,
  type RuleContext,
  subtreeOf,
} from "@espalier/core";
import { deepEqual, listed } from "@espalier/core/helpers";
import { HIERARCHY, isCopy } from "../hnc.ts";
import { configurationOf, propagatedKinds } from "./configuration.ts";
import { nameOf } from "./entries.ts";
import { ALLOW_PROPAGATE } from "./modes.ts";
import { guardedPolicy } from "./object-rules.ts";
import type { Policy } from "./policy.ts";
import { sourcesReaching } from "./reach.ts";
import { changesConfiguration, RESHAPING_WRITES, reshapedNamespaces } from "./reshaping.ts";
import { type Source, sourcesOf } from "./sources.ts";

/** A namespace's own object that a source of the same name might come to reach. */
interface Candidate {
  readonly policy: Policy;
  readonly namespace: string;
  readonly name: string;
}

export const clashRule: Rule = defineRule({
  id: "propagation/clash",
  description: "No change lets a source reach a namespace that has its own object of that kind and name",
  help: "Rename or delete one of the two objects, or give the source a selector that leaves this namespace out.",
  match: [{ kinds: propagatedKinds, subresources: ["status"] }, ...RESHAPING_WRITES],
  validate(context) {
    if (context.auditing) return;
    const candidates = candidatesOf(context);
    if (candidates.length === 0) return;
    const clashes = newClashes(context, candidates);
    if (clashes.length === 0) return;
    const path = isKind(context.object, HIERARCHY) ? "/spec" : undefined;
    context.deny(`this would create a clash: ${listed(clashes.sort(), "; ")}`, path, 409);
  },
});

/** The one check behind every trigger: the (source, object) clashes that `after` has and `before` lacks. */
function newClashes({ before, after }: RuleContext, candidates: readonly Candidate[]): string[] {
  const clashing = (cluster: Cluster, { policy: { kind }, namespace, name }: Candidate): Source[] => {
    const policy = configurationOf(cluster).activePolicy(kind);
    const home = policy && sourcesOf(cluster, kind).get(name, namespace) && cluster.namespace(namespace);
    return policy && home ? sourcesReaching(cluster, policy, home, name) : [];
  };
  return candidates.flatMap((candidate) => {
    const sources = clashing(after, candidate);
    const old = new Set(sources.length > 0 ? clashing(before, candidate).map(({ namespace }) => namespace) : []);
    return sources
      .filter(({ namespace }) => !old.has(namespace))
      .map(({ object }) => `${describeObject(object)} would reach ${candidate.namespace}/${candidate.name}`);
  });
}

/** Only same-named objects around the change need a look. */
function candidatesOf(context: RuleContext): readonly Candidate[] {
  const policy = isCopy(context.object) ? undefined : guardedPolicy(context);
  if (policy) return aroundSource(context, policy);
  if (changesConfiguration(context)) return underChangedEntries(context);
  const names = reshapedNamespaces(context);
  if (names.length === 0) return [];
  // A new namespace is as good as empty, so it need not wait for a kind to be synced.
  const areNew = names.every((name) => !context.before.get(NAMESPACE, name));
  const candidates: Candidate[] = [];
  for (const policy of configurationOf(context.cluster).active) {
    if (policy.highest < ALLOW_PROPAGATE || (areNew && !context.cluster.isSynced(policy.kind))) continue;
    const sources = sourcesOf(context.cluster, policy.kind);
    for (const namespace of names) {
      const own = sources.inNamespace(namespace);
      if (own.size === 0) continue;
      for (const name of own.keys()) if (sources.named(name).size > 1) candidates.push({ policy, namespace, name });
    }
  }
  return candidates;
}

function aroundSource({ object, cluster }: RuleContext, policy: Policy): readonly Candidate[] {
  const { name, namespace: home = "" } = object.metadata;
  const namesakes = sourcesOf(cluster, policy.kind).named(name);
  const hasNamesakeElsewhere = namesakes.size > (namesakes.has(home) ? 1 : 0);
  if (!hasNamesakeElsewhere) return [];
  // Walk the subtree or the namesakes, whichever are fewer.
  const subtree = subtreeOf(cluster, home, namesakes.size);
  const below =
    subtree.length > namesakes.size
      ? [...namesakes.keys()].filter((namespace) => cluster.namespace(namespace)?.hasOnPath(home))
      : subtree.filter((namespace) => namesakes.has(namespace));
  return [...new Set([home, ...below])].map((namespace) => ({ policy, namespace, name }));
}

function underChangedEntries({ before, after, warn }: RuleContext): readonly Candidate[] {
  return configurationOf(after).active.flatMap((policy) => {
    const old = configurationOf(before).activePolicy(policy.kind);
    if (policy.highest < ALLOW_PROPAGATE || (old && deepEqual(old.entry.written, policy.entry.written))) return [];
    if (!old && !before.isSynced(policy.kind)) {
      warn(`${nameOf(policy.entry.resource)} are not watched yet, so a clash among them will show as a condition`);
      return [];
    }
    const sources = sourcesOf(before, policy.kind);
    const shared = sources.values().filter(({ name }) => sources.named(name).size > 1);
    return shared.map(({ namespace, name }) => ({ policy, namespace, name }));
  });
}
