import type { Store } from "../cluster/store.ts";
import { deepEqual } from "../json.ts";
import { isKind, isTerminating, type KubeObject, NAMESPACE } from "../object.ts";
import type { Context, Write } from "./context.ts";

/** Writes that no rule may refuse, because one refusal would hold a deletion for ever. */
export function isTeardown({ operation, object, oldObject }: Write, store: Store): boolean {
  if (operation === "UPDATE") return oldObject !== undefined && onlyDropsFinalizers(oldObject, object);
  if (operation !== "DELETE") return false;
  const namespace = isKind(object, NAMESPACE) ? object : store.held(NAMESPACE)?.get(object.metadata.namespace ?? "");
  return namespace !== undefined && isTerminating(namespace);
}

/** Without `--use-service-account-credentials`, Kubernetes' namespace controller has the second name. */
const EMPTIERS = ["system:serviceaccount:kube-system:namespace-controller", "system:kube-controller-manager"];

/**
 * Kubernetes deletes a namespace's pods first, so that they do not outlive its NetworkPolicies and quotas. A user whose
 * pod lingers must not get ahead of that, so for them the delete of what a pack keeps is no teardown.
 */
export function hastensTeardown({ operation, object, userInfo, cluster, can }: Context): boolean {
  const { username } = userInfo;
  if (operation !== "DELETE" || !object.metadata.namespace || !cluster.ownerOf(object)) return false;
  const served = cluster.resources.of(object);
  if (!username || EMPTIERS.includes(username) || !served) return false;
  return !can({ verb: "delete", group: served.group, resource: served.resource });
}

function onlyDropsFinalizers(before: KubeObject, after: KubeObject): boolean {
  if (!isTerminating(before)) return false;
  const [had, has] = [finalizersOf(before), finalizersOf(after)];
  return has.length < had.length && has.every((name) => had.includes(name)) && deepEqual(rest(before), rest(after));
}

function finalizersOf(object: KubeObject): readonly unknown[] {
  const ofNamespace = isKind(object, NAMESPACE) ? object.spec?.finalizers : undefined;
  return [...(object.metadata.finalizers ?? []), ...(Array.isArray(ofNamespace) ? ofNamespace : [])];
}

function rest(object: KubeObject): object {
  const { labels, annotations, ownerReferences } = object.metadata;
  const spec = isKind(object, NAMESPACE) ? undefined : object.spec;
  return { ...object, spec, metadata: { labels, annotations, ownerReferences } };
}
