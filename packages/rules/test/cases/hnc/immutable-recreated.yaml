name: immutable-recreated
about: Immutable Secrets and ConfigMaps propagate, take label edits, and are replaced by delete and create.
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
    object: { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: a }, type: Opaque, data: { k: YQ== }, immutable: true }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: i, namespace: a }, type: Opaque, data: { k: djI= }, immutable: true }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: i, namespace: a, labels: { x: "y" } }
      immutable: true
      data: { k: djI= }
      type: Opaque
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a }, data: { k: a }, immutable: true }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a }, data: { k: v2 }, immutable: true }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a, labels: { x: "y" } }, immutable: true, data: { k: v2 } }
    allowed: true
final:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: i, namespace: a, labels: { x: "y" } }, immutable: true, data: { k: v2 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: i, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a, x: "y" } }
    immutable: true
    data: { k: v2 }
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
    metadata: { name: i, namespace: a, labels: { x: "y" } }
    immutable: true
    data: { k: djI= }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: i, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a, x: "y" } }
    immutable: true
    data: { k: djI= }
    type: Opaque
