name: anchor-reparent
about: A subnamespace cannot be moved or made a root; a forced move is undone.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: x }
      status: {}
    allowed: false
    code: 409
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: {}, status: {} }
    allowed: false
    code: 409
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: ghost }
      status: {}
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: a, allowCascadingDeletion: true }
      status: {}
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { allowCascadingDeletion: true, parent: x }
      status: {}
    bypass: true
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { parent: x }
      status: { children: [ b ] }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { parent: x }
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { allowCascadingDeletion: true, parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
    spec: {}
    status: { children: [ a ] }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        b.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
        x.tree.hnc.x-k8s.io/depth: "2"
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: x, labels: { hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
