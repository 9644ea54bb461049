name: cycle-halts
about: A cycle written past the webhooks halts its members and their descendants. No copy is made there, but those that exist follow their
  sources.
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
      metadata: { name: r, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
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
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: b }
      status: { children: [ b ] }
    bypass: true
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: late, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: {}
      status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b, allowCascadingDeletion: true }
      status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
    allowed: false
    code: 403
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { parent: b }
    status: { children: [ b ], conditions: [ { reason: InCycle, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: { children: [ a, c ], conditions: [ { reason: InCycle, status: "True", type: ActivitiesHalted } ] }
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
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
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
    metadata: { name: late, namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: a
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: s, namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: b
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: s
      namespace: b
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: c
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: s
      namespace: c
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v2 ] } ]
