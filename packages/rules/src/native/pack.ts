import {
  definePack,
  defineRule,
  ifKnown,
  type KubeObject,
  NAMESPACE,
  type NamespacePlanContext,
  type Pack,
  type StringMap,
  withValue,
} from "@espalier/core";
import { deepEqual } from "@espalier/core/helpers";
import { standingOf } from "../hierarchy/standing.ts";
import { ROLE } from "../propagation/kinds.ts";
import { NAMESPACE_SUBRESOURCES } from "../refusals.ts";
import { compile } from "./compile.ts";
import { isFoundInstalled, isHandedOver, isInstalled, planHandover } from "./handover.ts";
import { ALONE, BINDING, IN_A_TREE, INSTALLED, NATIVE, POLICY, PREFIX } from "./keys.ts";

const FIELDS = ["labels", "annotations"] as const;
type Field = (typeof FIELDS)[number];

const isCompiled = (key: string) => key.startsWith(PREFIX);

function keysIn(object: KubeObject | undefined, field: Field): string[] {
  return Object.keys(object?.metadata[field] ?? {});
}

/** The object with just these compiled keys in one field. */
function withCompiled(object: KubeObject, field: Field, wanted: StringMap): KubeObject {
  const stored = object.metadata[field] ?? {};
  const others = Object.entries(stored).filter(([key]) => !isCompiled(key));
  const all = { ...Object.fromEntries(others), ...wanted };
  if (deepEqual(all, stored)) return object;
  return withValue(object, ["metadata", field], Object.keys(all).length > 0 ? all : undefined);
}

const keysRule = defineRule({
  id: "native/keys",
  description: "A namespace's compiled keys are put right on every write, so that no one can drop or forge them",
  match: { kinds: [NAMESPACE], subresources: NAMESPACE_SUBRESOURCES },
  mutate({ object, oldObject, trusted, auditing, set }) {
    if (trusted || auditing) return;
    for (const field of FIELDS) {
      const ours = [...keysIn(object, field), ...keysIn(oldObject, field)].filter(isCompiled);
      for (const key of ours) set(["metadata", field, key], oldObject?.metadata[field]?.[key]);
    }
    // The webhooks are never sent the host's namespace, which alone should have this label.
    if (object.metadata.labels?.[INSTALLED] !== undefined) set(["metadata", "labels", INSTALLED], undefined);
  },
});

function isAlone({ cluster, namespace, unproven }: NamespacePlanContext): boolean {
  // Being wrong about the children for a moment only turns a clash into a condition.
  const hasChildren = unproven(() => cluster.childrenOf(namespace.name).size > 0) ?? true;
  return !hasChildren && !namespace.parent && !standingOf(namespace).halt;
}

function plan(context: NamespacePlanContext): void {
  const { cluster, namespace, levelOf, update } = context;
  const { name, object } = namespace;
  if (name === "kube-system" || !isFoundInstalled(context)) {
    // An unproven search may have missed the installation. So before keys are removed, `isInstalled` searches with proof.
    if (!keysIn(object, "labels").some(isCompiled) || (name !== "kube-system" && isInstalled(cluster))) return;
    update(
      object,
      withCompiled(withCompiled(object, "labels", {}), "annotations", {}),
      "no policy reads its compiled keys",
    );
    return;
  }
  const { labels, annotations, obstacles } = compile(namespace, levelOf);
  const withKeys = (native?: string) =>
    withCompiled(withCompiled(object, "annotations", annotations), "labels", {
      ...labels,
      ...(native && { [NATIVE]: native }),
    });
  // The policy and the webhook each look the namespace up for themselves. If the data and the label came in one write,
  // a request could pass the policy before it and the webhook after it.
  const isLabelled = object.metadata.labels?.[NATIVE] !== undefined;
  const isReady = obstacles.length === 0 && (isLabelled || withKeys() === object);
  const isNative = isReady && (ifKnown(() => isHandedOver(cluster)) ?? isLabelled);
  const place = isNative && isAlone(context) ? ALONE : IN_A_TREE;
  // Once the label is there, an outage would enforce whatever data is there too.
  const details = { isUrgent: isLabelled };
  update(object, withKeys(isNative ? place : undefined), "its compiled keys follow its tenants", details);
}

const WATCHED = [POLICY, BINDING, ROLE];
const NONE: typeof WATCHED = [];

/** Compiles each namespace's restrictions for the API server's own policies, where those are installed. */
export const nativePack: Pack = definePack({
  name: "native",
  watches: (cluster) => (isInstalled(cluster) ? WATCHED : NONE),
  rules: [keysRule],
  plansExcluded: true,
  plan,
  planCluster: planHandover,
});
