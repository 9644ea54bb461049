name: random-17
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 17).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, floor: Ignore }
        - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/db/app-2, acme/db/app-?/ci ], mode: Propagate }, { subtrees: [ acme/db/app-2/web-1/app-1, "*" ], floor: Remove } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: db }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: app-2 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-2 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: web-1 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
    type: Opaque
    data: { owner: ZGI= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: app-2, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!ci" } }
    type: Opaque
    data: { owner: YXBwLTI= }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { owner: web-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
    data: { owner: acme }
steps:
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: app-2, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: db, resources: [ { resource: configmaps, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore }
          - { resource: configmaps, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/db/app-2/web-1/app-1 ], mode: Propagate, floor: Ignore }, { subtrees: [ acme/db/app-2/web-1/app-1, globex ], mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, ceiling: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-2, resources: [ { resource: secrets, ceiling: Ignore } ] }
    user: alice
    adminOf: [ ci ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-2, namespace: web-1 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-2, resources: [ { resource: secrets, ceiling: Ignore }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        type: Opaque
        data: { owner: YXBwLTI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        type: Opaque
        data: { owner: YXBwLTI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        type: Opaque
        data: { owner: YXBwLTI= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore }
          - { resource: configmaps, mode: Remove, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ app-2, acme ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-1, resources: [ { resource: secrets, ceiling: Ignore }, { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ app-2, ci, web-1, web-2 ]
    allowed: false
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTI= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-2, resources: [ { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: globex, labels: { hnc.x-k8s.io/included-namespace: "true", globex.tree.hnc.x-k8s.io/depth: "0", tier: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: app-2, resources: [ { resource: configmaps, floor: Propagate, mode: Propagate } ] }
    user: alice
    adminOf: [ ci ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
      type: Opaque
      data: { owner: d2ViLTEtMTY= }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-17 } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-17 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        type: Opaque
        data: { owner: YXBwLTItMTI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTY= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ db ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: web-1, resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex, resources: [ { resource: secrets, floor: Ignore } ] }
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: acme, resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: web-1, resources: [ { resource: configmaps, floor: Propagate, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: acme, resources: [ { resource: secrets, mode: Propagate }, { resource: configmaps, ceiling: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex, resources: [ { resource: secrets, floor: Ignore }, { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: web-1, resources: [ { resource: secrets, mode: Remove } ] }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-17 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTY= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: acme, resources: [ { resource: configmaps, ceiling: Ignore } ] }
    user: alice
    adminOf: [ db ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: db, resources: [ { resource: configmaps, mode: Remove }, { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ app-2 ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: lab, namespace: globex } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex/web-*/web-2 ], mode: AllowPropagate, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Remove } ] }
    user: alice
    adminOf: [ db ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db }, type: Opaque, data: { owner: ZGItMzM= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: AllowPropagate, ceiling: Propagate } ] }
    user: alice
    adminOf: [ lab ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: db
        labels: { tier: db, hnc.x-k8s.io/included-namespace: "true", db.tree.hnc.x-k8s.io/depth: "0", acme.tree.hnc.x-k8s.io/depth: "1" }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: web-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: web-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: web-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    data: { owner: web-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    data: { owner: web-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    data: { owner: web-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-17 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-17 }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-2 }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-1 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db }, type: Opaque, data: { owner: ZGItMzM= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTI= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTY= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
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
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
