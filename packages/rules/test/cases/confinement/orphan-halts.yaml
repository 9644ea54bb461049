name: orphan-halts
about: Deleting the parent of a full namespace is allowed; the orphan loses what it inherited while the parent terminates, then halts with
  its descendants. A copy still goes with its source.
options:
  excludedNamespaces: []
  managedNamespaceLabels: []
  managedNamespaceAnnotations: []
  unpropagatedAnnotations: []
steps:
  - { do: create, object: { apiVersion: v1, kind: Namespace, metadata: { name: top } }, allowed: true }
  - { do: create, object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }, allowed: true }
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: top }
    allowed: true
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
      metadata: { name: from-top, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-a, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-b, namespace: b }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
    allowed: true
  - { do: delete, object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }, allowed: true }
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: late, namespace: b }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-b, namespace: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: top }
      status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: a, allowCascadingDeletion: true }
      status: { children: [ c ], conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { allowCascadingDeletion: true, parent: a }
    status: { children: [ c ], conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: top }
    spec: {}
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: b, labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels: { b.tree.hnc.x-k8s.io/depth: "1", c.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: top, labels: { hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: late, namespace: b }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-top, namespace: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ] } ]
