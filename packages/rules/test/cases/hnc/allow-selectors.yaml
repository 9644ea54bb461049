name: allow-selectors
about: In AllowPropagate mode only a non-empty selector or a true all annotation opts in.
steps:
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
      apiVersion: v1
      kind: Namespace
      metadata:
        name: c
        labels:
          a.tree.hnc.x-k8s.io/depth: "2"
          b.tree.hnc.x-k8s.io/depth: "1"
          c.tree.hnc.x-k8s.io/depth: "0"
          hnc.x-k8s.io/included-namespace: "true"
          tier: db
          "n": "5"
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: sel, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier=db } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: tree, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!b" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: none-false, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: "false" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: blank, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: " " } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: was, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: was, namespace: a }, data: { k: YQ== }, type: Opaque }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: sel, namespace: d }, type: Opaque, data: { k: ZA== } }
    allowed: true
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
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: a }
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
        "n": "5"
        tier: db
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { a.tree.hnc.x-k8s.io/depth: "1", d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Secret
    metadata: { name: blank, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: " " } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: none-false, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: "false" } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: sel, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier=db } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: tree, namespace: a, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!b" } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: was, namespace: a }, data: { k: YQ== }, type: Opaque }
  - { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: b }, data: { k: Yg== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: sel, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: sel, namespace: d }, data: { k: ZA== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: tree, namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
