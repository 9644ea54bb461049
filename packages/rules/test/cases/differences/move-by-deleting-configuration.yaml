name: move-by-deleting-configuration
about: Deleting a HierarchyConfiguration that names a parent is a move to no parent, so it needs admin on the root.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: root } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: root }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: policy, namespace: root }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ root ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-x, namespace: x }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: {}, status: {} }
    user: alice
    adminOf: [ x ]
    allowed: false
    code: 403
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x } }
    user: alice
    adminOf: [ x ]
    allowed: false
    code: 403
    present:
      - apiVersion: hnc.x-k8s.io/v1alpha2
        kind: HierarchyConfiguration
        metadata: { name: hierarchy, namespace: x }
        spec: { parent: root }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: policy, namespace: x, labels: { hnc.x-k8s.io/inherited-from: root } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ root ], verbs: [ get ] } ]
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x } }
    user: bob
    adminOf: [ root, x ]
    allowed: true
present:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: policy, namespace: root }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ root ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-x, namespace: x }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: policy, namespace: x } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-x, namespace: root } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x } }
