name: random-41
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 41).
options: { excludedNamespaces: [ sys ], managedNamespaceLabels: [ env ], managedNamespaceAnnotations: [ owner ] }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/managed-by: other } } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: e, namespace: c } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: d }
      spec: { parent: c, labels: [ { key: tier, value: web } ] }
      status: {}
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: c } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: e }
      status: { children: [ e ] }
    allowed: false
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: x, namespace: a }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: a } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: f, namespace: a }
      spec: { labels: [ { key: env, value: prod } ] }
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: x, namespace: a }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: v13 } ]
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: e }
      spec: { parent: c, labels: [ { key: env, value: dev } ] }
      status: {}
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: h, namespace: a } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: h.tree.hnc.x-k8s.io/depth=1 } }
      rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: false
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: h }, spec: {}, status: {} }
    allowed: false
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: f }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ f ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: e } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: x, namespace: e, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
      data: { k: e }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: g, namespace: f }
      spec: { labels: [ { key: env, value: dev } ] }
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: x, namespace: f } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: f, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { labels: [ { key: env, value: prod } ], parent: a, allowCascadingDeletion: true }
      status: { children: [ g ] }
    allowed: true
final:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: x, namespace: e, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
    data: { k: e }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ f, h ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ e ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: e }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: e, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: c }
    status: { children: [ d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: f, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { allowCascadingDeletion: true, labels: [ { key: env, value: prod } ], parent: a }
    status: { children: [ g ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: g }
    spec: { labels: [ { key: env, value: dev } ], parent: f }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: h }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/managed-by: other }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: c, labels: { c.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels:
        c.tree.hnc.x-k8s.io/depth: "2"
        d.tree.hnc.x-k8s.io/depth: "0"
        e.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: e }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: e
      labels: { c.tree.hnc.x-k8s.io/depth: "1", e.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: c }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: f
      labels: { a.tree.hnc.x-k8s.io/depth: "1", env: prod, f.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: g
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        env: prod
        f.tree.hnc.x-k8s.io/depth: "1"
        g.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: f }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: h
      labels: { a.tree.hnc.x-k8s.io/depth: "1", h.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: h.tree.hnc.x-k8s.io/depth=1 } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: a }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: v13 } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: v13 } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: g, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: v13 } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: x, namespace: h, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: v13 } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: f, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: { labels: [ { key: env, value: prod } ] }
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: h, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: e, namespace: c, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: d, namespace: e, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: g, namespace: f, finalizers: [ hnc.x-k8s.io ] }
    spec: { labels: [ { key: env, value: dev } ] }
    status: { status: Ok }
