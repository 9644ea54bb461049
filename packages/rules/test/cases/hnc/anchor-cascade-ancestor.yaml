name: anchor-cascade-ancestor
about: Cascading deletion allowed on an ancestor deletes subnamespaces and orphans full namespaces.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: top } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: top }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: full } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: full }
      spec: { parent: b }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: kept, namespace: full } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: top }
      spec: { allowCascadingDeletion: true }
      status: { children: [ a ] }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { parent: top }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: full, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: b }
    status: { children: [ kept ], conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: kept }
    spec: { parent: full }
    status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: top }
    spec: { allowCascadingDeletion: true }
    status: { children: [ a ] }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: full, labels: { full.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: kept
      labels: { full.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true", kept.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/subnamespace-of: full }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: top, labels: { hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: top } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: top }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ] } ]
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: kept, namespace: full, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
