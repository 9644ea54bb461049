import type { Violation } from "../admission/decision.ts";
import { itemsOf, valueAt } from "../json.ts";
import { identityOf, type KubeObject, type Target } from "../object.ts";
import type { Pack } from "../pack.ts";
import { compareText, listed } from "../text.ts";

/** Something wrong that no action can mend. */
export interface Condition {
  readonly target: Target;
  readonly reason: string;
  readonly message: string;
  /** A JSON pointer to the field at fault. */
  readonly path?: string;
  /** Other objects that have a part in it, the most telling first. */
  readonly related?: readonly Target[];
  /** Conditions with the same cause are one fault, seen from several places. */
  readonly cause?: string;
  /** For a write that a rule denies, what that rule says. */
  readonly violation?: Violation;
}

export interface ConditionDefinition {
  readonly reason: string;
  /** How to mend it. */
  readonly help: string;
  /** Its `type` in the status of the key's configuration, or `false` to keep it out of there. Left out: its reason. */
  readonly storedAs?: string | false;
  /** The reasons that are not stored while this one is. */
  readonly supersedes?: readonly string[];
  /** Whether it only follows from another condition, so that a report of faults can leave it out. */
  readonly isSecondary?: boolean;
}

/** An item of `status.conditions`. A plan has no clock, so the controller gives a new one its time. */
export interface StatusEntry {
  readonly type: string;
  readonly status: "True";
  readonly reason: string;
  readonly message: string;
  readonly lastTransitionTime?: string;
}

const BAD = "BadConfiguration";

const ENGINE_CONDITIONS: readonly ConditionDefinition[] = [
  {
    reason: "Clash",
    storedAs: BAD,
    help: "Rename or delete one of the two, or give the source a selector that leaves this namespace out.",
  },
  {
    reason: "WriteDenied",
    storedAs: BAD,
    help: "Make the source acceptable there, or give it a selector that leaves that namespace out.",
  },
  {
    reason: "ImpreciseNumber",
    storedAs: BAD,
    help: "Write the number as a string, or keep the object from being copied.",
  },
  { reason: "Contested", help: "Have only one of the two packs write this. The one that is listed first wins." },
  { reason: "PlannerFailed", help: "Mend the pack. Its writes for this key are dropped until then." },
  {
    reason: "WriteFailed",
    help: "Mend what the API server objects to, such as a quota or the host's rights. It is tried again.",
  },
  {
    reason: "NotSettling",
    help: "Have the other webhook or controller leave the object alone, or give its source the same change.",
  },
  { reason: "ListFailed", help: "Print and apply the manifests again, or mend the kind's conversion webhook." },
  { reason: "Malformed", storedAs: false, help: "Correct the field, or delete the object." },
];

export function definitionsIn(packs: readonly Pack[]): ConditionDefinition[] {
  return [...ENGINE_CONDITIONS, ...packs.flatMap((pack) => pack.conditions ?? [])];
}

export function compareConditions(a: Condition, b: Condition): number {
  return (
    compareText(identityOf(a.target), identityOf(b.target)) ||
    compareText(a.reason, b.reason) ||
    compareText(a.message, b.message)
  );
}

/** One entry for each reason that is stored. */
export function statusEntries(
  conditions: readonly Condition[],
  definitions: ReadonlyMap<string, ConditionDefinition>,
): StatusEntry[] {
  const sorted = conditions.toSorted(compareConditions);
  const reasons = [...new Set(sorted.map(({ reason }) => reason))].sort();
  const superseded = reasons.flatMap((reason) => definitions.get(reason)?.supersedes ?? []);
  return reasons.flatMap((reason) => {
    const type = definitions.get(reason)?.storedAs ?? reason;
    if (type === false || superseded.includes(reason)) return [];
    const messages = sorted.filter((condition) => condition.reason === reason).map(({ message }) => message);
    return [{ type, status: "True", reason, message: listed(messages, "; ") }];
  });
}

/** An entry that is stored already keeps the time since which it has held. */
export function withStoredTimes(entries: readonly StatusEntry[], stored: KubeObject | undefined): StatusEntry[] {
  return entries.map((entry) => {
    const isSame = (old: unknown) => valueAt(old, ["type"]) === entry.type && valueAt(old, ["reason"]) === entry.reason;
    const lastTransitionTime = valueAt(itemsOf(stored?.status?.conditions).find(isSame), ["lastTransitionTime"]);
    return typeof lastTransitionTime === "string" ? { ...entry, lastTransitionTime } : entry;
  });
}

/** The stored entries that a plan which could not read everything has no grounds to take away. */
export function unconfirmedEntries(stored: KubeObject | undefined, fresh: readonly StatusEntry[]): unknown[] {
  const isReported = (old: unknown) => fresh.some(({ reason }) => reason === valueAt(old, ["reason"]));
  return itemsOf(stored?.status?.conditions).filter((old) => !isReported(old));
}
