name: random-20
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 20).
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: e, namespace: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: f, namespace: a } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: x, namespace: d, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!d,!a" } }
      data: { k: d }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: x, namespace: d, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!d,!a" } }
      data: { k: v10 }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: x, namespace: d } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: a } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: a } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: f }
      spec: { parent: a, labels: [ { key: env, value: dev } ] }
      status: {}
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: "y", namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: a }
      status: { children: [ d, f ] }
    allowed: false
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: f, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: "y", namespace: b } }
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: "y", namespace: a, annotations: { propagate.hnc.x-k8s.io/select: env=prod } }
      data: { k: a }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: f, namespace: b } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: d, namespace: f }
      spec: { labels: [ { key: env, value: dev } ] }
    allowed: false
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: x, namespace: e }, data: { k: e } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: x, namespace: b }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: b } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: d, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: f }
      status: { children: [ c, e ] }
    allowed: true
final:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: "y", namespace: a, annotations: { propagate.hnc.x-k8s.io/select: env=prod } }
    data: { k: a }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: x, namespace: e }, data: { k: e } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: a }
    status: { children: [ f ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: d }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: f }
    status: { children: [ c, e ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: e }
    spec: { parent: d }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: f }
    spec: { parent: b }
    status: { children: [ d ] }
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
      labels:
        a.tree.hnc.x-k8s.io/depth: "4"
        b.tree.hnc.x-k8s.io/depth: "3"
        c.tree.hnc.x-k8s.io/depth: "0"
        d.tree.hnc.x-k8s.io/depth: "1"
        f.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels:
        a.tree.hnc.x-k8s.io/depth: "3"
        b.tree.hnc.x-k8s.io/depth: "2"
        d.tree.hnc.x-k8s.io/depth: "0"
        f.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: e
      labels:
        a.tree.hnc.x-k8s.io/depth: "4"
        b.tree.hnc.x-k8s.io/depth: "3"
        d.tree.hnc.x-k8s.io/depth: "1"
        e.tree.hnc.x-k8s.io/depth: "0"
        f.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: d }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: f
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "1"
        f.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: b }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v13 ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: "y", namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: b }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: b } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: b } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: b } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: b } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: b } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: f, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: e, namespace: d, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
