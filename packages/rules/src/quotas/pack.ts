import { definePack, isTerminating, type NamespacePlanContext, type Pack, targetOf } from "@espalier/core";
import { BAD_CONFIGURATION, HNC_GROUP, QUOTA_RESOURCE } from "../hnc.ts";
import { bookingRule } from "./booking-rule.ts";
import { GENERATED_LABEL, generatedFor } from "./generated.ts";
import { generatedGuardRule, moveWarningRule, quotaRule } from "./guards.ts";
import { QUOTA, readQuota } from "./hierarchical.ts";
import { RESOURCE_QUOTA } from "./keys.ts";
import { leavingRule, looseningRule } from "./loosening.ts";
import { planLedger } from "./plan-ledger.ts";
import { planMarks, waitingLabelRule, waitingRule } from "./waiting.ts";

const DETAILS = { origin: "its hierarchical quotas" };

function planGenerated({ namespace, keep }: NamespacePlanContext): void {
  for (const object of generatedFor(namespace)) keep(object, DETAILS);
}

export const quotasPack: Pack = definePack({
  name: "quotas",
  partsShareNothing: true,
  resources: [QUOTA_RESOURCE],
  watches: [QUOTA],
  owns: {
    kinds: [RESOURCE_QUOTA],
    label: GENERATED_LABEL,
    hasOwnGuard: true,
    whyPruned: () => "no hierarchical quota needs it any more",
  },
  rules: [
    quotaRule,
    looseningRule,
    leavingRule,
    generatedGuardRule,
    bookingRule,
    waitingRule,
    waitingLabelRule,
    moveWarningRule,
  ],
  conditions: [
    {
      reason: "InvalidQuota",
      storedAs: BAD_CONFIGURATION,
      help: "Correct the field. Until then a bad limit is zero, and a bad scope is none.",
    },
  ],
  plansExcluded: true,
  plan(context) {
    const { cluster, namespace, separately, report } = context;
    separately(() => planGenerated(context), RESOURCE_QUOTA);
    separately(() => planMarks(context));
    for (const object of cluster.objects(QUOTA).inNamespace(namespace.name).values()) {
      for (const { message, path } of readQuota(object).faults)
        report({ target: targetOf(object), reason: "InvalidQuota", message, path });
      if (!isTerminating(namespace.object)) separately(() => planLedger(object, context));
    }
  },
  permissions: () => [
    {
      apiGroups: [HNC_GROUP],
      resources: [`${QUOTA_RESOURCE.resource}/status`],
      verbs: ["patch"],
      reason: "keep each quota's ledger",
    },
  ],
});
