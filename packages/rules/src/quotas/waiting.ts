import {
  type Cluster,
  defineRule,
  derive,
  isKind,
  type Kind,
  NAMESPACE,
  type Namespace,
  type NamespacePlanContext,
  type Rule,
  withValue,
} from "@espalier/core";
import { groupOf, quote } from "@espalier/core/helpers";
import { annotationOf, withAnnotation } from "../hierarchy/our-keys.ts";
import { subnamespaceParent } from "../hierarchy/parents.ts";
import { HNC_GROUP } from "../hnc.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { isBlocked, isInForce } from "./generated.ts";
import { allQuotas, QUOTA, type Quota, quotasOver } from "./hierarchical.ts";
import { kindChargedTo, RESOURCE_QUOTA } from "./keys.ts";
import { isInScopes } from "./scopes.ts";

// Until a namespace has its ResourceQuota, Kubernetes charges nothing there. So what would be charged waits.

/** On a namespace, it has the API server send every create to the webhook. */
const WAITING_LABEL = "espalier/awaits-quota";
const HAS_QUOTA = "espalier/has-quota";
const LABEL_PATH = ["metadata", "labels", WAITING_LABEL];

/** These are how a namespace gets its quota, or is mended. */
const neverWaits = (kind: Kind) => isKind(kind, RESOURCE_QUOTA) || groupOf(kind) === HNC_GROUP;

function kindsChargedBy({ hard }: Quota, { resources }: Cluster): Kind[] {
  return [...hard.keys()].flatMap((key) => kindChargedTo(key, resources) ?? []).filter((kind) => !neverWaits(kind));
}

const chargedKinds = derive((cluster) => [
  ...new Map(
    allQuotas(cluster)
      .flatMap((quota) => kindsChargedBy(quota, cluster))
      .map((kind) => [JSON.stringify(kind), kind]),
  ).values(),
]);

export const waitingRule: Rule = defineRule({
  id: "quotas/waiting",
  description: "What a quota would charge is not made in a namespace until that is counted",
  help: "Rename or delete the ResourceQuota that has the reserved name.",
  match: { kinds: chargedKinds, operations: ["CREATE"] },
  sentOnly: {
    webhook: "awaiting-quota",
    namespaceLabel: WAITING_LABEL,
    hasOwnPath: true,
    condition: `request.resource.resource != 'resourcequotas' && request.resource.group != '${HNC_GROUP}'`,
  },
  validate(context) {
    const { object, cluster, auditing, webhook, deny } = context;
    const { namespace } = object.metadata;
    if (auditing || namespace === undefined || neverWaits(object)) return;
    // Only the webhook's own path says that the namespace waits. A replica that knows no quota there is behind.
    if (webhook === undefined && !cluster.isSynced(QUOTA)) return;
    const quotas = quotasOver(context.namespace);
    if (webhook !== undefined && quotas.length === 0)
      return deny(`${quote(namespace)} waits for a quota that is not known yet; try again shortly`, undefined, 503);
    for (const quota of quotas) {
      const isCharged =
        kindsChargedBy(quota, cluster).some((kind) => isKind(object, kind)) && isInScopes(quota.scopes, object);
      if (!isCharged || isInForce(quota, namespace, cluster)) continue;
      if (isBlocked(quota, namespace, cluster))
        return deny(
          `the quota ${quote(quota.id)} cannot count this, since a user's ResourceQuota has the name ${quote(quota.generatedName)}`,
        );
      return deny(
        `the quota ${quote(quota.id)} is not in force in ${quote(namespace)} yet; try again shortly`,
        undefined,
        503,
      );
    }
  },
});

/** A host that cannot list the quotas, as under the rights of an older installation, goes by the marks above. */
function mayBeUnderQuota(namespace: Namespace): boolean {
  if (namespace.cluster.isSynced(QUOTA)) return quotasOver(namespace).length > 0;
  return namespace.path().some(({ object }) => annotationOf(object, HAS_QUOTA) !== undefined);
}

export const waitingLabelRule: Rule = defineRule({
  id: "quotas/waiting-label",
  description: "A new subnamespace under a quota is marked as waiting, and only the plan takes the mark away",
  match: { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  mutate({ object, oldObject, cluster, trusted, auditing, set }) {
    if (auditing || (oldObject && trusted)) return;
    const named = oldObject ? undefined : subnamespaceParent(object);
    const parent = named === undefined ? undefined : cluster.namespace(named);
    set(LABEL_PATH, parent && mayBeUnderQuota(parent) ? "true" : oldObject?.metadata.labels?.[WAITING_LABEL]);
    set(["metadata", "annotations", HAS_QUOTA], annotationOf(oldObject, HAS_QUOTA));
  },
});

/** An older namespace is marked only if its wait will last. Otherwise its quota comes as soon as the mark would. */
export function planMarks({ cluster, namespace, update }: NamespacePlanContext): void {
  const { name, object } = namespace;
  const quotas = quotasOver(namespace);
  const isMarked = object.metadata.labels?.[WAITING_LABEL] !== undefined;
  const waits = quotas.some((quota) => (isMarked ? !isInForce(quota, name, cluster) : isBlocked(quota, name, cluster)));
  const labelled = waits === isMarked ? object : withValue(object, LABEL_PATH, waits ? "true" : undefined);
  const hasQuota = quotas.some(({ target }) => target.namespace === name);
  update(object, withAnnotation(labelled, HAS_QUOTA, hasQuota ? "true" : undefined), "its marks follow its quotas");
}
