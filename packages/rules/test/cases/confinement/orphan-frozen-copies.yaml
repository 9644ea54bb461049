name: orphan-frozen-copies
about: A namespace pointed at an absent parent keeps its copies guarded, and they follow their sources.
options:
  excludedNamespaces: []
  managedNamespaceLabels: []
  managedNamespaceAnnotations: []
  unpropagatedAnnotations: []
steps:
  - { do: create, object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }, allowed: true }
  - { do: create, object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }, allowed: true }
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: a }
    allowed: true
  - { do: create, object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }, allowed: true }
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: s, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: ghost }
      status: { children: [ c ] }
    bypass: true
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: s, namespace: a } }
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: r, namespace: b } }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: r
        namespace: c
        labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ mine ], verbs: [ get ] } ]
    allowed: false
    code: 403
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: ghost }
    status: { children: [ c ], conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: b, labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels: { b.tree.hnc.x-k8s.io/depth: "1", c.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: b
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: c
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
