name: mode-remove-unguarded
about: In Remove mode nothing is validated and anything labelled as a copy is deleted.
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
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Remove } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: fake, namespace: b, labels: { hnc.x-k8s.io/inherited-from: a } }
      type: Opaque
      data: { k: Yg== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: bad, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: t, namespace: b, labels: { hnc.x-k8s.io/inherited-from: a } }
      data: { k: Yg== }
      type: Opaque
    allowed: true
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
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Secret
    metadata: { name: bad, namespace: a, annotations: { propagate.hnc.x-k8s.io/none: maybe } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, data: { k: YQ== }, type: Opaque }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b }, data: { k: Yg== }, type: Opaque }
