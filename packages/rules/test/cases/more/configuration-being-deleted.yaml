name: configuration-being-deleted
about: >-
  A HierarchyConfiguration that a foreign finalizer holds no longer counts, and cannot be edited into a move that
  nobody checks.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: victim } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b, finalizers: [example.com/hold] }, spec: { parent: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: r, namespace: a } }
steps:
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: {} }
    absent:
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: r, namespace: b } }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b, finalizers: [example.com/hold] }, spec: { parent: victim } }
    user: alice
    code: 403
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    absent:
      - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: {} }
    user: alice
    allowed: true
