import { type Cluster, describeObject, type Engine, isKind, type Kind, type KubeObject } from "@espalier/core";
import { compareText } from "@espalier/core/helpers";
import { type Amounts, amountOf, NO_AMOUNTS } from "../amounts.ts";
import { costOf } from "../cost.ts";
import { CLAIM, kindChargedTo } from "../keys.ts";
import { totalIn } from "../ledger.ts";
import { exceeds, plus, type Quantity, times, ZERO } from "../quantity.ts";
import { isInScopes } from "../scopes.ts";
import { type Budget, budgetSpecsIn } from "./budgets.ts";
import { type Demand, demandsIn, type Occasion, POD_MAKERS } from "./demands.ts";

type Costed = Demand & { readonly cost: Amounts };

/** What one object of the input adds to one key. */
export interface Share {
  readonly source: KubeObject;
  readonly amount: Quantity;
}

/** The kinds whose objects may be charged to these keys, or make something that is. */
export function kindsCountedFor(keys: Iterable<string>, { resources }: Cluster): Kind[] {
  const charged = [...keys].flatMap((key) => kindChargedTo(key, resources) ?? []);
  const isMade = (kind: Kind) => isKind(kind, CLAIM) || POD_MAKERS.some((maker) => isKind(kind, maker));
  const all = charged.some(isMade) ? [...POD_MAKERS, ...charged] : charged;
  return all.filter((kind, i) => all.findIndex((other) => isKind(other, kind)) === i);
}

export function totalOf(shares: readonly Share[]): Quantity {
  return shares.reduce((total, { amount }) => plus(total, amount), ZERO);
}

/** Sums what the objects of one cluster ask of budgets. Budgets nest, so each namespace is looked at once. */
export class Tally {
  readonly #engine: Engine;
  readonly #kinds: readonly Kind[];
  readonly #byNamespace = new Map<string, Costed[]>();

  /** `limiting` is the cluster that has the budgets, which an earlier state of it may lack. */
  constructor(engine: Engine, limiting: Cluster = engine.cluster) {
    const keys = budgetSpecsIn(limiting).flatMap(({ hard }) => [...hard.keys()]);
    this.#engine = engine;
    this.#kinds = kindsCountedFor(new Set(keys), limiting);
  }

  demandsOn({ namespaces, scopes }: Budget): Costed[] {
    return namespaces.flatMap((name) => this.#demandsIn(name)).filter(({ charged }) => isInScopes(scopes, charged));
  }

  /** The largest first. */
  sharesOf(budget: Budget, key: string, occasion: Occasion = "steady"): Share[] {
    const amounts = new Map<KubeObject, Quantity>();
    for (const { source, scale, cost } of this.demandsOn(budget)) {
      const amount = times(amountOf(cost, key), scale[occasion] ?? 0);
      if (exceeds(amount, ZERO)) amounts.set(source, plus(amounts.get(source) ?? ZERO, amount));
    }
    const bySize = (a: Share, b: Share) => Number(b.amount.billionths - a.amount.billionths);
    return [...amounts]
      .map(([source, amount]) => ({ source, amount }))
      .sort((a, b) => bySize(a, b) || compareText(describeObject(a.source), describeObject(b.source)));
  }

  /** The workloads that are charged to the budget, but whose number of pods cannot be told. */
  uncounted(budget: Budget): KubeObject[] {
    const isUncounted = ({ scale, cost }: Costed) =>
      scale.steady === undefined &&
      scale.schedule === undefined &&
      [...budget.hard.keys()].some((key) => exceeds(amountOf(cost, key), ZERO));
    const sources = this.demandsOn(budget)
      .filter(isUncounted)
      .map(({ source }) => source);
    return [...new Set(sources)];
  }

  /** What the quota's status says is in use. */
  reported({ target }: Budget): Amounts {
    const stored = this.#engine.cluster.get(target, target.name, target.namespace);
    return stored ? totalIn(stored) : NO_AMOUNTS;
  }

  #demandsIn(namespace: string): Costed[] {
    const { resources } = this.#engine.cluster;
    const demands =
      this.#byNamespace.get(namespace) ??
      demandsIn(namespace, this.#kinds, this.#engine).map((demand) => ({
        ...demand,
        cost: costOf(demand.charged, resources),
      }));
    this.#byNamespace.set(namespace, demands);
    return demands;
  }
}
