import { deepEqual } from "../json.ts";
import type { KubeObject } from "../object.ts";
import type { RuleContext } from "../rule.ts";

// RBAC lets Kubernetes' garbage collector delete and patch anything, and any user can set it to work by giving an object
// an owner that does not exist. Its writes are therefore judged as those of a user who has no rights.

export const COLLECTOR = "system:serviceaccount:kube-system:generic-garbage-collector";

/** Without `--use-service-account-credentials`, all of Kubernetes' controllers write under this name. */
const CONTROLLER_MANAGER = "system:kube-controller-manager";

export function isByCollector({ userInfo, operation, object, oldObject }: RuleContext): boolean {
  if (userInfo.username === COLLECTOR) return true;
  if (userInfo.username !== CONTROLLER_MANAGER || operation === "CREATE") return false;
  if (operation === "DELETE") return true;
  // The collector updates no other field, so the controllers that share its name keep their rights.
  return ["ownerReferences", "finalizers"].some(
    (field) => !deepEqual(object.metadata[field], oldObject?.metadata[field]),
  );
}

type Owners = NonNullable<KubeObject["metadata"]["ownerReferences"]>;

export function ownersGained({ object, oldObject }: RuleContext): Owners {
  const former = oldObject?.metadata.ownerReferences ?? [];
  const owners = object.metadata.ownerReferences ?? [];
  return owners.filter(({ name, uid }) => !former.some((old) => old.name === name && old.uid === uid));
}
