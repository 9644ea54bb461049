name: move-by-annotation-clash
about: A move made by writing subnamespace-of is checked for clashes like any other.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: x }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
    allowed: true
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
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { hnc.x-k8s.io/included-namespace: "true", b.tree.hnc.x-k8s.io/depth: "0" }
        annotations: { hnc.x-k8s.io/subnamespace-of: x }
    allowed: false
    code: 409
    present:
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: r, namespace: b }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: r, namespace: b } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { hnc.x-k8s.io/included-namespace: "true", b.tree.hnc.x-k8s.io/depth: "0" }
        annotations: { hnc.x-k8s.io/subnamespace-of: x }
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: x } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { hnc.x-k8s.io/inherited-from: x } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: x }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ x ], verbs: [ get ] } ]
