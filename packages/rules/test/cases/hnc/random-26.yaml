name: random-26
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 26).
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: c } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: e }, spec: { parent: b } }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: c } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "4", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: e }
      status: { children: [ c, e ] }
    allowed: false
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b, labels: [ { key: tier, value: web } ] }
      status: {}
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: x, namespace: b, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
      data: { k: b }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: b } }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: e }
      spec: { parent: b, labels: [ { key: tier, value: web } ] }
      status: {}
    allowed: false
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: d, namespace: b }
      spec: { labels: [ { key: env, value: dev } ] }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: x, namespace: b }, data: { k: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: f, namespace: e } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: x, namespace: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: e, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: b }
      status: { children: [ f ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: {}
      status: { children: [ b ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: "y", namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: Group, name: c } ]
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: b } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: a }
    status: { children: [ c, e ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: e, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: b }
    status: { children: [ f ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: f }
    spec: { parent: e }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web }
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
    metadata:
      name: e
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "1"
        e.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: f
      labels:
        a.tree.hnc.x-k8s.io/depth: "3"
        b.tree.hnc.x-k8s.io/depth: "2"
        e.tree.hnc.x-k8s.io/depth: "1"
        f.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: e }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: "y", namespace: c, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    subjects: [ { kind: Group, apiGroup: rbac.authorization.k8s.io, name: c } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view }
  - { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: a }, data: { k: YQ== }, type: Opaque }
  - { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: "y", namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: "y", namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: "y", namespace: e, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: x, namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: "y", namespace: f, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: c, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: f, namespace: e, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
