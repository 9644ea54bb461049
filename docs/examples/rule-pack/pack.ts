import { definePack, defineRule, type KubeObject, type NamespacePlanContext, type Pack } from "espalier";

const ownerLabel = defineRule({
  id: "acme/owner-label",
  description: "Deployments under prod name an owner",
  help: "Add the label owner, with the name of your team.",
  match: { kinds: ["Deployment"], operations: ["CREATE", "UPDATE"] },
  validate({ object, oldObject, namespace, deny }) {
    // An old Deployment without an owner can still be scaled down or repaired.
    if (oldObject && !oldObject.metadata.labels?.owner) return;
    if (namespace.isWithin("prod") && !object.metadata.labels?.owner) deny("add an owner label", "/metadata/labels");
  },
});

interface Pod extends KubeObject {
  readonly spec: { readonly automountServiceAccountToken?: boolean };
}

const noTokenByDefault = defineRule<Pod>({
  id: "acme/no-token-by-default",
  description: "Pods under prod get a service account token only if they ask for one",
  match: { kinds: ["Pod"], operations: ["CREATE"] },
  mutate({ object, namespace, set }) {
    if (namespace.isWithin("prod") && object.spec.automountServiceAccountToken === undefined) {
      set("/spec/automountServiceAccountToken", false);
    }
  },
});

const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
const NAME = "acme-place";
const MANAGED_BY = "app.kubernetes.io/managed-by";

/** Tells the workloads of each namespace under prod where in the tree they run. */
function planPlace({ cluster, namespace, create, update, remove, report }: NamespacePlanContext): void {
  const stored = cluster.get(CONFIG_MAP, NAME, namespace.name);
  const data = {
    path: namespace
      .path()
      .map(({ name }) => name)
      .join("/"),
  };
  const isWanted = namespace.isWithin("prod") && !namespace.object.metadata.deletionTimestamp;

  if (!stored) {
    // Each namespace has its own, so this must not propagate even where ConfigMaps do.
    const annotations = { "propagate.hnc.x-k8s.io/none": "true" };
    const metadata = { name: NAME, namespace: namespace.name, labels: { [MANAGED_BY]: "acme" }, annotations };
    if (isWanted) create({ ...CONFIG_MAP, metadata, data }, "it lies under prod");
  } else if (stored.metadata.labels?.[MANAGED_BY] !== "acme") {
    const target = { ...CONFIG_MAP, namespace: namespace.name, name: NAME };
    if (isWanted)
      report({ target, reason: "NameTaken", message: `the ConfigMap ${NAME} is a user's, and is left alone` });
  } else if (isWanted) update(stored, { ...stored, data }, "the namespace moved");
  else remove(stored, "it no longer lies under prod");
}

export const acme: Pack = definePack({
  name: "acme",
  rules: [ownerLabel, noTokenByDefault],
  watches: [CONFIG_MAP],
  plan: planPlace,
  permissions: () => [
    { apiGroups: [""], resources: ["configmaps"], verbs: ["create", "patch", "delete"], reason: `keep ${NAME}` },
  ],
});
