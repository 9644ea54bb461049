name: clash-not-raised-by-excluded-sources
about: No source that is never propagated raises a clash, token Secrets and objects with finalizers included.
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
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: b }, data: { k: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: token, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: b }, data: { k: b } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: a }, data: { k: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: a }, type: helm.sh/release.v1, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: token, namespace: a, annotations: { kubernetes.io/service-account.name: x } }
      type: kubernetes.io/service-account-token
      data: { k: YQ== }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: a, finalizers: [ example.com/hold ] }, data: { k: a } }
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: a }, data: { k: a } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: b }, data: { k: b } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: a }, data: { k: a } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: b }, data: { k: b } }
  - { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: a }, type: helm.sh/release.v1, data: { k: YQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: b }, type: Opaque, data: { k: Yg== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: token, namespace: a }, type: kubernetes.io/service-account-token, data: { k: YQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: token, namespace: b }, type: Opaque, data: { k: Yg== } }
