import { type Condition, compareConditions, listed } from "@espalier/core";

export interface StatusCondition {
  readonly type: string;
  readonly status: "True";
  readonly reason: string;
  readonly message: string;
}

/** One entry for each reason, as it is stored in a configuration's status. There is no clock, so no time. */
export function statusConditions(
  conditions: readonly Condition[],
  typeOf: (reason: string) => string,
): StatusCondition[] {
  const sorted = conditions.toSorted(compareConditions);
  return [...new Set(sorted.map(({ reason }) => reason))].sort().map((reason) => {
    const messages = sorted.filter((condition) => condition.reason === reason).map(({ message }) => message);
    return { type: typeOf(reason), status: "True", reason, message: listed(messages, "; ") };
  });
}
