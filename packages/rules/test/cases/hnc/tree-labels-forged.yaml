name: tree-labels-forged
about: Adding, changing or removing a depth label is refused; other labels are free.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x, labels: { a.tree.hnc.x-k8s.io/depth: "1" } } }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: "y", labels: { y.tree.hnc.x-k8s.io/depth: "0" } } }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels:
          a.tree.hnc.x-k8s.io/depth: "1"
          b.tree.hnc.x-k8s.io/depth: "0"
          hnc.x-k8s.io/included-namespace: "true"
          z.tree.hnc.x-k8s.io/depth: "1"
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "5", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: b, labels: { b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: b, labels: { a.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true" } }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", colour: red }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels:
          a.tree.hnc.x-k8s.io/depth: "1"
          b.tree.hnc.x-k8s.io/depth: "0"
          colour: red
          hnc.x-k8s.io/included-namespace: "true"
          z.tree.hnc.x-k8s.io/depthx: "1"
    allowed: false
    code: 403
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", colour: red, hnc.x-k8s.io/included-namespace: "true" }
