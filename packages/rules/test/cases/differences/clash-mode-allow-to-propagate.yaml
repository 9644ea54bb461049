name: clash-mode-allow-to-propagate
about: Going from AllowPropagate to Propagate is refused while it would create a clash.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: c }, type: Opaque, data: { k: Yw== } }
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
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a }, type: Opaque, data: { k: YQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: c }, type: Opaque, data: { k: Yw== } }
absent:
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: b } }
