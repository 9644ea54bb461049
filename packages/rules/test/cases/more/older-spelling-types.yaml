name: older-spelling-types
about: >-
  spec.types and spec.resources form one list, with lower-case modes and the new fields in both. Roles may be listed
  only as propagate.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: a } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: settings, namespace: a } }
steps:
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { types: [{ apiVersion: rbac.authorization.k8s.io/v1, kind: Role, mode: propagate }, { apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding }, { apiVersion: v1, kind: Secret, mode: propagate, floor: remove }] } }
    present:
      - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: b } }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a, types: [{ apiVersion: v1, kind: Secret, mode: remove }] } }
    absent:
      - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: b } }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a, types: [{ apiVersion: v1, kind: Secret, mode: ignore }] } }
    code: 403
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { types: [{ apiVersion: rbac.authorization.k8s.io/v1, kind: Role, mode: remove }] } }
    code: 422
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { types: [{ apiVersion: rbac.authorization.k8s.io/v1, kind: Role, mode: propagate, exceptions: [{ subtrees: [a], mode: remove }] }] } }
    code: 422
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { types: [{ apiVersion: v1, kind: Secret }], resources: [{ resource: secrets }] } }
    code: 422
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { types: [{ apiVersion: v1, kind: Widget }] } }
    code: 422
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { resources: [{ resource: subnamespaceanchors }] } }
    code: 422
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { resources: [{ resource: configmaps, mode: propagate }] } }
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: settings, namespace: b } }
    allowed: true
