import type { StringMap } from "@espalier/core";
import { isFields } from "@espalier/core/helpers";
import { formatQuantity, plus, type Quantity, storedQuantity, ZERO } from "./quantity.ts";

/** A resource list: quantities by key. */
export type Amounts = ReadonlyMap<string, Quantity>;

export const NO_AMOUNTS: Amounts = new Map();

/** A value that is no quantity is left out. */
export function amountsIn(list: unknown): Map<string, Quantity> {
  const amounts = new Map<string, Quantity>();
  for (const [key, written] of Object.entries(isFields(list) ? list : {})) {
    const quantity = storedQuantity(written);
    if (quantity) amounts.set(key, quantity);
  }
  return amounts;
}

export function amountOf(amounts: Amounts, key: string): Quantity {
  return amounts.get(key) ?? ZERO;
}

/** Key by key. A key that only one of them has stays as it is. */
export function combined(left: Amounts, right: Amounts, combine: (a: Quantity, b: Quantity) => Quantity): Amounts {
  const result = new Map(left);
  for (const [key, quantity] of right) {
    const held = left.get(key);
    result.set(key, held ? combine(held, quantity) : quantity);
  }
  return result;
}

export function sumOf(all: readonly Amounts[]): Amounts {
  const sum = new Map<string, Quantity>();
  for (const amounts of all) for (const [key, quantity] of amounts) sum.set(key, plus(amountOf(sum, key), quantity));
  return sum;
}

/** Just these keys, with zero for one that is missing. */
export function listOfAmounts(amounts: Amounts, keys: Iterable<string> = amounts.keys()): StringMap {
  return Object.fromEntries([...keys].sort().map((key) => [key, formatQuantity(amountOf(amounts, key))]));
}

/** Such as `pods=3,requests.cpu=500m`, as Kubernetes words it. */
export function describeAmounts(amounts: Amounts, keys: Iterable<string>): string {
  return Object.entries(listOfAmounts(amounts, keys))
    .map((entry) => entry.join("="))
    .join();
}
