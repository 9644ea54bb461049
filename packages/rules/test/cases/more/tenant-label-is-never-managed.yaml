name: tenant-label-is-never-managed
about: >-
  However wide the managed pattern, a HierarchyConfiguration is no way into or out of a tenant.
options: { managedNamespaceLabels: [".*"] }
given:
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: a, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b } }
steps:
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { labels: [{ key: capsule.clastix.io/tenant, value: oil }] } }
    code: 422
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { labels: [{ key: env, value: prod }] } }
    present:
      - { apiVersion: v1, kind: Namespace, metadata: { name: a, labels: { env: prod, capsule.clastix.io/tenant: oil, kubernetes.io/metadata.name: a } } }
    allowed: true
