name: random-07
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 7).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ "globex/{app-1,app-3}/ci/db" ], mode: Propagate }, { subtrees: [ globex/app-1/ci/db, globex/app-1/ci/* ], mode: Propagate, floor: Remove } ] }
        - { resource: configmaps, mode: Propagate, floor: Ignore }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: ci } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: db }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-3, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: web-2 } }
    data: { owner: app-1 }
steps:
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0x } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, ceiling: AllowPropagate } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: db, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ web-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ "globex/{app-1,app-3}/ci/db" ], mode: Propagate }, { subtrees: [ globex/app-1/ci/db, globex/app-1/ci/* ], mode: Propagate, floor: Remove } ] }
          - { resource: configmaps, mode: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, ceiling: AllowPropagate }, { resource: secrets, floor: Propagate } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0x } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ "globex/{app-1,app-3}/ci/db" ], mode: Propagate }, { subtrees: [ globex/app-1/ci/db, globex/app-1/ci/* ], mode: Propagate, floor: Remove } ] }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex/*, "{globex,web-1}/app-1" ], mode: AllowPropagate }, { subtrees: [ "globex/{app-1,db}/ci/db/app-3" ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex/*, "{globex,web-1}/app-1" ], mode: AllowPropagate }, { subtrees: [ "globex/{app-1,db}/ci/db/app-3" ], floor: Remove } ] }
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme ], mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: globex }
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: acme, labels: { hnc.x-k8s.io/included-namespace: "true", acme.tree.hnc.x-k8s.io/depth: "0", tier: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: globex, resources: [ { resource: secrets, mode: Propagate } ] }
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: db, resources: [ { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ app-3 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme ], mode: Propagate } ] }
          - { resource: configmaps, mode: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: db }
    user: alice
    adminOf: [ app-3 ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0x } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/none: "true" } }
      data: { owner: app-1-16 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
          - { resource: configmaps, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex/app-1/ci/db/web-2 ], mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex/app-1/ci/db/web-2 ], mode: Propagate } ] }
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, ceiling: AllowPropagate }, { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-2, namespace: db } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-16 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0x } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: db, resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: lab, namespace: globex } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: ZGItMjU= }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ db-26 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-2
        annotations: { hnc.x-k8s.io/subnamespace-of: db }
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          app-2.tree.hnc.x-k8s.io/depth: "0"
          db.tree.hnc.x-k8s.io/depth: "1"
          ci.tree.hnc.x-k8s.io/depth: "2"
          app-1.tree.hnc.x-k8s.io/depth: "3"
          globex.tree.hnc.x-k8s.io/depth: "4"
          tier: web
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: ZGItMjg= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { resources: [ { resource: secrets, mode: Ignore } ], parent: globex }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-1 }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    data: { owner: app-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    data: { owner: app-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    data: { owner: app-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    data: { owner: app-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-16 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ db-26 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: db } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ db-26 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: db }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ db-26 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0x } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
    type: Opaque
    data: { owner: ZGItMjg= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: db } }
    type: Opaque
    data: { owner: ZGItMjg= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db }, type: Opaque, data: { owner: ZGItMjg= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
