name: copy-denied-by-tenant
about: >-
  A copy that a tenant's list would refuse is a condition, and arrives when the list allows it.
given:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { resources: [{ resource: deployments }] } }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { priorityClasses: { allowed: [low] } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
steps:
  - do: create
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: agent, namespace: a }, spec: { template: { spec: { priorityClassName: high } } } }
    absent:
      - { apiVersion: apps/v1, kind: Deployment, metadata: { name: agent, namespace: b } }
    present:
      - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: {}, status: { conditions: [{ reason: WriteDenied }] } }
    allowed: true
  - do: update
    object: { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { priorityClasses: { allowed: [high] } } }
    present:
      - { apiVersion: apps/v1, kind: Deployment, metadata: { name: agent, namespace: b } }
    allowed: true
