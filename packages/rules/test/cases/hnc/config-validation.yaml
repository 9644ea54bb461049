name: config-validation
about: Duplicate, unknown, cluster-scoped and enforced resources are refused, as is deleting the configuration.
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: secrets, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: secrets, mode: Ignore } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: widgets, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { group: example.com, resource: secrets, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: nodes, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: namespaces, mode: Ignore } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { group: rbac.authorization.k8s.io, resource: clusterroles, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { group: rbac.authorization.k8s.io, resource: roles, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { group: rbac.authorization.k8s.io, resource: rolebindings, mode: Ignore } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: roles, mode: Remove } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: widgets, mode: Propagate } ] }
    allowed: false
    code: 422
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config } }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, mode: Remove } ] }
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
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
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
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
