name: managed-validation
about: Keys must be valid and match a managed pattern in full, label values must be valid, and the last duplicate wins.
options: { managedNamespaceLabels: [ env, team\.example\.com/.* ], managedNamespaceAnnotations: [ owner, note\.example\.com/.* ] }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: plain, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: envy, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: owner, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: env, value: bad value } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: env, value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: team.example.com/a b, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: team.example.com/, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { annotations: [ { key: env, value: x } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: env, value: one }, { key: env, value: two } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { labels: [ { key: env, value: one }, { key: env, value: two } ], parent: a, annotations: [ { key: plain, value: x } ] }
      status: {}
    allowed: false
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { labels: [ { key: env, value: one }, { key: env, value: two } ] }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", env: two, hnc.x-k8s.io/included-namespace: "true" } }
