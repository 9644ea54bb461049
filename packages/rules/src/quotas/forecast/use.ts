import { type Engine, isKind, type Kind, type Target, targetOf } from "@espalier/core";
import { toPointer } from "@espalier/core/helpers";
import { amountOf } from "../amounts.ts";
import { QUOTA } from "../hierarchical.ts";
import { LIMIT_RANGE, RUNTIME_CLASS } from "../pod-resources.ts";
import { exceeds, formatQuantity, larger } from "../quantity.ts";
import { budgetSpecsIn, budgetsIn } from "./budgets.ts";
import { POD_MAKERS } from "./demands.ts";
import { AUTOSCALER } from "./replicas.ts";
import { kindsCountedFor, Tally, totalOf } from "./tally.ts";

export interface KeyUse {
  readonly key: string;
  /** What the objects come to, or what the running cluster reports if that is more. */
  readonly used: string;
  readonly limit: string;
  readonly isExceeded: boolean;
  /** A JSON pointer to the limit. */
  readonly path: string;
  /** The largest first. */
  readonly contributors: readonly { readonly target: Target; readonly amount: string }[];
}

export interface QuotaUse {
  /** The HierarchicalResourceQuota or the Tenant. */
  readonly target: Target;
  readonly title: string;
  readonly namespaces: readonly string[];
  readonly keys: readonly KeyUse[];
  /** Workloads whose number of pods cannot be told, such as DaemonSets. */
  readonly uncounted: readonly Target[];
}

/** Whether the engine holds a whole snapshot and runs the quotas. Nothing can be summed otherwise. */
export function canForecast({ cluster }: Engine): boolean {
  return cluster.isWatched(QUOTA) && POD_MAKERS.every((kind) => cluster.isSynced(kind));
}

/** What the objects of a snapshot come to under each quota. `running` holds a dump of the cluster as it is now. */
export function quotaUse(engine: Engine, running?: Engine): QuotaUse[] {
  if (!canForecast(engine)) return [];
  const tally = new Tally(engine);
  const ofCluster = running && new Tally(running);
  return budgetsIn(engine.cluster).map((budget) => {
    const { target, title, namespaces, hard, steps } = budget;
    const keys = [...hard.keys()].sort().map((key) => {
      const shares = tally.sharesOf(budget, key);
      const used = ofCluster ? larger(totalOf(shares), amountOf(ofCluster.reported(budget), key)) : totalOf(shares);
      return {
        key,
        used: formatQuantity(used),
        limit: formatQuantity(amountOf(hard, key)),
        isExceeded: exceeds(used, amountOf(hard, key)),
        path: toPointer([...steps, key]),
        contributors: shares.map(({ source, amount }) => ({
          target: targetOf(source),
          amount: formatQuantity(amount),
        })),
      };
    });
    return { target, title, namespaces, keys, uncounted: tally.uncounted(budget).map(targetOf) };
  });
}

/** The kinds that a snapshot must hold for its quotas to be summed. None if it has no quota. */
export function kindsToForecast(engine: Engine): Kind[] {
  const keys = canForecast(engine) ? budgetSpecsIn(engine.cluster).flatMap(({ hard }) => [...hard.keys()]) : [];
  const kinds = kindsCountedFor(new Set(keys), engine.cluster);
  const countsPods = kinds.some((kind) => POD_MAKERS.some((maker) => isKind(kind, maker)));
  return countsPods ? [...kinds, AUTOSCALER, LIMIT_RANGE, RUNTIME_CLASS] : kinds;
}
