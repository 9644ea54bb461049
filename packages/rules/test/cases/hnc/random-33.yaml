name: random-33
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 33).
options: { excludedNamespaces: [ sys ], managedNamespaceLabels: [ env ], managedNamespaceAnnotations: [ owner ] }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d, annotations: { hnc.x-k8s.io/managed-by: other } } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-c, namespace: c }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-e, namespace: e }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: "y", namespace: e }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: e } ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: e }, spec: { parent: b } }
    user: alice
    adminOf: [ c, e ]
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
      data: { k: a }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: false
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: "y", namespace: e } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: "y", namespace: a }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: a } ]
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-c, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: b } }
    allowed: false
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: e }, spec: { parent: c } }
    user: alice
    adminOf: [ c, e ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ c ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: i } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b }
      status: { children: [ e ] }
    user: alice
    adminOf: [ c, e ]
    allowed: false
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: h, namespace: i }
      spec: { labels: [ { key: env, value: prod } ] }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: h, namespace: i } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, type: Opaque, data: { k: Yw== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: d }
      status: { children: [ e ] }
    user: alice
    adminOf: [ c, e ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: a, labels: [ { key: env, value: dev } ] }
      status: { children: [ e ] }
    allowed: true
final:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
    data: { k: a }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ b, c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { labels: [ { key: env, value: dev } ], parent: a }
    status: { children: [ e ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: e }
    spec: { parent: c }
    status: {}
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: i }, spec: {}, status: {} }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels: { a.tree.hnc.x-k8s.io/depth: "1", c.tree.hnc.x-k8s.io/depth: "0", env: dev, hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/managed-by: other }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: e
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        c.tree.hnc.x-k8s.io/depth: "1"
        e.tree.hnc.x-k8s.io/depth: "0"
        env: dev
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata: { name: i, labels: { hnc.x-k8s.io/included-namespace: "true", i.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ c ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "y", namespace: a }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: a } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "y", namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: a } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-c, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "y", namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: a } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-e, namespace: e }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "y", namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: a } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, data: { k: Yw== }, type: Opaque }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
