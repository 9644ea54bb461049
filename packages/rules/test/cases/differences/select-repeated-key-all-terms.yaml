name: select-repeated-key-all-terms
about: Every term of a selector must hold, also when two are on one key.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: b
        labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", tier: web }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: c
        labels:
          a.tree.hnc.x-k8s.io/depth: "2"
          b.tree.hnc.x-k8s.io/depth: "1"
          c.tree.hnc.x-k8s.io/depth: "0"
          hnc.x-k8s.io/included-namespace: "true"
          tier: db
          "n": "5"
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-0, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "tier=web,tier=db" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-1, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "tier=db,tier=web" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-2, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web),tier in (db)" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-3, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "tier=web,!tier" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-0, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-1, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-2, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-3, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-0, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-0, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-0, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-1, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-1, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-1, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-2, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-2, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-2, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: d } }
