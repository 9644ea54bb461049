import { type KubeObject, type Resources, withValue } from "@espalier/core";
import type { Fault } from "@espalier/core/helpers";
import { type Amounts, amountOf, amountsIn, describeAmounts, listOfAmounts, NO_AMOUNTS, sumOf } from "./amounts.ts";
import { costOf, whatIsUnstated } from "./cost.ts";
import { kindChargedTo } from "./keys.ts";
import { exceeds, minus, ZERO } from "./quantity.ts";
import { isInScopes } from "./scopes.ts";
import { readQuotaSpec } from "./spec.ts";

// What Kubernetes itself does with an ordinary ResourceQuota, for whatever has to play its part.

export function resourceQuotaFaults({ spec }: KubeObject): readonly Fault[] {
  return readQuotaSpec(spec).faults;
}

/** The ResourceQuota as its controller leaves it, given all that its namespace holds. */
export function recounted(quota: KubeObject, objects: readonly KubeObject[], resources: Resources): KubeObject {
  const { hard, scopes } = readQuotaSpec(quota.spec);
  const counted = [...hard.keys()].filter((key) => kindChargedTo(key, resources));
  const used = sumOf(objects.filter((object) => isInScopes(scopes, object)).map((object) => costOf(object, resources)));
  return withValue(quota, ["status"], { hard: listOfAmounts(hard), used: listOfAmounts(used, counted) });
}

/** The ResourceQuota with a write charged to it, or why the API server refuses the write. Unchanged if it costs nothing. */
export function charged(
  quota: KubeObject,
  object: KubeObject,
  oldObject: KubeObject | undefined,
  resources: Resources,
): KubeObject | string {
  const { scopes } = readQuotaSpec(quota.spec);
  if (!isInScopes(scopes, object)) return quota;
  const { name } = quota.metadata;
  const [hard, used] = [amountsIn(quota.status?.hard), amountsIn(quota.status?.used)];
  const unstated = oldObject ? undefined : whatIsUnstated(object, hard.keys());
  if (unstated) return `failed quota: ${name}: ${unstated}`;

  const paid = oldObject && isInScopes(scopes, oldObject) ? costOf(oldObject, resources) : NO_AMOUNTS;
  const more = [...costOf(object, resources)].map(([key, cost]) => [key, minus(cost, amountOf(paid, key))] as const);
  const requested: Amounts = new Map(more.filter(([key, amount]) => hard.has(key) && exceeds(amount, ZERO)));
  if (requested.size === 0) return quota;
  const total = sumOf([used, requested]);
  const over = [...requested.keys()].filter((key) => exceeds(amountOf(total, key), amountOf(hard, key)));
  if (over.length === 0) return withValue(quota, ["status", "used"], listOfAmounts(total));
  return `exceeded quota: ${name}, requested: ${describeAmounts(requested, over)}, used: ${describeAmounts(used, over)}, limited: ${describeAmounts(hard, over)}`;
}
