name: random-07
about: Seeded random mix of hierarchy, anchor, mode and object operations (seed 7).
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: e, namespace: b } }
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
      apiVersion: v1
      kind: Namespace
      metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: g, namespace: d }
      spec: { labels: [ { key: env, value: dev } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: d }
      status: { children: [ d ] }
    allowed: false
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!c,!c" } }
      type: Opaque
      data: { k: Yw== }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, data: { k: Yw== }, type: Opaque }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: b }
      status: { children: [ e ] }
    allowed: false
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: f, namespace: f } }
    allowed: false
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c }, data: { k: djE3 }, type: Opaque }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: g, namespace: d } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c } }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: b }, data: { k: djIw }, type: Opaque }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: d }
      spec: { parent: c, annotations: [ { key: owner, value: d } ] }
      status: {}
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: e, namespace: b } }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: b }, data: { k: djIw }, type: Opaque }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: x, namespace: c, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!d" } }
      type: Opaque
      data: { k: Yw== }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: x, namespace: c } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: a }
      status: { children: [ b, f ] }
    allowed: false
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ b, f ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: c }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: f }
    spec: { labels: [ { key: env, value: prod } ], parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: c, labels: { c.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { c.tree.hnc.x-k8s.io/depth: "1", d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: c }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: f
      labels: { a.tree.hnc.x-k8s.io/depth: "1", env: prod, f.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - { apiVersion: v1, kind: Secret, metadata: { name: "y", namespace: b }, data: { k: djIw }, type: Opaque }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: f, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: { labels: [ { key: env, value: prod } ] }
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: d, namespace: c, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
