name: clash-move-under-deselecting-source
about: A move is admitted when the selector of the same-named source leaves out the moved namespace.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: p } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: p, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!x" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ p ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: x }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: p } }
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: p } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: p }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ p ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: x }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
