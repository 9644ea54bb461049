import type { Engine, Narrowing, Phase, ResolvedMatch, Resources, WriteOperation } from "@espalier/core";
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
  return byPhase(engine.matches(), engine.cluster.resources);
}

/** A webhook, and what narrows the requests that it is sent. The first of each phase is the general one. */
export interface Webhook extends Omit<Narrowing, "webhook"> {
  readonly name: string;
  readonly phase: Phase;
  readonly rules: WebhookRule[];
}

/** The same as `webhookRules`, but a rule with `sentOnly` has a webhook of its own, so that other requests pay nothing for it. */
export function webhooksOf(engine: Engine): Webhook[] {
  const { resources } = engine.cluster;
  const matches = engine.matches();
  const general = byPhase(
    matches.filter(({ rule }) => !rule.sentOnly),
    resources,
  );
  const narrowings = new Map(
    matches.flatMap(({ rule: { sentOnly } }) => (sentOnly ? [[sentOnly.webhook, sentOnly] as const] : [])),
  );
  const narrow = [...narrowings.values()].flatMap(({ webhook: name, ...narrowing }) => {
    // Kinds that follow the cluster may be any later on, and the narrowing keeps that cheap.
    const own = matches
      .filter(({ rule }) => rule.sentOnly?.webhook === name)
      .map((match) =>
        [match.rule.match].flat().some(({ kinds }) => typeof kinds === "function")
          ? { ...match, kinds: undefined }
          : match,
      );
    const rules = byPhase(own, resources);
    return PHASES.filter((phase) => rules[phase].length > 0).map((phase) => ({
      name,
      phase,
      rules: rules[phase],
      ...narrowing,
    }));
  });
  return [...PHASES.map((phase) => ({ name: phase, phase, rules: general[phase] })), ...narrow];
}

const PHASES = ["mutating", "validating"] as const;

function byPhase(matches: readonly ResolvedMatch[], resources: Resources): Record<Phase, WebhookRule[]> {
  const mutating = matches
    .filter(({ rule }) => rule.mutate)
    .map((match) => ({ ...match, operations: match.operations.filter((operation) => operation !== "DELETE") }));
  return {
    mutating: merge(mutating, resources),
    validating: merge(
      matches.filter(({ rule }) => rule.validate),
      resources,
    ),
  };
}

function merge(matches: readonly ResolvedMatch[], known: Resources): WebhookRule[] {
  const wanted = new Map<string, { group: string; resource: string; operations: Set<WriteOperation> }>();
  const want = (group: string, resource: string, operations: readonly WriteOperation[]) => {
    const key = `${group} ${resource}`;
    wanted.set(key, { group, resource, operations: new Set([...(wanted.get(key)?.operations ?? []), ...operations]) });
  };
  for (const { kinds, operations, subresources } of matches) {
    for (const { group, resource } of kinds?.map((kind) => resourceOf(kind, known)) ?? [
      { group: "*", resource: "*" },
    ]) {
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
