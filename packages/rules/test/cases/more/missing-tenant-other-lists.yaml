name: missing-tenant-other-lists
about: >-
  A tenant that does not exist allows only the cluster's default class or none, and restricts no registry.
given:
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: standard, annotations: { storageclass.kubernetes.io/is-default-class: "true" } }, provisioner: example.com/disk }
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: example.com/disk }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
steps:
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: oil }, spec: { storageClassName: standard } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil }, spec: {} }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: c, namespace: oil }, spec: { storageClassName: fast } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: c, namespace: oil }, spec: { storageClassName: unheard-of } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: oil }, spec: { containers: [{ name: app, image: nginx }] } }
    allowed: true
