import { type Cluster, ifKnown } from "../cluster/cluster.ts";
import { KindMap } from "../kind-map.ts";
import { isKind, type Kind } from "../object.ts";
import { builtInResources, kindOf } from "../resources.ts";
import type { KindMatch, Level, Match, Rule, WriteOperation } from "../rule.ts";
import type { SubtreeLevels } from "./levels.ts";

export interface ActiveRule {
  readonly rule: Rule;
  /** The strictest that it has anywhere. */
  readonly level: Exclude<Level, "off">;
  /** Set if the level depends on the namespace. */
  readonly bySubtree?: SubtreeLevels;
}

/** One of a rule's matches, with its kinds as the cluster now has them. */
export interface ResolvedMatch extends ActiveRule {
  /** Absent if it matches every kind. */
  readonly kinds: readonly KindMatch[] | undefined;
  readonly operations: readonly WriteOperation[];
  readonly subresources: readonly string[];
}

export interface MatchedRules {
  readonly mutators: readonly ActiveRule[];
  readonly validators: readonly ActiveRule[];
}

/** Requests may name any number of kinds, and what is kept for them must not grow without end. */
const KINDS_KEPT = 2000;

/** Finds the rules for a request in one look-up, however many rules there are. */
export class RuleSet {
  readonly #matches: readonly (ActiveRule & { match: Match })[];
  readonly #byId: ReadonlyMap<string, ActiveRule>;
  readonly #cluster: Cluster;
  #resolved: ResolvedMatch[] | undefined;
  #byKind = new KindMap<Map<string, MatchedRules>>();
  #kept = 0;

  constructor(rules: readonly ActiveRule[], cluster: Cluster) {
    this.#matches = rules.flatMap((active) => [active.rule.match].flat().map((match) => ({ ...active, match })));
    this.#byId = new Map(rules.map((active) => [active.rule.id, active]));
    this.#cluster = cluster;
  }

  /** Call after each change to the cluster. */
  refresh(): void {
    if (!this.#resolved || this.#resolved.every(({ kinds }, i) => kinds === this.#kindsOf(this.#matches[i]?.match)))
      return;
    this.#resolved = undefined;
    this.#byKind = new KindMap();
    this.#kept = 0;
  }

  /** Nothing if it is off everywhere. */
  active(id: string): ActiveRule | undefined {
    return this.#byId.get(id);
  }

  helpFor(id: string): string | undefined {
    return this.active(id)?.rule.help;
  }

  matches(): readonly ResolvedMatch[] {
    this.#resolved ??= this.#matches.map(({ match, ...active }) => ({
      ...active,
      kinds: this.#kindsOf(match),
      operations: match.operations ?? ["CREATE", "UPDATE"],
      subresources: match.subresources ?? [],
    }));
    return this.#resolved;
  }

  rulesFor(kind: Kind, operation: WriteOperation, subresource: string | undefined): MatchedRules {
    const key = subresource ? `${operation}/${subresource}` : operation;
    return this.#byKind.get(kind)?.get(key) ?? this.#find(kind, operation, subresource, key);
  }

  /** The API server has chosen what to send, and may know of more kinds than this engine does yet. */
  rulesOfWebhook(name: string): MatchedRules | undefined {
    const own = this.#matches.filter(
      ({ rule }, i) => rule.sentOnly?.webhook === name && rule !== this.#matches[i - 1]?.rule,
    );
    if (own.length === 0) return undefined;
    return { mutators: own.filter(({ rule }) => rule.mutate), validators: own.filter(({ rule }) => rule.validate) };
  }

  #find(kind: Kind, operation: WriteOperation, subresource: string | undefined, key: string): MatchedRules {
    const matching = this.matches().filter(
      (match) =>
        match.operations.includes(operation) &&
        (!subresource || match.subresources.includes(subresource)) &&
        (match.kinds?.some((wanted) => matchesKind(wanted, kind)) ?? true),
    );
    const once = matching.filter(({ rule }, i) => rule !== matching[i - 1]?.rule);
    const rules = {
      mutators: operation === "DELETE" ? [] : once.filter(({ rule }) => rule.mutate),
      validators: once.filter(({ rule }) => rule.validate),
    };
    if (this.#kept >= KINDS_KEPT) return rules;
    this.#kept++;
    const byOperation = this.#byKind.get(kind) ?? this.#byKind.set(kind, new Map());
    byOperation.set(key, rules);
    return rules;
  }

  /** While a rule's kinds are not known it sees every request, so that none slips past it. */
  #kindsOf(match: Match | undefined): readonly KindMatch[] | undefined {
    const kinds = match?.kinds;
    return typeof kinds === "function" ? ifKnown(() => kinds(this.#cluster)) : kinds;
  }
}

function matchesKind(wanted: KindMatch, kind: Kind): boolean {
  if (typeof wanted !== "string") return isKind(kind, wanted);
  if (wanted !== kind.kind) return false;
  const builtIn = builtInResources.named(wanted.toLowerCase());
  return !builtIn || isKind(kind, kindOf(builtIn));
}
