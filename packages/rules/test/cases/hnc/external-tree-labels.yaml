name: external-tree-labels
about: Depth labels of an external root continue into its descendants, and the names in them are not really reserved.
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels: { org.tree.hnc.x-k8s.io/depth: "2", dept.tree.hnc.x-k8s.io/depth: "1" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels: { org.tree.hnc.x-k8s.io/depth: "2", dept.tree.hnc.x-k8s.io/depth: "1" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    bypass: true
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: ext }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: org } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels:
          dept.tree.hnc.x-k8s.io/depth: "3"
          ext.tree.hnc.x-k8s.io/depth: "0"
          hnc.x-k8s.io/included-namespace: "true"
          org.tree.hnc.x-k8s.io/depth: "2"
        annotations: { hnc.x-k8s.io/managed-by: other }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: ext, annotations: { propagate.hnc.x-k8s.io/treeSelect: dept } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { parent: ext }
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ext }
    spec: {}
    status: { children: [ a ] }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels:
        a.tree.hnc.x-k8s.io/depth: "0"
        dept.tree.hnc.x-k8s.io/depth: "2"
        ext.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
        org.tree.hnc.x-k8s.io/depth: "3"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        b.tree.hnc.x-k8s.io/depth: "0"
        dept.tree.hnc.x-k8s.io/depth: "3"
        ext.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
        org.tree.hnc.x-k8s.io/depth: "4"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: ext
      labels:
        dept.tree.hnc.x-k8s.io/depth: "1"
        ext.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
        org.tree.hnc.x-k8s.io/depth: "2"
      annotations: { hnc.x-k8s.io/managed-by: other }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: org, labels: { hnc.x-k8s.io/included-namespace: "true", org.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: ext } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: ext } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: ext, annotations: { propagate.hnc.x-k8s.io/treeSelect: dept } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ] } ]
