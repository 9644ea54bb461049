import { type Engine, NAMESPACE, requireNamespace } from "@espalier/core";
import { listed, quote } from "@espalier/core/helpers";
import { selectableLabelsOf } from "../hierarchy/metadata.ts";
import type { Decider } from "../propagation/explain.ts";
import { CONSTRAINTS } from "./constraints/index.ts";
import { describeRefusal, type Refusal, refusing } from "./limit.ts";
import { membershipsOf, TENANT } from "./membership.ts";
import { SETTINGS } from "./settings/index.ts";
import { limitsOf } from "./tenants.ts";

export interface TenantMembership {
  readonly name: string;
  /** Whether the Tenant itself exists. */
  readonly exists: boolean;
  /** The namespace, this one or an ancestor, that names the tenant. */
  readonly decidedBy: Decider;
}

export interface ClassExplanation {
  readonly allowed: boolean;
  readonly message: string;
  /** The list that refuses the class, or else all those that allow it. */
  readonly decidedBy: readonly Decider[];
}

/** The tenants of a namespace, nearest first. Throws if the namespace is not known. */
export function tenantsOf({ cluster }: Engine, namespace: string): TenantMembership[] {
  return membershipsOf(requireNamespace(cluster, namespace)).map(({ tenant, namespace: name, path }) => ({
    name: tenant,
    exists: cluster.get(TENANT, tenant) !== undefined,
    decidedBy: { target: { ...NAMESPACE, name }, path },
  }));
}

/** What `explainClass` can be asked about: the ids of the rules that judge a value, without their pack. */
export const ALLOWLISTS: readonly string[] = CONSTRAINTS.map(({ id }) => id.slice("tenancy/".length));

/** Why a namespace may or may not use a class, a registry or another value. `allowlist` is one of {@link ALLOWLISTS}. */
export function explainClass(engine: Engine, namespace: string, allowlist: string, asked: string): ClassExplanation {
  const { cluster } = engine;
  const column = ALLOWLISTS.indexOf(allowlist);
  const constraint = CONSTRAINTS[column];
  if (!constraint) throw new Error(`${quote(allowlist)} is not one of ${ALLOWLISTS.join(", ")}`);
  // A whole image stands for its registry.
  const [name = ""] = constraint.name === "registry" ? asked.split("/") : [asked];
  const home = requireNamespace(cluster, namespace);
  const lists = limitsOf(home)[column] ?? [];
  const memberships = tenantsOf(engine, namespace);
  const deciders = (chosen: readonly Refusal[]) =>
    chosen.flatMap(({ tenant, path }) =>
      path === undefined
        ? memberships.filter((membership) => membership.name === tenant).map(({ decidedBy }) => decidedBy)
        : [{ target: { ...TENANT, name: tenant }, path }],
    );

  const refusal = refusing(lists, { name }, { constraint, cluster, labels: () => selectableLabelsOf(home) });
  if (refusal)
    return { allowed: false, message: describeRefusal(name, constraint, refusal), decidedBy: deciders([refusal]) };
  const tenants = listed(lists.map(({ tenant }) => quote(tenant)));
  const cause = lists.length > 0 ? `it passes the list of ${tenants}` : `no tenant of ${quote(namespace)} has a list`;
  return {
    allowed: true,
    message: `${constraint.noun} ${quote(name)} is allowed: ${cause}`,
    decidedBy: deciders(lists),
  };
}

/** One restriction of one tenant. */
export interface TenantRestriction {
  /** The id of the rule that enforces it. */
  readonly rule: string;
  readonly tenant: string;
  readonly summary: string;
  readonly decidedBy: Decider;
}

/** All that a namespace's tenants restrict, by rule and then nearest first. Throws if the namespace is not known. */
export function restrictionsOf({ cluster }: Engine, namespace: string): TenantRestriction[] {
  const home = requireNamespace(cluster, namespace);
  const byRule: (readonly [string, readonly Refusal[]])[] = [
    ...CONSTRAINTS.map(({ id }, i) => [id, limitsOf(home)[i] ?? []] as const),
    ...SETTINGS.map(({ rule, setting }) => [rule.id, setting.at(home)] as const),
  ];
  return byRule.flatMap(([rule, all]) =>
    all.map(({ tenant, summary, path }) => ({
      rule,
      tenant,
      summary,
      decidedBy: { target: { ...TENANT, name: tenant }, path },
    })),
  );
}
