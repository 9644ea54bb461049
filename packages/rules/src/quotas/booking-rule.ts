import { defineRule, type KubeObject, type Rule, type RuleContext } from "@espalier/core";
import { quote } from "@espalier/core/helpers";
import { amountOf, combined, describeAmounts } from "./amounts.ts";
import { coveredBy, usedIn } from "./generated.ts";
import { QUOTA, RESERVED_NAME, readQuota } from "./hierarchical.ts";
import { RESOURCE_QUOTA } from "./keys.ts";
import { isOpen, Ledger, totalIn, totalWith, versionOf, withLedger } from "./ledger.ts";
import { exceeds, larger, minus } from "./quantity.ts";

/** The API server charges a write by raising the ResourceQuota's `status.used`, as this user. */
export const API_SERVER = "system:apiserver";

/** In CEL: whether a request is about a ResourceQuota that is generated, or that claims to be. */
export const IS_ABOUT_GENERATED = ["object", "oldObject"]
  .map(
    (side) =>
      `(${side} != null && (${side}.metadata.name.startsWith('${RESERVED_NAME}') || (has(${side}.metadata.labels) && 'hnc.x-k8s.io/hrq' in ${side}.metadata.labels)))`,
  )
  .join(" || ");

export const bookingRule: Rule = defineRule({
  id: "quotas/limit",
  description: "What the API server charges in a namespace is booked in each quota above it, and never beyond a limit",
  help: "Ask for less, free some of the quota, or have its limit raised.",
  match: { kinds: [RESOURCE_QUOTA], operations: ["UPDATE"], subresources: ["status"] },
  sentOnly: { webhook: "generated-quotas", condition: IS_ABOUT_GENERATED },
  validate(context) {
    const { object, oldObject, subresource, userInfo } = context;
    if (!oldObject || subresource !== "status" || userInfo.username !== API_SERVER) return;
    const grown = [...usedIn(object)]
      .filter(([key, amount]) => exceeds(amount, amountOf(usedIn(oldObject), key)))
      .map(([key]) => key);
    if (grown.length > 0) for (const id of coveredBy(oldObject) ?? []) book(id, grown, oldObject, context);
  },
});

function book(
  id: string,
  grown: readonly string[],
  old: KubeObject,
  { object, cluster, deny, commit }: RuleContext,
): void {
  const [home = "", name = ""] = id.split("/");
  const namespace = old.metadata.namespace ?? "";
  const stored = cluster.get(QUOTA, name, home);
  const quota = stored && readQuota(stored);
  if (!stored || !quota || !isOpen(stored, quota) || quota.generatedName !== old.metadata.name) {
    deny(`the quota ${quote(id)} is new or has changed, and is not counted yet; try again shortly`, undefined, 503);
    return;
  }
  const ledger = new Ledger(stored);
  const entry = ledger.entryFor(namespace);
  const total = totalIn(stored);
  // Admission never lowers an entry: the write that it is asked about may never land.
  const amounts = combined(entry.amounts, usedIn(object), larger);
  const next = totalWith(total, entry.amounts, amounts, ledger.keys);

  const over = grown.filter((key) => quota.hard.has(key) && exceeds(amountOf(next, key), amountOf(quota.hard, key)));
  if (over.length > 0) {
    const requested = combined(usedIn(object), usedIn(old), minus);
    const figures = `requested: ${describeAmounts(requested, over)}, used: ${describeAmounts(total, over)}, limited: ${describeAmounts(quota.hard, over)}`;
    deny(`exceeded hierarchical quota in namespace ${quote(home)}: ${quote(name)}, ${figures}`);
  } else if (grown.some((key) => quota.hard.has(key))) {
    // Even where the amounts stay, the version must rise, or the plan could lower them under this write.
    const text = ledger.textWith(namespace, { amounts, version: Math.max(entry.version, versionOf(old)) });
    commit(stored, withLedger(stored, quota, text, next), `book the use in ${quote(namespace)}`, "status");
  }
}
