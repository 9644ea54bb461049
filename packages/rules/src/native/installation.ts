import type { Engine, Fields, Permission, StringMap } from "@espalier/core";
import type { Webhook } from "../hosting/webhook-rules.ts";
import { FORMAT, HANDOVER, INSTALLED } from "./keys.ts";
import { nativePolicies } from "./policies.ts";
import { nativeWebhooksOf } from "./webhooks.ts";

/** What an installation needs so that the API server can judge without the host. */
export interface NativeInstallation {
  /** For the host's namespace. They have the plan compile. */
  readonly namespaceLabels: StringMap;
  /** Beside those of `requiredPermissions`. */
  readonly permissions: readonly Permission[];
  /** The policies, their bindings, and the binding of the Role that the plan makes once it has handed over. */
  readonly objects: readonly Fields[];
  /** Instead of those of `webhooksOf`. */
  readonly webhooks: readonly Webhook[];
}

const RBAC = "rbac.authorization.k8s.io";

const PERMISSIONS: readonly Permission[] = [
  {
    apiGroups: ["admissionregistration.k8s.io"],
    resources: ["validatingadmissionpolicies", "validatingadmissionpolicybindings"],
    verbs: ["list", "watch"],
    reason: "see that the policies are there before relying on them",
  },
];

/** Nothing if the engine lacks the standard packs that compile and that keep Roles. */
export function nativeInstallation(engine: Engine, hostNamespace: string): NativeInstallation | undefined {
  const hasPack = (wanted: string) => engine.packs.some(({ name }) => name === wanted);
  if (!["native", "propagation", "tenancy"].every(hasPack)) return undefined;
  const exempt = [...new Set([...engine.exemptNamespaces, hostNamespace])];
  const handover = {
    apiVersion: `${RBAC}/v1`,
    kind: "RoleBinding",
    metadata: { name: HANDOVER, namespace: hostNamespace },
    roleRef: { apiGroup: RBAC, kind: "Role", name: HANDOVER },
    // No such account exists. The webhooks only ask what it may do.
    subjects: [{ kind: "ServiceAccount", name: HANDOVER, namespace: hostNamespace }],
  };
  return {
    namespaceLabels: { [INSTALLED]: FORMAT },
    permissions: PERMISSIONS,
    objects: [handover, ...nativePolicies(engine.cluster.resources, hostNamespace, exempt)],
    webhooks: nativeWebhooksOf(engine, hostNamespace),
  };
}
