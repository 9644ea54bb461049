name: managed-illegal-bypassed
about: Unmanaged keys forced into a configuration raise a condition without halting anything.
options: { managedNamespaceLabels: [ env, team\.example\.com/.* ], managedNamespaceAnnotations: [ owner, note\.example\.com/.* ] }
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: "y" } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: plain, value: x }, { key: env, value: prod } ] }
      status: { children: [ b ] }
    bypass: true
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { annotations: [ { key: plain, value: x } ] }
    bypass: true
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "y" }
      spec: { labels: [ { key: plain, value: x } ], annotations: [ { key: plain, value: x } ] }
    bypass: true
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { labels: [ { key: plain, value: x }, { key: env, value: prod } ] }
    status: { children: [ b ], conditions: [ { reason: IllegalManagedLabel, status: "True", type: BadConfiguration } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
    spec: { annotations: [ { key: plain, value: x } ] }
    status: { conditions: [ { reason: IllegalManagedAnnotation, status: "True", type: BadConfiguration } ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: "y" }
    spec: { annotations: [ { key: plain, value: x } ], labels: [ { key: plain, value: x } ] }
    status: { conditions: [ { reason: IllegalManagedAnnotation, status: "True", type: BadConfiguration } ] }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", env: prod, hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", env: prod, hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: x, labels: { hnc.x-k8s.io/included-namespace: "true", x.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: "y", labels: { hnc.x-k8s.io/included-namespace: "true", y.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
