import { defineRule, type KubeObject, NAMESPACE, type Rule } from "@espalier/core";
import { itemsOf } from "@espalier/core/helpers";

// The finalizer `kubernetes` holds a namespace until it is empty. A RoleBinding to `cluster-admin` is enough to drop it,
// and the namespace then vanishes while its pods, bindings and copies stay in force. No one can revoke those, and whoever
// next gets a namespace of that name gets them too.

const NAMESPACE_CONTROLLERS = [
  "system:serviceaccount:kube-system:namespace-controller",
  "system:kube-controller-manager",
];

function waitsForContents(namespace: KubeObject): boolean {
  return itemsOf(namespace.spec?.finalizers).includes("kubernetes");
}

export const finalizeRule: Rule = defineRule({
  id: "hierarchy/finalize",
  description: "A right that was granted inside a namespace does not let it vanish before its contents",
  help: "Delete what is left in the namespace, and it goes by itself.",
  match: { kinds: [NAMESPACE], operations: ["UPDATE"], subresources: ["finalize"] },
  judgesTeardown: true,
  validate({ object, oldObject, subresource, userInfo, can, deny }) {
    if (subresource !== "finalize" || !oldObject || !waitsForContents(oldObject) || waitsForContents(object)) return;
    if (NAMESPACE_CONTROLLERS.includes(userInfo.username ?? "")) return;
    if (can({ verb: "update", group: "", resource: "namespaces", subresource: "finalize" })) return;
    deny(
      'dropping the finalizer "kubernetes" needs update on namespaces/finalize in the whole cluster',
      "/spec/finalizers",
    );
  },
});
