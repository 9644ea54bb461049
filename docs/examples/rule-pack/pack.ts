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

/** Tells the workloads of each namespace under prod where in the tree they run. */
function planPlace({ namespace, keep }: NamespacePlanContext): void {
  if (!namespace.isWithin("prod")) return;
  const names = namespace.path().map(({ name }) => name);
  keep({ ...CONFIG_MAP, metadata: { name: "acme-place" }, data: { path: names.join("/") } });
}

export const acme: Pack = definePack({
  name: "acme",
  rules: [ownerLabel, noTokenByDefault],
  owns: [CONFIG_MAP],
  plan: planPlace,
});
