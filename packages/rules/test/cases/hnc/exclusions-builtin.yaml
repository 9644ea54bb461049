name: exclusions-builtin
about: Root CA ConfigMaps, token and Helm Secrets, OpenShift-described objects and objects with finalizers do not propagate.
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
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: a }, data: { k: a } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: istio-ca-root-cert, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { k: a }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: kube-root-ca.crt, namespace: a }, type: Opaque, data: { k: YQ== } }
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
    object: { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: a }, type: helm.sh/release.v1, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: shift, namespace: a, annotations: { openshift.io/description: "" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: a, finalizers: [ example.com/hold ] }, data: { k: a } }
    allowed: true
final:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: held, namespace: a, finalizers: [ example.com/hold ] }, data: { k: a } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: istio-ca-root-cert, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { k: a }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: a }, data: { k: a } }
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
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: shift, namespace: a, annotations: { openshift.io/description: "" } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: helm, namespace: a }, data: { k: YQ== }, type: helm.sh/release.v1 }
  - { apiVersion: v1, kind: Secret, metadata: { name: kube-root-ca.crt, namespace: a }, data: { k: YQ== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: token, namespace: a, annotations: { kubernetes.io/service-account.name: x } }
    data: { k: YQ== }
    type: kubernetes.io/service-account-token
  - apiVersion: v1
    kind: Secret
    metadata:
      name: kube-root-ca.crt
      namespace: b
      labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a }
    data: { k: YQ== }
    type: Opaque
