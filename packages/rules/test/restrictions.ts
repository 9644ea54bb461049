import { namespace, object, pod, tenant } from "espalier/testkit";

const GATEWAY_API = "gateway.networking.k8s.io/v1";

export const service = (spec, extras = {}) => object("v1", "Service", "leaf/a", { spec, ...extras });
export const ingress = (ref, host, path = "/") =>
  object("networking.k8s.io/v1", "Ingress", ref, { spec: { rules: [{ host, http: { paths: [{ path }] } }] } });
export const running = (image, more = {}, spec = {}) =>
  pod("leaf/a", { containers: [{ name: "app", image, ...more }], ...spec });
export const enforcing = (action, enforce) => ({ rules: [{ enforce: { action, ...enforce } }] });

const gateway = (gatewayClassName) => object(GATEWAY_API, "Gateway", "leaf/a", { spec: { gatewayClassName } });
const claimTemplate = (deviceClassName) =>
  object("resource.k8s.io/v1", "ResourceClaimTemplate", "leaf/a", {
    spec: { spec: { devices: { requests: [{ exactly: { deviceClassName } }] } } },
  });
const route = (host) => object(GATEWAY_API, "GRPCRoute", "leaf/a", { spec: { hostnames: [host] } });
const balancer = (range) => service({ type: "LoadBalancer", loadBalancerSourceRanges: [range] });
const named = (name, extras = {}) => namespace(name, { tenant: "oil", ...extras });

/**
 * By rule: what the Tenant `oil` says, an object that passes and one that does not, and the refusal word for word.
 * `broken` is the same restriction with a fault, and where that is. All of it is model-labelled.
 */
export const RESTRICTIONS = {
  "tenancy/gateway-class": {
    spec: { gatewayOptions: { allowedClasses: { allowed: ["inner"] } } },
    good: gateway("inner"),
    bad: gateway("edge"),
    message: 'gateway class "edge" is not allowed for tenant "oil"; allowed: "inner"',
    broken: [{ gatewayOptions: "inner" }, "/spec/gatewayOptions"],
  },
  "tenancy/device-class": {
    spec: { deviceClasses: { allowedRegex: "^small" } },
    good: claimTemplate("small-gpu"),
    bad: claimTemplate("large"),
    message: 'device class "large" is not allowed for tenant "oil"; allowed: names that match "^small"',
    broken: [{ deviceClasses: { allowedRegex: "(" } }, "/spec/deviceClasses/allowedRegex"],
  },
  "tenancy/pull-policy": {
    spec: { imagePullPolicies: ["Always"] },
    good: running("a.test:5000/app"),
    bad: running("a.test/app@sha256:00"),
    message: 'pull policy "IfNotPresent" is not allowed for tenant "oil"; allowed: "Always"',
    broken: [{ imagePullPolicies: ["always"] }, "/spec/imagePullPolicies/0"],
  },
  "tenancy/service-type": {
    spec: { serviceOptions: { allowedServices: { nodePort: false, externalName: false } } },
    good: service({}),
    bad: service({ type: "NodePort" }),
    message: 'Service type "NodePort" is not allowed for tenant "oil"; allowed: "ClusterIP", "LoadBalancer"',
    broken: [
      { serviceOptions: { allowedServices: { nodePort: "false" } } },
      "/spec/serviceOptions/allowedServices/nodePort",
    ],
  },
  "tenancy/external-ip": {
    spec: { serviceOptions: { externalIPs: { allowed: ["192.0.2.0/28"] } } },
    good: service({ externalIPs: ["192.0.2.1"] }),
    bad: service({ externalIPs: ["2001:db8::1"] }),
    message: 'external IP "2001:db8::1" is not allowed for tenant "oil"; allowed: 192.0.2.0/28',
    broken: [
      { serviceOptions: { externalIPs: { allowed: ["2001:db8::/200"] } } },
      "/spec/serviceOptions/externalIPs/allowed/0",
    ],
  },
  "tenancy/service-label": {
    spec: {
      serviceOptions: {
        forbiddenLabels: { deniedRegex: "[.]" },
        additionalMetadata: { labels: { "a.test/zone": "x" } },
      },
    },
    good: service({}, { labels: { "a.test/zone": "x", "projectcapsule.dev/tenant": "oil" } }),
    bad: service({}, { labels: { "a.test/zone": "y" } }),
    message: 'Service label "a.test/zone" is not allowed for tenant "oil"; denied: keys that match "[.]"',
    broken: [
      { serviceOptions: { forbiddenLabels: { deniedRegex: "[." } } },
      "/spec/serviceOptions/forbiddenLabels/deniedRegex",
    ],
  },
  "tenancy/service-annotation": {
    spec: { serviceOptions: { forbiddenAnnotations: { denied: ["public"] } } },
    good: service({}, { labels: { public: "x" } }),
    bad: service({}, { annotations: { public: "x" } }),
    message: 'Service annotation "public" is not allowed for tenant "oil"; denied: "public"',
    broken: [
      { serviceOptions: { forbiddenAnnotations: { denied: "public" } } },
      "/spec/serviceOptions/forbiddenAnnotations/denied",
    ],
  },
  "tenancy/hostname": {
    spec: { ingressOptions: { allowedHostnames: { allowed: ["a.test"] } } },
    good: ingress("leaf/a", "a.test"),
    bad: ingress("leaf/a", undefined),
    message: 'this names no hostname, and tenant "oil" needs one; allowed: "a.test"',
    broken: [{ ingressOptions: { allowedHostnames: ["a.test"] } }, "/spec/ingressOptions/allowedHostnames"],
  },
  "tenancy/wildcard-hostname": {
    spec: { ingressOptions: { allowedHostnames: { allowedRegex: "test$" } } },
    good: ingress("leaf/a", "a.test"),
    bad: ingress("leaf/a", "*.test"),
    message:
      'wildcard hostname "*.test" is not allowed for tenant "oil"; denied: every wildcard hostname, unless allowWildcardHostnames is true',
    broken: [{ ingressOptions: { allowWildcardHostnames: "true" } }, "/spec/ingressOptions/allowWildcardHostnames"],
  },
  "tenancy/rules-image": {
    spec: enforcing("allow", { workloads: { registries: [{ exp: "^a.test/", policy: ["Always"] }, { exp: "test" }] } }),
    good: running("b.test/app:1"),
    bad: running("a.test/app:1"),
    message:
      'image "a.test/app:1" is not allowed for tenant "oil"; its pull policy is IfNotPresent, and must be Always',
    broken: [
      enforcing("allow", { workloads: { registries: [{ exp: "(", negate: true }] } }),
      "/spec/rules/0/enforce/workloads/registries/0/exp",
    ],
  },
  "tenancy/rules-qos-class": {
    spec: enforcing("allow", { workloads: { qosClasses: ["Guaranteed"] } }),
    good: running("a", { resources: { requests: { cpu: "0.5" }, limits: { cpu: "500m", memory: "1Gi" } } }),
    bad: running("a", { resources: { requests: { memory: "1G" }, limits: { cpu: 1, memory: "1Gi" } } }),
    message: 'QoS class "Burstable" is not allowed for tenant "oil"; allowed: "Guaranteed"',
    broken: [
      enforcing("deny", { workloads: { qosClasses: ["burstable"] } }),
      "/spec/rules/0/enforce/workloads/qosClasses/0",
    ],
  },
  "tenancy/rules-scheduler": {
    spec: enforcing("deny", { workloads: { schedulers: [{ exact: ["default-scheduler"] }] } }),
    good: running("a", {}, { schedulerName: "packer" }),
    bad: running("a"),
    message: 'scheduler "default-scheduler" is not allowed for tenant "oil"; denied: "default-scheduler"',
    broken: [
      enforcing("permit", { workloads: { schedulers: [{ exact: ["default-scheduler"] }] } }),
      "/spec/rules/0/enforce/action",
    ],
  },
  "tenancy/rules-service-type": {
    spec: enforcing(undefined, { services: { types: ["ClusterIP"] } }),
    good: service({ type: "NodePort" }),
    bad: service({}),
    message: 'Service type "ClusterIP" is not allowed for tenant "oil"; denied: "ClusterIP"',
    broken: [{ rules: { enforce: {} } }, "/spec/rules"],
  },
  "tenancy/rules-load-balancer": {
    spec: enforcing("allow", { services: { loadBalancers: { cidrs: ["10.1.0.0/16"] } } }),
    good: balancer("10.1.2.0/24"),
    bad: balancer("10.1.0.0/8"),
    message: 'load balancer address "10.1.0.0/8" is not allowed for tenant "oil"; allowed: 10.1.0.0/16',
    broken: [
      enforcing("allow", { services: { loadBalancers: ["10.0.0.0/8"] } }),
      "/spec/rules/0/enforce/services/loadBalancers",
    ],
  },
  "tenancy/rules-node-port": {
    spec: enforcing("allow", { services: { nodePorts: { ports: [{ from: 30100, to: 30199 }] } } }),
    good: service({ type: "LoadBalancer", allocateLoadBalancerNodePorts: false, ports: [{ port: 80 }] }),
    bad: service({ type: "NodePort", ports: [{ nodePort: 30100 }, { port: 80 }] }),
    message: 'this names no node port, and tenant "oil" needs one; allowed: 30100 to 30199',
    broken: [
      enforcing("allow", { services: { nodePorts: { ports: [{ from: 2, to: 1 }] } } }),
      "/spec/rules/0/enforce/services/nodePorts/ports/0",
    ],
  },
  "tenancy/rules-external-name": {
    spec: enforcing("deny", { services: { externalNames: { hostnames: [{ exp: "partner", negate: true }] } } }),
    good: service({ type: "ExternalName", externalName: "db.partner.test" }),
    bad: service({ type: "ExternalName", externalName: "bank.test" }),
    message: 'external name "bank.test" is not allowed for tenant "oil"; denied: all but what matches "partner"',
    broken: [
      enforcing("deny", { services: { externalNames: { hostnames: [{}] } } }),
      "/spec/rules/0/enforce/services/externalNames/hostnames/0",
    ],
  },
  "tenancy/rules-hostname": {
    spec: enforcing("allow", { ingress: { types: ["GRPCRoute"], hostnames: [{ exact: ["a.test"] }] } }),
    good: ingress("leaf/a", "bank.test"),
    bad: route("bank.test"),
    message: 'hostname "bank.test" is not allowed for tenant "oil"; allowed: "a.test"',
    broken: [
      enforcing("allow", { ingress: { hostnames: [{ exact: ["bank.test"] }] } }),
      "/spec/rules/0/enforce/ingress/types",
    ],
  },
  "tenancy/namespace-quota": {
    spec: { namespaceOptions: { quota: 2 } },
    good: namespace("free"),
    bad: named("third"),
    message: 'with "third", tenant "oil" would have 3 namespaces, and its quota is 2',
    broken: [{ namespaceOptions: { quota: 0 } }, "/spec/namespaceOptions/quota"],
  },
  "tenancy/namespace-prefix": {
    spec: { forceTenantPrefix: true },
    good: named("oil-well"),
    bad: named("oilwell"),
    message: 'namespace "oilwell" is not allowed for tenant "oil"; its name must start with "oil-"',
    broken: [{ forceTenantPrefix: "no" }, "/spec/forceTenantPrefix"],
  },
  "tenancy/required-metadata": {
    spec: { namespaceOptions: { requiredMetadata: { labels: { stage: "^live$" } } } },
    good: named("a", { labels: { stage: "live" } }),
    bad: named("a", { labels: { stage: "lively" } }),
    message: 'tenant "oil" requires the label "stage", matching "^live$", and namespace "a" has "lively"',
    broken: [
      { namespaceOptions: { requiredMetadata: { labels: { stage: "(" } } } },
      "/spec/namespaceOptions/requiredMetadata/labels/stage",
    ],
  },
  "tenancy/hostname-collision": {
    spec: { ingressOptions: { hostnameCollisionScope: "Tenant" } },
    good: ingress("leaf/a", "taken.test", "/other"),
    bad: ingress("leaf/a", "taken.test"),
    message:
      '"taken.test/" is also used by Ingress top/first, and for tenant "oil" a host and path may be used once in the tenant',
    broken: [{ ingressOptions: { hostnameCollisionScope: "tenant" } }, "/spec/ingressOptions/hostnameCollisionScope"],
  },
  "tenancy/prevent-deletion": {
    spec: { preventDeletion: true },
    operation: "DELETE",
    good: tenant("gas", { preventDeletion: false }),
    bad: tenant("oil", { preventDeletion: true }),
    message: 'tenant "oil" is protected from deletion',
    broken: [{ preventDeletion: 1 }, "/spec/preventDeletion"],
  },
};
