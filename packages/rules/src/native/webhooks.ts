import type { Engine, Fields, Match, Phase, ResolvedMatch } from "@espalier/core";
import { deepEqual } from "@espalier/core/helpers";
import { INHERITED_FROM_LABEL } from "../hnc.ts";
import { mergedRules, PHASES, rulesOfPhase, type Webhook, webhooksOf } from "../hosting/webhook-rules.ts";
import { clashRule } from "../propagation/clash-rule.ts";
import { propagatedKinds } from "../propagation/configuration.ts";
import { heldBackRule } from "../propagation/held-back-rule.ts";
import { copyGuardRule, selectorRule } from "../propagation/object-rules.ts";
import { API_SERVER } from "../quotas/booking-rule.ts";
import { CONSTRAINTS } from "../tenancy/constraints/index.ts";
import { HOSTNAME_COLLISION } from "../tenancy/settings/hostname-collision.ts";
import { allOf, anyOf, below, IS_UPDATE, isKindAmong, isUnchanged, KIND, root, text } from "./cel.ts";
import { isLeftForSize } from "./families.ts";
import { ALONE, FORMAT, HANDOVER, HANDOVER_RIGHT, HAS_DEFAULTS, HAS_LIMITS, IN_A_TREE, NATIVE } from "./keys.ts";

// Beside the policies, a webhook is sent only what a rule could refuse or change.

const KEYS_ARE_UNCHANGED = allOf(["labels", "annotations"].map((field) => isUnchanged(["metadata", field])));
const METADATA_IS_UNCHANGED = allOf([
  KEYS_ARE_UNCHANGED,
  ...["finalizers", "ownerReferences"].map((field) => isUnchanged(["metadata", field])),
]);
const subresourceIs = (name: string) => `(has(request.subResource) && request.subResource == ${text(name)})`;

/** Such as dropping a pod's finalizer. Only some kinds are judged for their labels and annotations. */
function changesWhatTenantsJudge(): string {
  const judgedForKeys = CONSTRAINTS.flatMap(({ subjects }) => subjects)
    .filter(({ fields, templatesAt }) => !templatesAt && fields.some(({ path }) => path[0] === "metadata"))
    .flatMap(({ kinds }) => (kinds === "workloads" ? [] : kinds));
  const distinct = [...new Map(judgedForKeys.map((kind) => [kind.kind, kind])).values()];
  const isSame = [
    IS_UPDATE,
    isUnchanged(["spec"]),
    isUnchanged(["template"]),
    anyOf([`!(${isKindAmong(distinct)})`, KEYS_ARE_UNCHANGED]),
  ];
  return `!${allOf(isSame)}`;
}

/** No rule may refuse this, unless it judges teardown. */
const ONLY_DROPS_POD_FINALIZERS = allOf([
  `${KIND} == "Pod"`,
  IS_UPDATE,
  "has(oldObject.metadata.deletionTimestamp)",
  "has(oldObject.metadata.finalizers)",
  "(!has(object.metadata.finalizers) || size(object.metadata.finalizers) < size(oldObject.metadata.finalizers))",
  isUnchanged(["spec"]),
  KEYS_ARE_UNCHANGED,
]);

const IS_NATIVE = { key: NATIVE, operator: "In", values: [IN_A_TREE, ALONE] };
const IS_ALONE = { key: NATIVE, operator: "In", values: [ALONE] };
const not = (term: Fields) => ({ ...term, operator: "NotIn" });

/** The matches of the standard rules that have a webhook of their own here, and all the others. */
function sorted({
  cluster,
  matches,
}: Engine): Record<"tenants" | "copies" | "sources" | "selectors" | "unsent" | "general", ResolvedMatch[]> {
  const ofTenants = [...CONSTRAINTS.map(({ id }) => id), HOSTNAME_COLLISION.rule.id];
  const groups: ReturnType<typeof sorted> = {
    tenants: [],
    copies: [],
    sources: [],
    selectors: [],
    unsent: [],
    general: [],
  };
  // The packs may come from another copy of the library than this function does, so rules are told apart by their ids.
  const groupOf = ({ rule, kinds, subresources }: ResolvedMatch) => {
    if (ofTenants.includes(rule.id)) return groups.tenants;
    // A Scale has no labels to select it by.
    if (rule.id === copyGuardRule.id) return subresources.includes("scale") ? groups.sources : groups.copies;
    if (rule.id === clashRule.id && deepEqual(kinds, propagatedKinds(cluster))) return groups.sources;
    if (rule.id === heldBackRule.id) return groups.sources;
    if (rule.id === selectorRule.id) return groups.selectors;
    return rule.sentOnly ? groups.unsent : groups.general;
  };
  for (const match of matches()) groupOf(match).push(match);
  return groups;
}

const CLASS_WRITES: Match = {
  kinds: CONSTRAINTS.flatMap(({ classes }) => classes?.kind ?? []),
  operations: ["CREATE", "UPDATE", "DELETE"],
};

/** The webhooks that go with `nativePolicies`. None of them is sent the plan's own writes, which it has judged already. */
export function nativeWebhooksOf(engine: Engine, hostNamespace: string): Webhook[] {
  const { resources } = engine.cluster;
  const { tenants, copies, sources, selectors, general } = sorted(engine);
  const of = (phase: Phase, name: string, matches: readonly ResolvedMatch[], narrowing: Partial<Webhook>): Webhook => ({
    name,
    phase,
    rules: rulesOfPhase(phase, matches, resources),
    ...narrowing,
  });
  const { group, resource, verb } = HANDOVER_RIGHT;
  const home = text(hostNamespace);
  const isHandedOver = `authorizer.serviceAccount(${home}, ${text(HANDOVER)}).group(${text(group)}).resource(${text(resource)}).namespace(${home}).name(${text(FORMAT)}).check(${text(verb)}).allowed()`;
  const condition = changesWhatTenantsJudge();
  const judgesPodTeardown = rulesOfPhase(
    "validating",
    general.filter(({ rule }) => rule.judgesTeardown),
    resources,
  ).some((rule) => rule.resources.includes("pods") || rule.resources.includes("*"));
  const hasSelector = `has(object.metadata.annotations) && object.metadata.annotations.exists(key, key.startsWith("propagate.hnc.x-k8s.io/"))`;
  const namesPriority = below(root("object"), ["spec", "priorityClassName"]).exists;
  const defaulted = CONSTRAINTS.flatMap(({ defaulting, id }) =>
    defaulting && tenants.some(({ rule }) => rule.id === id)
      ? [{ kinds: [defaulting.kind], operations: defaulting.operations }]
      : [],
  );
  const defaults = { phase: "mutating", rules: mergedRules(defaulted, resources), condition } as const;
  const hasDefaults = (...values: string[]) => [IS_NATIVE, { key: HAS_DEFAULTS, operator: "In", values }];

  const webhooks: Webhook[] = [
    ...PHASES.map((phase) =>
      of(phase, phase, general, { condition: judgesPodTeardown ? undefined : `!${ONLY_DROPS_POD_FINALIZERS}` }),
    ),
    { ...defaults, name: "restrictions", namespaces: [not(IS_NATIVE)] },
    {
      ...defaults,
      name: "unnamed-defaults",
      namespaces: hasDefaults("unnamed"),
      failsOpen: true,
      condition: `${condition} && !${namesPriority}`,
    },
    { ...defaults, name: "any-defaults", namespaces: hasDefaults("any"), failsOpen: true },
    // It comes before the next, so that one of the two gets a request while the label is being taken away.
    of("validating", "recheck", tenants, { namespaces: [IS_NATIVE], condition, failsOpen: true }),
    of("validating", "restrictions", tenants, { namespaces: [not(IS_NATIVE)], condition }),
    of("validating", "large-objects", tenants, {
      namespaces: [IS_NATIVE, { key: HAS_LIMITS, operator: "Exists" }],
      condition: `${isLeftForSize()} && ${condition}`,
    }),
    of("validating", "handover", [...tenants, ...sources], { namespaces: [IS_NATIVE], condition: `!${isHandedOver}` }),
    of("validating", "copies", copies, {
      objectLabel: INHERITED_FROM_LABEL,
      condition: `!(${subresourceIs("status")} && ${KEYS_ARE_UNCHANGED})`,
    }),
    of("validating", "sources", sources, {
      namespaces: [not(IS_ALONE)],
      condition: `${subresourceIs("scale")} || !${allOf([IS_UPDATE, METADATA_IS_UNCHANGED])}`,
    }),
    of("validating", "selectors", selectors, {
      namespaces: [IS_ALONE],
      condition: `${hasSelector} && !${allOf([IS_UPDATE, KEYS_ARE_UNCHANGED])}`,
    }),
    // No rule judges these. They change what is compiled, so they wait for a host that will do that.
    {
      name: "classes",
      phase: "validating",
      rules: tenants.length > 0 ? mergedRules([CLASS_WRITES], resources) : [],
      condition: `request.userInfo.username != ${text(API_SERVER)}`,
    },
    ...webhooksOf(engine).filter(({ name, phase }) => name !== phase),
  ];
  return webhooks
    .filter(({ name, phase, rules }) => name === phase || rules.length > 0)
    .map((webhook) => ({ ...webhook, exceptTrusted: true }));
}
