name: orphan-subnamespace
about: An anchor in a halted namespace still creates its subnamespace, which is halted too.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: b }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: ghost }
    bypass: true
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: s, namespace: b } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: ghost }
    status: { children: [ s ], conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: s }
    spec: { parent: b }
    status: { conditions: [ { reason: AncestorHaltActivities, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: b, labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: s
      labels: { b.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true", s.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/subnamespace-of: b }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ] } ]
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: s, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
