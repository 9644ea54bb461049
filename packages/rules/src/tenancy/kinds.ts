import type { Kind, Resource } from "@espalier/core";
import { kindOf } from "@espalier/core/helpers";

export const SERVICE: Kind = { apiVersion: "v1", kind: "Service" };
export const INGRESS_KIND: Kind = { apiVersion: "networking.k8s.io/v1", kind: "Ingress" };

const GATEWAY_API = { group: "gateway.networking.k8s.io", version: "v1" };

/** The custom resources that constraints judge or read. A cluster need not serve them. */
export const OPTIONAL_RESOURCES: readonly Resource[] = [
  { ...GATEWAY_API, kind: "GatewayClass", resource: "gatewayclasses", namespaced: false },
  ...["Gateway", "ListenerSet", "HTTPRoute", "TLSRoute", "GRPCRoute"].map((kind) => ({
    ...GATEWAY_API,
    kind,
    resource: `${kind.toLowerCase()}s`,
    namespaced: true,
  })),
  { group: "route.openshift.io", version: "v1", kind: "Route", resource: "routes", namespaced: true },
];

export function optionalKind(name: string): Kind {
  return kindOf(OPTIONAL_RESOURCES.find(({ kind }) => kind === name) as Resource);
}
