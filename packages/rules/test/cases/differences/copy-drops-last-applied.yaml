name: copy-drops-last-applied
about: A copy drops HNC-prefixed and unpropagated metadata, last-applied-configuration included, and gains the
  inherited-from and managed-by labels.
options: { unpropagatedAnnotations: [ example.com/claim ] }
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
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: r
        namespace: a
        labels:
          keep: "1"
          hnc.x-k8s.io/x: "1"
          sub.hnc.x-k8s.io/x: "1"
          hnc.x-k8s.io: "1"
          app.kubernetes.io/managed-by: helm
          example.com/claim: "1"
        annotations:
          keep: "1"
          hnc.x-k8s.io/x: "1"
          example.com/claim: "1"
          kubectl.kubernetes.io/last-applied-configuration: "{}"
          propagate.hnc.x-k8s.io/treeSelect: b
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { hnc.x-k8s.io/included-namespace: "true", a.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { hnc.x-k8s.io/included-namespace: "true", b.tree.hnc.x-k8s.io/depth: "0", a.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels:
        hnc.x-k8s.io/included-namespace: "true"
        c.tree.hnc.x-k8s.io/depth: "0"
        b.tree.hnc.x-k8s.io/depth: "1"
        a.tree.hnc.x-k8s.io/depth: "2"
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: a
      labels:
        keep: "1"
        hnc.x-k8s.io/x: "1"
        sub.hnc.x-k8s.io/x: "1"
        hnc.x-k8s.io: "1"
        app.kubernetes.io/managed-by: helm
        example.com/claim: "1"
      annotations:
        keep: "1"
        hnc.x-k8s.io/x: "1"
        example.com/claim: "1"
        kubectl.kubernetes.io/last-applied-configuration: "{}"
        propagate.hnc.x-k8s.io/treeSelect: b
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: b
      labels:
        keep: "1"
        hnc.x-k8s.io: "1"
        app.kubernetes.io/managed-by: hnc.x-k8s.io
        example.com/claim: "1"
        hnc.x-k8s.io/inherited-from: a
      annotations: { keep: "1" }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: r
      namespace: c
      labels:
        keep: "1"
        hnc.x-k8s.io: "1"
        app.kubernetes.io/managed-by: hnc.x-k8s.io
        example.com/claim: "1"
        hnc.x-k8s.io/inherited-from: a
      annotations: { keep: "1" }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
