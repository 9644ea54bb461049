import {
  describeObject,
  type Engine,
  identityOf,
  type KubeObject,
  podSpecOf,
  type StoredViolation,
  targetOf,
} from "@espalier/core";
import { deepEqual, listed, quote, toPointer } from "@espalier/core/helpers";
import { amountOf } from "../amounts.ts";
import { bookingRule } from "../booking-rule.ts";
import { whatIsUnstated } from "../cost.ts";
import { quotasOver } from "../hierarchical.ts";
import { kindChargedTo } from "../keys.ts";
import { exceeds, formatQuantity, larger, minus, plus, type Quantity, ZERO } from "../quantity.ts";
import { type Budget, budgetsIn } from "./budgets.ts";
import { type Share, Tally, totalOf } from "./tally.ts";
import { canForecast } from "./use.ts";

export interface ForecastOptions {
  /** The cluster before the change, in each of the forms that it may have. An excess that has not grown is a warning. */
  readonly before?: readonly Engine[];
  /** Holds a dump of the cluster as it is now. */
  readonly running?: Engine;
}

type Remark = Omit<StoredViolation, "rule" | "level">;

interface Tallies {
  readonly now: Tally;
  readonly before: readonly Tally[];
  readonly running: Tally | undefined;
}

const [REFUSED, ADVICE] = [403, 200];
const NAMED_SHARES = 3;

/** What the workloads of a snapshot will meet under its quotas, at the level of the rule that books them. */
export function forecastQuotas(engine: Engine, { before = [], running }: ForecastOptions = {}): StoredViolation[] {
  const { cluster } = engine;
  if (!canForecast(engine)) return [];
  const tallies = {
    now: new Tally(engine),
    before: before.map((earlier) => new Tally(earlier, cluster)),
    running: running && new Tally(running, cluster),
  };
  const remarks = budgetsIn(cluster).flatMap((budget) => [
    ...[...budget.hard.keys()]
      .sort()
      .flatMap((key) => [...idleLimit(budget, key, engine), ...onKey(budget, key, tallies)]),
    ...unstated(budget, tallies.now),
    ...uncounted(budget, tallies.now),
  ]);
  return remarks.flatMap((remark) => {
    const level = engine.levelOf(bookingRule.id, remark.target.namespace);
    if (level === "off") return [];
    const isError = level === "enforce" && remark.code === REFUSED;
    return [{ ...remark, rule: bookingRule.id, level: isError ? "error" : "warning" }];
  });
}

function adviceOn({ target, steps }: Budget, key: string, message: string): Remark {
  return { target, path: toPointer([...steps, key]), code: ADVICE, message };
}

function describeShares(shares: readonly Share[]): string {
  const named = shares.slice(0, NAMED_SHARES);
  return named.map(({ source, amount }) => `${describeObject(source)} (${formatQuantity(amount)})`).join(", ");
}

/** A limit that can never be what stops a write. */
function idleLimit(budget: Budget, key: string, { cluster }: Engine): Remark[] {
  // A count of a custom resource is right if its CRD is installed from elsewhere.
  const mayBeCustom = /^count\/[^.]+\.[^.]+\./.test(key);
  if (!kindChargedTo(key, cluster.resources) && !mayBeCustom)
    return [adviceOn(budget, key, `Kubernetes charges nothing to ${quote(key)}, so it limits nothing`)];
  const parent = cluster.namespace(budget.target.namespace ?? "")?.parent;
  const tighter = (parent ? quotasOver(parent) : []).find(
    ({ hard, scopes }) =>
      hard.has(key) &&
      (scopes.length === 0 || deepEqual(scopes, budget.scopes)) &&
      exceeds(amountOf(budget.hard, key), amountOf(hard, key)),
  );
  if (!tighter) return [];
  const limit = formatQuantity(amountOf(tighter.hard, key));
  return [adviceOn(budget, key, `the quota ${quote(tighter.id)} above limits ${key} to ${limit}, which is lower`)];
}

function onKey(budget: Budget, key: string, tallies: Tallies): Remark[] {
  const shares = tallies.now.sharesOf(budget, key);
  const [total, limit] = [totalOf(shares), amountOf(budget.hard, key)];
  if (!exceeds(total, limit))
    return [...lacksRoom(budget, key, total, tallies.now), ...unseen(budget, key, total, tallies)];

  const figures = `${key} comes to ${formatQuantity(total)}, and the limit is ${formatQuantity(limit)}; largest: ${describeShares(shares)}`;
  const earlier = tallies.before.map((tally) => tally.sharesOf(budget, key));
  if (!exceeds(total, earlier.map(totalOf).reduce(larger, ZERO)))
    return [adviceOn(budget, key, `${budget.title} is too small for what was there already: ${figures}`)];
  const source = fastestGrowing(shares, earlier.flat());
  return [{ ...at(source), code: REFUSED, message: `${budget.title} would be exceeded: ${figures}` }];
}

/** The object to point at, since it is the likeliest to be what has just been changed. */
function fastestGrowing(shares: readonly Share[], earlier: readonly Share[]): KubeObject {
  const idOf = ({ source }: Share) => identityOf(targetOf(source));
  const had = new Map(earlier.map((share) => [idOf(share), share.amount]));
  const growthOf = (share: Share) => minus(share.amount, had.get(idOf(share)) ?? ZERO);
  return shares.reduce((most, share) => (exceeds(growthOf(share), growthOf(most)) ? share : most)).source;
}

function at(source: KubeObject): Pick<Remark, "target" | "path"> {
  return { target: targetOf(source), path: source.spec?.replicas === undefined ? "/metadata/name" : "/spec/replicas" };
}

/** Deployments roll out one at a time, or so one may hope. Autoscalers and CronJobs do not take turns. */
function lacksRoom(budget: Budget, key: string, total: Quantity, tally: Tally): Remark[] {
  const limit = amountOf(budget.hard, key);
  const occasions = [
    { what: "a rollout's surge", shares: tally.sharesOf(budget, key, "rollout").slice(0, 1) },
    { what: "the autoscalers' maximum", shares: tally.sharesOf(budget, key, "autoscaler") },
    { what: "the CronJobs", shares: tally.sharesOf(budget, key, "schedule") },
  ];
  return occasions.flatMap(({ what, shares }) => {
    const needed = plus(total, totalOf(shares));
    if (!exceeds(needed, limit)) return [];
    const figures = `${key} would come to ${formatQuantity(needed)}, and the limit is ${formatQuantity(limit)}`;
    return [
      adviceOn(budget, key, `${budget.title} has no room for ${what}: ${figures}; more for ${describeShares(shares)}`),
    ];
  });
}

/** The cluster may be using more than its dump shows. */
function unseen(budget: Budget, key: string, total: Quantity, { running }: Tallies): Remark[] {
  if (!running) return [];
  const [reported, shown] = [amountOf(running.reported(budget), key), totalOf(running.sharesOf(budget, key))];
  const limit = amountOf(budget.hard, key);
  if (!exceeds(total, shown) || !exceeds(plus(total, minus(reported, shown)), limit)) return [];
  const figures = `the cluster reports ${key}=${formatQuantity(reported)} of ${formatQuantity(limit)}, its dump shows ${formatQuantity(shown)} of that, and the manifests add ${formatQuantity(minus(total, shown))}`;
  return [adviceOn(budget, key, `${budget.title} may be exceeded: ${figures}`)];
}

function unstated(budget: Budget, tally: Tally): Remark[] {
  return tally.demandsOn(budget).flatMap(({ source, charged, scale }) => {
    const cause = charged.metadata.uid === undefined && whatIsUnstated(charged, budget.hard.keys());
    if (!cause || scale.steady === 0) return [];
    const path = toPointer([...(podSpecOf(source)?.path ?? []), "containers"]);
    return [{ target: targetOf(source), path, code: REFUSED, message: `under ${budget.title}, a pod ${cause}` }];
  });
}

function uncounted(budget: Budget, tally: Tally): Remark[] {
  const sources = tally.uncounted(budget);
  if (sources.length === 0) return [];
  const message = `${budget.title} has less room than it seems: the pods of ${listed(sources.map(describeObject))} cannot be counted`;
  return [{ target: budget.target, path: toPointer(budget.steps), code: ADVICE, message }];
}
