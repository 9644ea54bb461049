name: immutable-copies-replaced-on-move
about: After a move, an immutable copy and a Secret copy of another type are replaced by those of the new tree.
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
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: a }, type: Opaque, data: { k: YQ== }, immutable: true }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: x }, type: Opaque, data: { k: eA== }, immutable: true }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a }, data: { k: a }, immutable: true }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: x }, data: { k: x }, immutable: true }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: typed, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: typed, namespace: x }, type: example.com/other, data: { k: eA== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec: { parent: x }
      status: {}
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: x } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a }, data: { k: a }, immutable: true }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: i, namespace: b, labels: { hnc.x-k8s.io/inherited-from: x } }
    data: { k: x }
    immutable: true
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: x }, data: { k: x }, immutable: true }
  - { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: a }, type: Opaque, data: { k: YQ== }, immutable: true }
  - apiVersion: v1
    kind: Secret
    metadata: { name: i, namespace: b, labels: { hnc.x-k8s.io/inherited-from: x } }
    type: Opaque
    data: { k: eA== }
    immutable: true
  - { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: x }, type: Opaque, data: { k: eA== }, immutable: true }
  - { apiVersion: v1, kind: Secret, metadata: { name: typed, namespace: a }, type: Opaque, data: { k: YQ== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: typed, namespace: b, labels: { hnc.x-k8s.io/inherited-from: x } }
    type: example.com/other
    data: { k: eA== }
  - { apiVersion: v1, kind: Secret, metadata: { name: typed, namespace: x }, type: example.com/other, data: { k: eA== } }
