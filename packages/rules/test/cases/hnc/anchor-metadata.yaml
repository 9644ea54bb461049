name: anchor-metadata
about: Labels and annotations on an anchor are validated, copied to the subnamespace configuration and override edits there.
options: { managedNamespaceLabels: [ env, team\.example\.com/.* ], managedNamespaceAnnotations: [ owner, note\.example\.com/.* ] }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: b, namespace: a }
      spec: { labels: [ { key: env, value: dev } ], annotations: [ { key: owner, value: ann } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: b } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: x, namespace: a }
      spec: { labels: [ { key: plain, value: "1" } ] }
    allowed: false
    code: 422
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: x, namespace: a }
      spec: { annotations: [ { key: plain, value: "1" } ] }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
      spec: { annotations: [ { key: owner, value: ann } ], labels: [ { key: env, value: bad value } ] }
      status: { status: Ok }
    allowed: false
    code: 422
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: SubnamespaceAnchor
      metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
      spec: { annotations: [ { key: owner, value: ann } ], labels: [ { key: env, value: prod }, { key: team.example.com/id, value: "7" } ] }
      status: { status: Ok }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
      spec: { annotations: [ { key: owner, value: ann } ], labels: [ { key: env, value: mine } ], parent: a }
      status: { children: [ c ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b, annotations: [ { key: note.example.com/n, value: lost } ] }
      status: {}
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: d, namespace: a, labels: { env: meta } } }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec: {}
    status: { children: [ b, d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b, finalizers: [ hnc.x-k8s.io/hasSubnamespace ] }
    spec:
      annotations: [ { key: owner, value: ann } ]
      labels: [ { key: env, value: prod }, { key: team.example.com/id, value: "7" } ]
      parent: a
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        b.tree.hnc.x-k8s.io/depth: "0"
        env: prod
        hnc.x-k8s.io/included-namespace: "true"
        team.example.com/id: "7"
      annotations: { hnc.x-k8s.io/subnamespace-of: a, owner: ann }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "1"
        c.tree.hnc.x-k8s.io/depth: "0"
        env: prod
        hnc.x-k8s.io/included-namespace: "true"
        team.example.com/id: "7"
      annotations: { hnc.x-k8s.io/subnamespace-of: b, owner: ann }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels: { a.tree.hnc.x-k8s.io/depth: "1", d.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
      annotations: { hnc.x-k8s.io/subnamespace-of: a }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: b, namespace: a, finalizers: [ hnc.x-k8s.io ] }
    spec: { annotations: [ { key: owner, value: ann } ], labels: [ { key: env, value: prod }, { key: team.example.com/id, value: "7" } ] }
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: d, namespace: a, labels: { env: meta }, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: SubnamespaceAnchor
    metadata: { name: c, namespace: b, finalizers: [ hnc.x-k8s.io ] }
    spec: {}
    status: { status: Ok }
