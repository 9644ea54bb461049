import type { Engine, ResolvedMatch, Resources, WriteOperation } from "@espalier/core";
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
  const { resources } = engine.cluster;
  const matches = engine.matches();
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
