name: anchor-refused
about: Anchors are refused for taken names, invalid names and excluded names.
options: { excludedNamespaces: [ sys ] }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: kid } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: kid }
      spec: { parent: a }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: other } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: s, namespace: other } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: other, namespace: a } }
    allowed: false
    code: 409
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: kid, namespace: a } }
    allowed: false
    code: 409
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: s, namespace: a } }
    allowed: false
    code: 409
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: a } }
    allowed: false
    code: 409
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: has.dot, namespace: a } }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, namespace: a }
    allowed: false
    code: 422
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: sys, namespace: a } }
    allowed: false
    code: 403
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ kid ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: kid }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: other, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ s ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: s }
    spec: { parent: other }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: kid
      labels: { a.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true", kid.tree.hnc.x-k8s.io/depth: "0" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: other, labels: { hnc.x-k8s.io/included-namespace: "true", other.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: s
      labels: { hnc.x-k8s.io/included-namespace: "true", other.tree.hnc.x-k8s.io/depth: "1", s.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/subnamespace-of: other }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: s, namespace: other, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
