name: runtime-class
about: >-
  A list without a selector does restrict. Naming no class is allowed, and pods get the default.
given:
  - { apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: gvisor }, handler: gvisor }
  - { apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: kata }, handler: kata }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { runtimeClasses: { allowed: [gvisor] } } }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: wells }, spec: { runtimeClasses: { default: gvisor } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: wells, labels: { capsule.clastix.io/tenant: wells } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: wells }, spec: { parent: oil } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: free } }
steps:
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: oil }, spec: { runtimeClassName: kata } }
    code: 403
  - do: create
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: a, namespace: oil }, spec: { template: { spec: { runtimeClassName: kata } } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: oil }, spec: { runtimeClassName: gvisor } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: b, namespace: oil }, spec: { hostname: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: wells }, spec: { hostname: a } }
    present:
      - { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: wells }, spec: { runtimeClassName: gvisor } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: free }, spec: { runtimeClassName: kata } }
    allowed: true
