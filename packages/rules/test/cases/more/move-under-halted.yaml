name: move-under-halted
about: >-
  A namespace cannot move under a halted one, at any depth, since it could not move back. Nor can one below a halt
  leave by another route.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: orphan } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: orphan }, spec: { parent: gone } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: below } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: below }, spec: { parent: orphan } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
steps:
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { parent: orphan } }
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { parent: below } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: new, annotations: { hnc.x-k8s.io/subnamespace-of: below } } }
    code: 403
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: below }, spec: {} }
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Namespace, metadata: { name: below, annotations: { hnc.x-k8s.io/subnamespace-of: a }, labels: { below.tree.hnc.x-k8s.io/depth: "0", orphan.tree.hnc.x-k8s.io/depth: "1" } } }
    code: 403
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: orphan }, spec: {} }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { parent: below } }
    allowed: true
