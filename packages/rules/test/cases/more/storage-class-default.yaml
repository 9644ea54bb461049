name: storage-class-default
about: >-
  A tenant's default replaces no class and the cluster's default class, but not an empty one. A default that does not
  exist denies.
given:
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: standard, annotations: { storageclass.kubernetes.io/is-default-class: "true" } }, provisioner: example.com/disk }
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: slow }, provisioner: example.com/disk }
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: example.com/disk }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { storageClasses: { allowed: [fast], default: slow } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
steps:
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: oil }, spec: {} }
    present:
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: oil }, spec: { storageClassName: slow } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil }, spec: { storageClassName: standard } }
    present:
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil }, spec: { storageClassName: slow } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: c, namespace: oil }, spec: { storageClassName: fast } }
    present:
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: c, namespace: oil }, spec: { storageClassName: fast } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: d, namespace: oil }, spec: { storageClassName: "" } }
    code: 403
  - do: delete
    object: { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: slow }, provisioner: example.com/disk }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: d, namespace: oil }, spec: {} }
    code: 403
