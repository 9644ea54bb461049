name: config-bypassed
about: In a forced configuration the first duplicate wins, unknown entries are skipped and Roles still propagate.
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
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: widgets }
          - { resource: secrets, mode: Propagate }
          - { resource: secrets, mode: Remove }
          - { group: rbac.authorization.k8s.io, resource: roles, mode: Remove }
    bypass: true
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
