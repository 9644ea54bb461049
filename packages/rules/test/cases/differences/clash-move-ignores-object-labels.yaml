name: clash-move-ignores-object-labels
about: On a move a selector is tested against the labels of the namespace, never those of the source.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: p } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: "y" } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: p, labels: { tier: web }, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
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
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: s, namespace: p, annotations: { propagate.hnc.x-k8s.io/select: app.kubernetes.io/managed-by } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ p ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: s, namespace: "y" }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ "y" ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "y" }
      spec: { parent: p }
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: p } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: "y" }, spec: { parent: p } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: p }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ p ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: x }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: s, namespace: p }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ p ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: s, namespace: "y" }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ "y" ], verbs: [ get ] } ]
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: r, namespace: "y" } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: s, namespace: x } }
