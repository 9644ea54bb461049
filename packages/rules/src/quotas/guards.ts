import { defineRule, type Narrowing, type Rule, type RuleContext } from "@espalier/core";
import { deepEqual, listed, quote } from "@espalier/core/helpers";
import { HIERARCHY } from "../hnc.ts";
import { denyNewFaults } from "../refusals.ts";
import { amountOf, describeAmounts } from "./amounts.ts";
import { API_SERVER, IS_ABOUT_GENERATED } from "./booking-rule.ts";
import { isGeneratedQuota, isReservedName } from "./generated.ts";
import { QUOTA, quotasOver, readQuota } from "./hierarchical.ts";
import { RESOURCE_QUOTA } from "./keys.ts";
import { totalIn } from "./ledger.ts";
import { exceeds } from "./quantity.ts";

export const BY_USERS: Narrowing = { webhook: "quotas", exceptTrusted: true };

export const quotaRule: Rule = defineRule({
  id: "quotas/quota",
  description: "A hierarchical quota has valid limits and scopes, and only the controller writes its status",
  help: "Write only its spec, as you would a ResourceQuota's, with fractions in quotes.",
  match: { kinds: [QUOTA], subresources: ["status"] },
  sentOnly: BY_USERS,
  validate(context) {
    const { object, oldObject, subresource, trusted, auditing, deny, warn } = context;
    const writesStatus =
      subresource === "status" || (object.status !== undefined && !deepEqual(object.status, oldObject?.status));
    if (writesStatus && !trusted && !auditing)
      return deny("only the controller writes the status of a quota, which is its ledger", "/status");
    const { hard, faults } = readQuota(object);
    if (denyNewFaults(context, 422, faults, oldObject && readQuota(oldObject).faults) || !oldObject) return;
    const used = totalIn(oldObject);
    const isLowered = (key: string) => exceeds(amountOf(readQuota(oldObject).hard, key), amountOf(hard, key));
    const over = [...hard.keys()].filter((key) => isLowered(key) && exceeds(amountOf(used, key), amountOf(hard, key)));
    if (over.length > 0)
      warn(
        `the tree already uses ${describeAmounts(used, over)}; nothing is evicted, and nothing more fits`,
        "/spec/hard",
      );
  },
});

/** Kubernetes' own controller recounts, under one of these names. */
const COUNTERS = [
  API_SERVER,
  "system:serviceaccount:kube-system:resourcequota-controller",
  "system:kube-controller-manager",
];

function isOurs({ object, oldObject }: RuleContext): boolean {
  // A user's older object may keep its name until they are rid of it.
  return isGeneratedQuota(object) || (oldObject ? isGeneratedQuota(oldObject) : isReservedName(object.metadata.name));
}

export const generatedGuardRule: Rule = defineRule({
  id: "quotas/generated-guard",
  description:
    "Only the plan writes a generated ResourceQuota or takes its name, and only Kubernetes writes its status",
  help: "Change the HierarchicalResourceQuota instead, or choose another name.",
  match: { kinds: [RESOURCE_QUOTA], operations: ["CREATE", "UPDATE", "DELETE"], subresources: ["status"] },
  sentOnly: { webhook: "generated-quotas", condition: IS_ABOUT_GENERATED },
  validate(context) {
    const { object, subresource, userInfo, trusted, deny } = context;
    if (trusted || !isOurs(context) || (subresource === "status" && COUNTERS.includes(userInfo.username ?? ""))) return;
    deny(
      `the ResourceQuota ${quote(object.metadata.name)} is reserved for hierarchical quotas, by its name or its label`,
      "/metadata/name",
    );
  },
});

export const moveWarningRule: Rule = defineRule({
  id: "quotas/move",
  description: "Whoever moves a namespace under a quota is told that its use comes along",
  match: { kinds: [HIERARCHY] },
  validate(context) {
    const { object, oldObject, cluster, trusted, auditing, warn } = context;
    if (trusted || auditing || object.spec?.parent === oldObject?.spec?.parent) return;
    if (!cluster.isSynced(QUOTA) || cluster.objects(QUOTA).size === 0) return;
    const [was, is] = [context.before, context.after].map((view) => view.namespace(object.metadata.namespace ?? ""));
    const had = was ? quotasOver(was).map(({ id }) => id) : [];
    const gained = is ? quotasOver(is).filter(({ id }) => !had.includes(id)) : [];
    if (gained.length > 0)
      warn(
        `what it uses will count against ${listed(gained.map(({ id }) => quote(id)))}, and may take that quota over its limit`,
        "/spec/parent",
      );
  },
});
