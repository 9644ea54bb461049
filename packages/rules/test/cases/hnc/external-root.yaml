name: external-root
about: An externally managed namespace can be a parent but cannot have one, and a child cannot become external.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: ext, annotations: { hnc.x-k8s.io/managed-by: other } } }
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: top } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: ext }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ext }
      spec: { parent: top }
      status: { children: [ a ] }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: a
        labels: { a.tree.hnc.x-k8s.io/depth: "0", ext.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: a
        labels: { a.tree.hnc.x-k8s.io/depth: "0", ext.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true" }
        annotations: { hnc.x-k8s.io/managed-by: hnc.x-k8s.io }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: top
        labels: { hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "0" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: s, namespace: ext } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ext, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { allowCascadingDeletion: true }
      status: { children: [ a, s ] }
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
    metadata: { name: hierarchy, namespace: ext, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: { allowCascadingDeletion: true }
    status: { children: [ a, s ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: s }
    spec: { parent: ext }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels: { a.tree.hnc.x-k8s.io/depth: "0", ext.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/managed-by: hnc.x-k8s.io }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        b.tree.hnc.x-k8s.io/depth: "0"
        ext.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: ext
      labels: { ext.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/managed-by: other }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: s
      labels: { ext.tree.hnc.x-k8s.io/depth: "1", hnc.x-k8s.io/included-namespace: "true", s.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/subnamespace-of: ext }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: top
      labels: { hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "0" }
      annotations: { hnc.x-k8s.io/managed-by: other }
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
    metadata: { name: r, namespace: ext }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: s, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: ext } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ext ] } ]
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: s, namespace: ext, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
