import type { Resource } from "./resources.ts";

/** What kube-apiserver 1.34 serves by default. */
const KINDS: Record<string, { namespaced?: string[]; cluster?: string[] }> = {
  v1: {
    namespaced: [
      "Binding",
      "ConfigMap",
      "Endpoints",
      "Event",
      "LimitRange",
      "PersistentVolumeClaim",
      "Pod",
      "PodTemplate",
      "ReplicationController",
      "ResourceQuota",
      "Secret",
      "ServiceAccount",
      "Service",
    ],
    cluster: ["ComponentStatus", "Namespace", "Node", "PersistentVolume"],
  },
  "admissionregistration.k8s.io/v1": {
    cluster: [
      "MutatingWebhookConfiguration",
      "ValidatingAdmissionPolicy",
      "ValidatingAdmissionPolicyBinding",
      "ValidatingWebhookConfiguration",
    ],
  },
  "apiextensions.k8s.io/v1": { cluster: ["CustomResourceDefinition"] },
  "apiregistration.k8s.io/v1": { cluster: ["APIService"] },
  "apps/v1": { namespaced: ["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"] },
  "authentication.k8s.io/v1": { cluster: ["SelfSubjectReview", "TokenReview"] },
  "authorization.k8s.io/v1": {
    namespaced: ["LocalSubjectAccessReview"],
    cluster: ["SelfSubjectAccessReview", "SelfSubjectRulesReview", "SubjectAccessReview"],
  },
  "autoscaling/v2": { namespaced: ["HorizontalPodAutoscaler"] },
  "batch/v1": { namespaced: ["CronJob", "Job"] },
  "certificates.k8s.io/v1": { cluster: ["CertificateSigningRequest"] },
  "coordination.k8s.io/v1": { namespaced: ["Lease"] },
  "discovery.k8s.io/v1": { namespaced: ["EndpointSlice"] },
  "events.k8s.io/v1": { namespaced: ["Event"] },
  "flowcontrol.apiserver.k8s.io/v1": { cluster: ["FlowSchema", "PriorityLevelConfiguration"] },
  "networking.k8s.io/v1": {
    namespaced: ["Ingress", "NetworkPolicy"],
    cluster: ["IngressClass", "IPAddress", "ServiceCIDR"],
  },
  "node.k8s.io/v1": { cluster: ["RuntimeClass"] },
  "policy/v1": { namespaced: ["PodDisruptionBudget"] },
  "rbac.authorization.k8s.io/v1": {
    namespaced: ["RoleBinding", "Role"],
    cluster: ["ClusterRoleBinding", "ClusterRole"],
  },
  "resource.k8s.io/v1": {
    namespaced: ["ResourceClaim", "ResourceClaimTemplate"],
    cluster: ["DeviceClass", "ResourceSlice"],
  },
  "scheduling.k8s.io/v1": { cluster: ["PriorityClass"] },
  "storage.k8s.io/v1": {
    namespaced: ["CSIStorageCapacity"],
    cluster: ["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment", "VolumeAttributesClass"],
  },
};

function pluralOf(kind: string): string {
  const singular = kind.toLowerCase();
  if (singular === "endpoints") return singular;
  return singular.endsWith("y") ? `${singular.slice(0, -1)}ies` : `${singular}${singular.endsWith("s") ? "es" : "s"}`;
}

export const BUILT_IN_RESOURCES: readonly Resource[] = Object.entries(KINDS).flatMap(
  ([apiVersion, { namespaced = [], cluster = [] }]) => {
    const [version = "", group = ""] = apiVersion.split("/").reverse();
    return [...namespaced, ...cluster].map((kind) => ({
      group,
      version,
      kind,
      resource: pluralOf(kind),
      namespaced: namespaced.includes(kind),
    }));
  },
);
