name: rolebinding-roleref-move
about: A copy whose new source has another roleRef is deleted and recreated.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: rb, namespace: a }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: a } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: rb, namespace: x }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: other }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: x } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: x }
      status: {}
    allowed: true
final:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: {}, status: {} }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: x }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: x, labels: { hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: rb, namespace: a }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: a } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: rb, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: x } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: x } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: other }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: rb, namespace: x }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: x } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: other }
