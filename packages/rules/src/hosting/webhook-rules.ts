import type { Engine, Fields, Match, Narrowing, Phase, ResolvedMatch, Resources, WriteOperation } from "@espalier/core";
import { compareText } from "@espalier/core/helpers";
import { resourceOf } from "./resolve.ts";

/** One item of a webhook's `rules`. */
export interface WebhookRule {
  readonly apiGroups: string[];
  readonly apiVersions: string[];
  readonly resources: string[];
  readonly operations: WriteOperation[];
}

/** What each phase's webhook must be sent, from what the engine's rules match under its present configuration. */
export function webhookRules(engine: Engine): Record<"mutating" | "validating", WebhookRule[]> {
  const of = (phase: Phase) => rulesOfPhase(phase, engine.matches(), engine.cluster.resources);
  return { mutating: of("mutating"), validating: of("validating") };
}

/** A webhook, and what narrows the requests that it is sent. The general one of a phase has that phase's name. */
export interface Webhook extends Omit<Narrowing, "webhook" | "namespaceLabel"> {
  readonly name: string;
  readonly phase: Phase;
  readonly rules: WebhookRule[];
  /** The terms of a selector of namespaces. */
  readonly namespaces?: readonly Fields[];
  /** Only objects that have this label, before or after the write. */
  readonly objectLabel?: string;
  /** Whether the API server goes on without an answer. What the engine does not know is then no refusal either. */
  readonly failsOpen?: boolean;
}

export const PHASES = ["mutating", "validating"] as const;

/** The same as `webhookRules`, but a rule with `sentOnly` has a webhook of its own, so that other requests pay nothing for it. */
export function webhooksOf(engine: Engine): Webhook[] {
  const { resources } = engine.cluster;
  const matches = engine.matches();
  const general = matches.filter(({ rule }) => !rule.sentOnly);
  const narrowings = new Map(
    matches.flatMap(({ rule: { sentOnly } }) => (sentOnly ? [[sentOnly.webhook, sentOnly] as const] : [])),
  );
  const narrow = [...narrowings.values()].flatMap(({ webhook: name, namespaceLabel, ...narrowing }) => {
    // Kinds that follow the cluster may be any later on, and the narrowing keeps that cheap.
    const followsCluster = ({ rule }: ResolvedMatch) =>
      [rule.match].flat().some(({ kinds }) => typeof kinds === "function");
    const own = matches
      .filter(({ rule }) => rule.sentOnly?.webhook === name)
      .map((match) => (followsCluster(match) ? { ...match, kinds: undefined } : match));
    const namespaces = namespaceLabel === undefined ? undefined : [{ key: namespaceLabel, operator: "Exists" }];
    const webhooks = PHASES.map((phase) => ({
      name,
      phase,
      rules: rulesOfPhase(phase, own, resources),
      namespaces,
      ...narrowing,
    }));
    return webhooks.filter(({ rules }) => rules.length > 0);
  });
  return [
    ...PHASES.map((phase) => ({ name: phase, phase, rules: rulesOfPhase(phase, general, resources) })),
    ...narrow,
  ];
}

export function rulesOfPhase(phase: Phase, matches: readonly ResolvedMatch[], resources: Resources): WebhookRule[] {
  if (phase === "validating")
    return mergedRules(
      matches.filter(({ rule }) => rule.validate),
      resources,
    );
  const mutating = matches
    .filter(({ rule }) => rule.mutate)
    .map((match) => ({ ...match, operations: match.operations.filter((operation) => operation !== "DELETE") }));
  return mergedRules(mutating, resources);
}

/** The fewest rules that cover these matches. One whose kinds are not a list is for every kind. */
export function mergedRules(matches: readonly Match[], known: Resources): WebhookRule[] {
  const wanted = new Map<string, { group: string; resource: string; operations: Set<WriteOperation> }>();
  const want = (group: string, resource: string, operations: readonly WriteOperation[]) => {
    const key = `${group} ${resource}`;
    wanted.set(key, { group, resource, operations: new Set([...(wanted.get(key)?.operations ?? []), ...operations]) });
  };
  for (const { kinds, operations = ["CREATE", "UPDATE"] as const, subresources = [] } of matches) {
    for (const { group, resource } of typeof kinds === "object"
      ? kinds.map((kind) => resourceOf(kind, known))
      : EVERY_RESOURCE) {
      want(group, resource, operations);
      // A subresource that carries the whole object is only ever updated.
      for (const subresource of operations.includes("UPDATE") ? subresources : []) {
        want(group, `${resource}/${subresource}`, ["UPDATE"]);
      }
    }
  }

  const rules = new Map<string, WebhookRule>();
  for (const [, { group, resource, operations }] of [...wanted].sort(([a], [b]) => compareText(a, b))) {
    const sorted = [...operations].sort();
    const key = `${group} ${sorted}`;
    if (sorted.length === 0) continue;
    const resources = [...(rules.get(key)?.resources ?? []), resource];
    rules.set(key, { apiGroups: [group], apiVersions: ["*"], resources, operations: sorted });
  }
  return [...rules.values()];
}

const EVERY_RESOURCE = [{ group: "*", resource: "*" }];
