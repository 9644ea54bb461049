name: fixed-names
about: >-
  The two configurations have fixed names, and one stored under another name has no effect.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: a } }
steps:
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: other, namespace: a }, spec: {} }
    code: 422
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: other }, spec: {} }
    code: 422
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: other }, spec: { resources: [{ resource: secrets }] } }
    bypass: true
    absent:
      - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: b } }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: other } }
    allowed: true
