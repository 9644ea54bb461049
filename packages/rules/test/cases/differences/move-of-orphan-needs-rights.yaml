name: move-of-orphan-needs-rights
about: An orphan needs admin on its new parent. It needs nothing to become a root.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: p } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: p } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: "y" } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "y" }
      spec: { parent: p }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: victim } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: private, namespace: victim }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ victim ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-x, namespace: x }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-y, namespace: "y" }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: victim }
      status: {}
    user: alice
    adminOf: [ x, "y" ]
    allowed: false
    code: 403
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: p } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: victim }
      status: { conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
    user: alice
    adminOf: [ x, "y" ]
    allowed: false
    code: 403
    absent:
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: private, namespace: x } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "y" }
      spec: {}
      status: { conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
    user: alice
    adminOf: [ x, "y" ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "y" }
      spec: { parent: victim }
      status: {}
    user: alice
    adminOf: [ x, "y" ]
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: victim }
      status: { conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
    user: bob
    adminOf: [ victim, x ]
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
    spec: { parent: victim }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: private, namespace: victim }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ victim ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: private, namespace: x, labels: { hnc.x-k8s.io/inherited-from: victim } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ victim ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-x, namespace: x }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-y, namespace: "y" }
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: private, namespace: "y" } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-x, namespace: victim } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-x, namespace: "y" } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-y, namespace: victim } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-y, namespace: x } }
