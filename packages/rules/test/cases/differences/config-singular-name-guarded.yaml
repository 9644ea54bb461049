name: config-singular-name-guarded
about: "A singular resource name means the same as the plural: copies are guarded and clashes are refused."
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
      spec: { resources: [ { resource: secret, mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: s, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
      data: { k: bWluZQ== }
      type: Opaque
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: false
    code: 409
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secret, mode: Propagate }, { resource: secrets, mode: Propagate } ] }
    allowed: false
    code: 422
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: b, labels: { hnc.x-k8s.io/inherited-from: a } }
    type: Opaque
    data: { k: YQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: b }, type: Opaque, data: { k: Yg== } }
absent:
  - { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: a } }
