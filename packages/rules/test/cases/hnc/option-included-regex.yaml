name: option-included-regex
about: Namespaces outside the included pattern behave as excluded (extra option).
options: { includedNamespaceRegex: t-.* }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: t-a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: t-b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: other } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: t-b }
      spec: { parent: t-a }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: other }
      spec: { parent: t-a }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: t-a }
      spec: { parent: other }
      status: { children: [ t-b ] }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: nope, namespace: t-a } }
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: t-c, namespace: t-a } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: t-a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ t-b, t-c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: t-b }
    spec: { parent: t-a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: t-c }
    spec: { parent: t-a }
    status: {}
  - { apiVersion: v1, kind: Namespace, metadata: { name: other } }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: t-a, labels: { hnc.x-k8s.io/included-namespace: "true", t-a.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: t-b
      labels: { hnc.x-k8s.io/included-namespace: "true", t-a.tree.hnc.x-k8s.io/depth: "1", t-b.tree.hnc.x-k8s.io/depth: "0" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: t-c
      labels: { hnc.x-k8s.io/included-namespace: "true", t-a.tree.hnc.x-k8s.io/depth: "1", t-c.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/subnamespace-of: t-a }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: t-c, namespace: t-a, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
