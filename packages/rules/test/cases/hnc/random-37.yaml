name: random-37
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 37).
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
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e, annotations: { hnc.x-k8s.io/managed-by: other } } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: "y", namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: "y", namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: e } }
      rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: b, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: b.tree.hnc.x-k8s.io/depth=1 } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ c ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: x, namespace: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: h } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: c }
      status: {}
    allowed: false
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: g, namespace: d } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: b }
      status: { children: [ c ] }
    allowed: false
  - do: update
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: b.tree.hnc.x-k8s.io/depth=1 } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v19 ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: "y", namespace: a } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
      type: Opaque
      data: { k: Yw== }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: i, namespace: c }
      spec: { labels: [ { key: env, value: dev } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: i }
      spec: { labels: [ { key: env, value: dev } ], parent: c, allowCascadingDeletion: true }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: i } }
    allowed: false
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b, d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: b }
    status: { children: [ i ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: a }
    status: { children: [ g ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: g }
    spec: { parent: d }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: i }
    spec: { allowCascadingDeletion: true, labels: [ { key: env, value: dev } ], parent: c }
    status: {}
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
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { a.tree.hnc.x-k8s.io/depth: "1", d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: e
      labels: { e.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/managed-by: other }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: g
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        d.tree.hnc.x-k8s.io/depth: "1"
        g.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: d }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: h, labels: { h.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: i
      labels:
        a.tree.hnc.x-k8s.io/depth: "3"
        b.tree.hnc.x-k8s.io/depth: "2"
        c.tree.hnc.x-k8s.io/depth: "1"
        env: dev
        hnc.x-k8s.io/included-namespace: "true"
        i.tree.hnc.x-k8s.io/depth: "0"
      annotations: { hnc.x-k8s.io/subnamespace-of: c }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: b.tree.hnc.x-k8s.io/depth=1 } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ v19 ] } ]
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
    data: { k: Yw== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: i, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: c } }
    data: { k: Yw== }
    type: Opaque
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: i, namespace: c, finalizers: [ hnc.x-k8s.io ] }
    spec: { labels: [ { key: env, value: dev } ] }
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: g, namespace: d, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
