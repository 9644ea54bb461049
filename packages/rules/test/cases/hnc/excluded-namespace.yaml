name: excluded-namespace
about: An excluded namespace gets no labels, cannot be a parent, child or subnamespace, and its objects go unchecked.
options: { excludedNamespaces: [ sys ] }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: sys, namespace: a } }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: sys, labels: { hnc.x-k8s.io/included-namespace: "true" } } }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: sys } }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Namespace, metadata: { name: sys, labels: { hnc.x-k8s.io/included-namespace: "true" } } }
    allowed: false
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Namespace, metadata: { name: sys, labels: { a.tree.hnc.x-k8s.io/depth: "1" } } }
    allowed: false
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Namespace, metadata: { name: sys, labels: { x: "y" } } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: sys }
      spec: { parent: a }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: sys }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: sys }
      spec: { allowCascadingDeletion: true }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: s, namespace: sys } }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: sys, labels: { hnc.x-k8s.io/inherited-from: a } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ sys ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: s, namespace: sys, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ sys ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: sys, labels: { x: "y" } } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: sys, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ sys ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: s, namespace: sys, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ sys ] } ]
