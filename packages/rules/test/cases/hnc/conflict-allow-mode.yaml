name: conflict-allow-mode
about: In AllowPropagate mode only opted-in sources clash, on create, update and move.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: s, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: false
    code: 409
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: s, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { k: YQ== }
      type: Opaque
    allowed: false
    code: 409
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: t, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: x }, type: Opaque, data: { k: eA== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: x }, type: Opaque, data: { k: eA== } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: a } }
    allowed: false
    code: 409
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: x } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: a } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b, x ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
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
    kind: Namespace
    metadata:
      name: x
      labels: { a.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "0" }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: t, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b }, data: { k: Yg== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: t, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: x }, data: { k: eA== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: t, namespace: x, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
