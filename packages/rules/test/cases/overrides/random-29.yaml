name: random-29
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 29).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme, globex ], mode: Propagate, floor: Ignore } ] }
        - { resource: configmaps, mode: Remove, ceiling: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-3 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-3 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: ci }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTM= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTM= } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: ci, resources: [ { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme, globex ], mode: Propagate, floor: Ignore } ] }
          - { resource: configmaps, mode: AllowPropagate, exceptions: [ { subtrees: [ "*/db/app-3/ci/web-1", globex/db ], mode: Remove, floor: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: ci, resources: [ { resource: configmaps, mode: AllowPropagate }, { resource: secrets, mode: Propagate } ] }
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-5 } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: web-1
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          web-1.tree.hnc.x-k8s.io/depth: "0"
          ci.tree.hnc.x-k8s.io/depth: "1"
          app-3.tree.hnc.x-k8s.io/depth: "2"
          db.tree.hnc.x-k8s.io/depth: "3"
          globex.tree.hnc.x-k8s.io/depth: "4"
          tier: db
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-2, namespace: app-1 } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-5 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTM= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTM= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTM= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: globex, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-3, resources: [ { resource: configmaps, floor: Remove } ] }
    user: alice
    adminOf: [ ci ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: lab } }
      data: { owner: web-1-10 }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTE= } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: globex, resources: [ { resource: secrets, floor: Ignore, mode: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: lab, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: lab-14 }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab }, data: { owner: lab-14 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 }, data: { owner: web-1-10 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: globex }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTE= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTE= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-3
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          app-3.tree.hnc.x-k8s.io/depth: "0"
          db.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
          tier: db
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: YXBwLTEtMTY= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { resources: [ { resource: configmaps, floor: Remove } ] }
    user: alice
    adminOf: [ acme, app-1, ci, lab ]
    allowed: false
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-3
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          app-3.tree.hnc.x-k8s.io/depth: "0"
          db.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTk= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-1, resources: [ { resource: configmaps, floor: Remove } ] }
    user: alice
    adminOf: [ acme, app-3, ci, lab ]
    allowed: false
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: {} }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab }, data: { owner: lab-14 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 }, data: { owner: web-1-10 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: globex }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMTY= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtMTY= }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTk= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTk= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTk= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTE= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        type: Opaque
        data: { owner: YXBwLTMtMTE= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, exceptions: [ { subtrees: [ "*/db/app-3/ci/web-1", globex/db ], mode: Remove, floor: Ignore, ceiling: Propagate } ] }
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/db/app-3 ], floor: Ignore, ceiling: AllowPropagate }, { subtrees: [ "{globex,app-1}/app-1" ], mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMjM= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, exceptions: [ { subtrees: [ "*/db/app-3/ci/web-1", globex/db ], mode: Remove, floor: Ignore, ceiling: Propagate } ] }
          - { resource: secrets, mode: Propagate, floor: Ignore }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore }
          - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme ], mode: Propagate, floor: Ignore }, { subtrees: [ app-3 ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata:
        name: three
        namespace: web-1
        labels: { hnc.x-k8s.io/inherited-from: app-3, app.kubernetes.io/managed-by: hnc.x-k8s.io }
      type: Opaque
      data: { owner: d2ViLTEtMjY= }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: db, resources: [ { resource: secrets, floor: AllowPropagate, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-3, resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-3 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: ci }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab }, data: { owner: lab-14 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 }, data: { owner: web-1-10 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: globex }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-8 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMTY= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMjM= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    type: Opaque
    data: { owner: YXBwLTEtMTY= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTk= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 }, type: Opaque, data: { owner: YXBwLTMtMTE= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
