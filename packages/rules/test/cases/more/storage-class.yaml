name: storage-class
about: >-
  A claim must name a storage class that every tenant allows, in the field and in the older annotation alike.
given:
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast, labels: { tier: gold } }, provisioner: example.com/disk }
  - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: slow }, provisioner: example.com/disk }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { storageClasses: { allowed: [slow], matchLabels: { tier: gold } } } }
  - { apiVersion: capsule.clastix.io/v1beta1, kind: Tenant, metadata: { name: wells }, spec: { storageClasses: { allowedRegex: ^sl } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: wells, labels: { capsule.clastix.io/tenant: wells } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: wells }, spec: { parent: oil } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: free } }
steps:
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: oil }, spec: { storageClassName: fast } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: wells }, spec: { storageClassName: fast } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: wells }, spec: { storageClassName: slow } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil }, spec: {} }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil }, spec: { storageClassName: "" } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: b, namespace: oil, annotations: { volume.beta.kubernetes.io/storage-class: other } }, spec: { storageClassName: slow } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, namespace: free }, spec: {} }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: old, namespace: oil }, spec: { storageClassName: other } }
    bypass: true
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: old, namespace: oil, labels: { still: editable } }, spec: { storageClassName: other } }
    allowed: true
