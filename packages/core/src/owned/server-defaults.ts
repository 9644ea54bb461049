import { isFields, itemsOf, withValue } from "../json.ts";
import { isKind, type Kind, type KubeObject } from "../object.ts";
import { textOf, toBase64 } from "../text.ts";

// What the API server fills in or rewrites as it takes an object in.

const RBAC = "rbac.authorization.k8s.io";

function secretDefaults(written: KubeObject): KubeObject {
  if (written.type && written.stringData === undefined) return written;
  const { stringData, ...secret } = written;
  const encode = ([key, text]: [string, unknown]) => [key, toBase64(textOf(text))];
  const folded = isFields(stringData) && {
    data: { ...(isFields(secret.data) && secret.data), ...Object.fromEntries(Object.entries(stringData).map(encode)) },
  };
  return { ...secret, ...folded, type: secret.type || "Opaque" };
}

function bindingDefaults(binding: KubeObject): KubeObject {
  const inGroup = (reference: unknown) =>
    isFields(reference) && !reference.apiGroup && reference.kind !== "ServiceAccount"
      ? { ...reference, apiGroup: RBAC }
      : reference;
  const { roleRef, subjects } = binding;
  return {
    ...binding,
    roleRef: inGroup(roleRef),
    ...(Array.isArray(subjects) && { subjects: itemsOf(subjects).map(inGroup) }),
  };
}

const DEFAULTS = new Map<string, [apiVersion: string, apply: (object: KubeObject) => KubeObject]>([
  ["Secret", ["v1", secretDefaults]],
  ["RoleBinding", [`${RBAC}/v1`, bindingDefaults]],
  ["ClusterRoleBinding", [`${RBAC}/v1`, bindingDefaults]],
  [
    "Namespace",
    ["v1", (object) => withValue(object, ["metadata", "labels", "kubernetes.io/metadata.name"], object.metadata.name)],
  ],
]);

export function withServerDefaults(object: KubeObject): KubeObject {
  const row = DEFAULTS.get(object.kind);
  return row?.[0] === object.apiVersion ? row[1](object) : object;
}

const NETWORK_POLICY: Kind = { apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" };

/** A NetworkPolicy with the fields that it means without saying. Any other object as it is. */
export function withImpliedFields(policy: KubeObject): KubeObject {
  if (!isKind(policy, NETWORK_POLICY)) return policy;
  const rulesOf = (direction: string) => {
    const rules = itemsOf(policy.spec?.[direction]).map(withProtocols);
    return rules.length > 0 ? rules : undefined;
  };
  const [ingress, egress] = [rulesOf("ingress"), rulesOf("egress")];
  const implied = { podSelector: {}, policyTypes: egress ? ["Ingress", "Egress"] : ["Ingress"] };
  return { ...policy, spec: { ...implied, ...policy.spec, ingress, egress } };
}

function withProtocols(rule: unknown): unknown {
  if (!isFields(rule) || !Array.isArray(rule.ports)) return rule;
  return { ...rule, ports: rule.ports.map((port) => ({ protocol: "TCP", ...port })) };
}
