name: random-18
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 18).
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
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: e }, spec: { parent: d } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-b, namespace: b }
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
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: b }
      status: { children: [ c ] }
    user: alice
    adminOf: [ b, c, e ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: b }
      status: { children: [ c ] }
    allowed: false
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: {}, status: {} }
    user: alice
    adminOf: [ b, c, e ]
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: x, namespace: d, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: ZA== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: a }
      status: { children: [ c ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: a }
      status: { children: [ c ] }
    user: alice
    adminOf: [ b, c, e ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: "y", namespace: b, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
      data: { k: b }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: "b, !d" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: Propagate }, { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: d }
      spec: { parent: a }
      status: { children: [ e ] }
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: { name: alice-e, namespace: e } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: {}
      status: { children: [ b ] }
    allowed: true
final:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: "y", namespace: b, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
    data: { k: b }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: "y", namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    data: { k: b }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: a }
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: e }
    spec: { parent: d }
    status: { conditions: [ { reason: ParentMissing, status: "True", type: ActivitiesHalted } ] }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "1"
        c.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: b }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: e, labels: { e.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-b, namespace: b }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-b, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: "b, !d" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: d } }
    data: { k: ZA== }
    type: Opaque
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: c, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
