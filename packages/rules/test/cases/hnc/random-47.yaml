name: random-47
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 47).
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
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: e }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: g } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: g }, spec: { parent: b } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: "y", namespace: b, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!b" } }
      data: { k: b }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: g }
      spec: { parent: d }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: g }
      spec: { parent: d, labels: [ { key: env, value: dev } ] }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: g }
      spec: { labels: [ { key: env, value: dev } ], parent: d }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: g }
      spec: { labels: [ { key: env, value: dev } ], parent: d }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: e }
      spec: { parent: a, allowCascadingDeletion: true }
      status: {}
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: f } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: f }, spec: { parent: b } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: c }
      status: { children: [ c, f ] }
    allowed: false
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, type: Opaque, data: { k: Yw== } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: "y", namespace: b, annotations: { propagate.hnc.x-k8s.io/treeSelect: "a, !f" } }
      data: { k: b }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: d }
      status: { children: [ c, f ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: f }
      spec: { parent: d }
      status: {}
    allowed: true
final:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: "y", namespace: b, annotations: { propagate.hnc.x-k8s.io/treeSelect: "a, !f" } }
    data: { k: b }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: "y", namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    data: { k: b }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: d }
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: a }
    status: { children: [ b, f, g ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: f }
    spec: { parent: d }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: g }
    spec: { labels: [ { key: env, value: dev } ], parent: d }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "0"
        d.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels:
        a.tree.hnc.x-k8s.io/depth: "3"
        b.tree.hnc.x-k8s.io/depth: "1"
        c.tree.hnc.x-k8s.io/depth: "0"
        d.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
      annotations: { hnc.x-k8s.io/subnamespace-of: b }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { a.tree.hnc.x-k8s.io/depth: "1", d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: f
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        d.tree.hnc.x-k8s.io/depth: "1"
        f.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: g
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        d.tree.hnc.x-k8s.io/depth: "1"
        env: dev
        g.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
  - { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, data: { k: Yw== }, type: Opaque }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: d, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: c, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
