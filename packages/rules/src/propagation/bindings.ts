import { type Cluster, isKind, type KubeObject, type Namespace, valueAt } from "@espalier/core";
import { textOf } from "@espalier/core/helpers";
import { isCopy, originOf } from "../hnc.ts";
import { configurationOf } from "./configuration.ts";
import { ROLE, ROLE_BINDING } from "./kinds.ts";
import { sourcesReaching } from "./reach.ts";
import { type Source, sourcesOf } from "./sources.ts";

// A binding names its Role, and the API server checked its maker against the Role of that name in their own
// namespace. In a descendant the name may mean a stronger Role, which the controller's rights would then hand over.

/** The name of the Role that this binds. Nothing for a binding of a ClusterRole, or for any other object. */
export function boundRole(object: KubeObject): string | undefined {
  const bindsRole = isKind(object, ROLE_BINDING) && valueAt(object, ["roleRef", "kind"]) === "Role";
  return bindsRole ? textOf(valueAt(object, ["roleRef", "name"])) : undefined;
}

/** The namespace whose Role the name will mean here, once the plan has settled. */
function roleSourceAt(namespace: Namespace, name: string, cluster: Cluster): string | undefined {
  if (sourcesOf(cluster, ROLE).get(name, namespace.name)) return namespace.name;
  const policy = configurationOf(cluster).activePolicy(ROLE);
  return policy && sourcesReaching(cluster, policy, namespace, name).at(-1)?.namespace;
}

/** The namespace of the other Role that a copy of this binding would bind, now or once the plan has settled. */
export function foreignRoleFor(binding: Source, destination: Namespace, cluster: Cluster): string | undefined {
  const name = boundRole(binding.object);
  const home = name === undefined ? undefined : destination.path().find((at) => at.name === binding.namespace);
  if (name === undefined || !home) return undefined;
  const meant = roleSourceAt(home, name, cluster);
  const held = cluster.get(ROLE, name, destination.name);
  const sources = [roleSourceAt(destination, name, cluster), held && isCopy(held) ? originOf(held) : undefined];
  return sources.find((source) => source !== undefined && source !== meant);
}

/** Whether a copy of this Role must wait, because a copied binding that means another Role is still there. */
export function awaitsRemovalOfBinding(role: Source, destination: Namespace, cluster: Cluster): boolean {
  if (!isKind(role.object, ROLE)) return false;
  for (const binding of cluster.objects(ROLE_BINDING).inNamespace(destination.name).values()) {
    if (!isCopy(binding) || boundRole(binding) !== role.name) continue;
    const home = destination.path().find(({ name }) => name === originOf(binding));
    if (!home || roleSourceAt(home, role.name, cluster) !== role.namespace) return true;
  }
  return false;
}
