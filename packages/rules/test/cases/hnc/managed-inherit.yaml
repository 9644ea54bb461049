name: managed-inherit
about: Managed labels and annotations flow down, and the highest ancestor wins.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: b }
      spec:
        parent: a
        labels: [ { key: env, value: dev }, { key: team.example.com/id, value: "7" } ]
        annotations: [ { key: owner, value: bea } ]
      status: { children: [ c ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec:
        labels: [ { key: env, value: prod } ]
        annotations: [ { key: owner, value: ann }, { key: note.example.com/n, value: "any text, really" } ]
      status: { children: [ b ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: c }
      spec: { parent: b, labels: [ { key: team.example.com/id, value: "9" }, { key: team.example.com/x, value: "" } ] }
      status: {}
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec:
      annotations: [ { key: owner, value: ann }, { key: note.example.com/n, value: "any text, really" } ]
      labels: [ { key: env, value: prod } ]
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec:
      annotations: [ { key: owner, value: bea } ]
      labels: [ { key: env, value: dev }, { key: team.example.com/id, value: "7" } ]
      parent: a
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { labels: [ { key: team.example.com/id, value: "9" }, { key: team.example.com/x, value: "" } ], parent: b }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels: { a.tree.hnc.x-k8s.io/depth: "0", env: prod, hnc.x-k8s.io/included-namespace: "true" }
      annotations: { note.example.com/n: "any text, really", owner: ann }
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
      annotations: { note.example.com/n: "any text, really", owner: ann }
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
        team.example.com/x: ""
      annotations: { note.example.com/n: "any text, really", owner: ann }
