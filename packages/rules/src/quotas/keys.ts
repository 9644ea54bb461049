import type { Kind, Resources } from "@espalier/core";
import { kindOf } from "@espalier/core/helpers";

// The keys of a quota's `hard`, as Kubernetes 1.34 knows them.

export const POD: Kind = { apiVersion: "v1", kind: "Pod" };
export const CLAIM: Kind = { apiVersion: "v1", kind: "PersistentVolumeClaim" };
export const SERVICE: Kind = { apiVersion: "v1", kind: "Service" };
export const DEVICE_CLAIM: Kind = { apiVersion: "resource.k8s.io/v1", kind: "ResourceClaim" };
export const RESOURCE_QUOTA: Kind = { apiVersion: "v1", kind: "ResourceQuota" };

export const BY_STORAGE_CLASS = ".storageclass.storage.k8s.io/";
export const BY_DEVICE_CLASS = ".deviceclass.resource.k8s.io/devices";

/** The resources that may be counted by their bare names. */
export const BARE_COUNTS: readonly string[] = [
  "pods",
  "services",
  "secrets",
  "configmaps",
  "persistentvolumeclaims",
  "replicationcontrollers",
  "resourcequotas",
];

/** The keys that each container must then state. */
export const MUST_BE_STATED = /^((requests|limits)\.)?(cpu|memory)$/;
const OF_A_POD = /^((requests|limits)\.)?(cpu|memory|ephemeral-storage)$|^(requests\.)?hugepages-[^/]+$/;
const EXTENDED_REQUEST = /^requests\.(?!([^/]*\.)?kubernetes\.io\/)[^/]+\/[^/]+$/;
const OF_A_SERVICE = ["services.nodeports", "services.loadbalancers"];

/** Without a `/`, a key must be one of Kubernetes' own. */
export function isStandardKey(key: string): boolean {
  return BARE_COUNTS.includes(key) || OF_A_SERVICE.includes(key) || key === "requests.storage" || OF_A_POD.test(key);
}

export function takesWholeNumbers(key: string): boolean {
  const isExtended = key.includes("/") && !key.startsWith("requests.") && !key.includes("kubernetes.io/");
  return BARE_COUNTS.includes(key) || OF_A_SERVICE.includes(key) || isExtended;
}

/** The kind whose objects are charged to a key. Kubernetes accepts many keys that have none, and so limit nothing. */
export function kindChargedTo(key: string, resources: Resources): Kind | undefined {
  if (OF_A_POD.test(key) || EXTENDED_REQUEST.test(key)) return POD;
  if (OF_A_SERVICE.includes(key)) return SERVICE;
  if (key.endsWith(BY_DEVICE_CLASS)) return DEVICE_CLAIM;
  if (
    key === "requests.storage" ||
    ["requests.storage", "persistentvolumeclaims"].some((end) => key.endsWith(BY_STORAGE_CLASS + end))
  )
    return CLAIM;
  const counted = BARE_COUNTS.includes(key) ? key : /^count\/(.+)$/.exec(key)?.[1];
  const [name = "", ...groups] = counted?.split(".") ?? [];
  const group = groups.join(".");
  const resource = resources.named(name, group);
  return resource?.namespaced && resource.resource === name && resource.group === group ? kindOf(resource) : undefined;
}
