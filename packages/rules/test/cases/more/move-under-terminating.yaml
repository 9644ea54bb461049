name: move-under-terminating
about: >-
  A namespace that is being deleted shares nothing and takes no new child, who would only become an orphan outside its
  tenant.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: a, finalizers: [example.com/hold] } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: x } }
steps:
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: a } }
    code: 403
