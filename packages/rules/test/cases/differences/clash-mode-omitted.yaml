name: clash-mode-omitted
about: An entry with no mode means Propagate and is checked for clashes as such.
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
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: false
    code: 409
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets } ] }
    allowed: false
    code: 409
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b }, type: Opaque, data: { k: Yg== } }
