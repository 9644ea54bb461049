import { type Cluster, isKind, type Kind, type KubeObject } from "@espalier/core";
import { ENDPOINT_SLICE, ENDPOINTS } from "../endpoints/restricted.ts";
import { isCopy } from "../hnc.ts";

// Kubernetes gives a Service's labels to the Endpoints and EndpointSlices that it makes for it. For a copied Service
// that includes the label of a copy, but those objects are their controllers' and not the plan's.

const SERVICE: Kind = { apiVersion: "v1", kind: "Service" };

const SLICE_CONTROLLERS = ["endpointslice-controller.k8s.io", "endpointslicemirroring-controller.k8s.io"];

/** Whether it says that one of Kubernetes' own controllers keeps it. */
export function isSignedByController(object: KubeObject): boolean {
  const labels = object.metadata.labels ?? {};
  if (isKind(object, ENDPOINTS)) return labels["endpoints.kubernetes.io/managed-by"] === "endpoint-controller";
  return (
    isKind(object, ENDPOINT_SLICE) && SLICE_CONTROLLERS.includes(labels["endpointslice.kubernetes.io/managed-by"] ?? "")
  );
}

export function isGenerated(object: KubeObject, cluster: Cluster): boolean {
  if (isSignedByController(object)) return true;
  if (!isKind(object, ENDPOINTS) || !cluster.isWatched(SERVICE)) return false;
  // Before Kubernetes 1.33, Endpoints are not signed.
  const service = cluster.get(SERVICE, object.metadata.name, object.metadata.namespace);
  return service !== undefined && isCopy(service) && Object.keys(service.spec?.selector ?? {}).length > 0;
}
