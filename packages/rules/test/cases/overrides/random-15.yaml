name: random-15
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 15).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme, acme/globex/* ], mode: Remove, ceiling: AllowPropagate } ] }
        - { resource: configmaps, mode: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: web-2 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: ci }, spec: { parent: lab } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: db }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/treeSelect: app-2 } }
    type: Opaque
    data: { owner: d2ViLTI= }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { owner: acme }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: secrets, floor: Ignore } ] }
    user: alice
    adminOf: [ lab ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: db }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: globex }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: Propagate }, { resource: secrets, mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItNg== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: configmaps, floor: Ignore, mode: Ignore, ceiling: Ignore } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItNg== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItNg== }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItNg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec:
        parent: globex
        resources: [ { resource: configmaps, floor: Ignore, mode: Ignore, ceiling: Ignore }, { resource: secrets, mode: Remove } ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: web-2-10 }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: globex, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
      data: { owner: globex-11 }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!web-2" } }
      type: Opaque
      data: { owner: YWNtZS0xMw== }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: globex, resources: [ { resource: secrets, mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: app-2, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
      type: Opaque
      data: { owner: YXBwLTItMTU= }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-10 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-11 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTU= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItNg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-1, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: secrets, mode: Remove }, { resource: configmaps, floor: Ignore, mode: Ignore } ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!lab" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-2-18 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-2
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          app-2.tree.hnc.x-k8s.io/depth: "0"
          db.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
          acme.tree.hnc.x-k8s.io/depth: "3"
          tier: db
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-1, namespace: globex } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-3, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove }
          - { resource: configmaps, mode: Propagate, exceptions: [ { subtrees: [ "acme/{globex,web-2}/lab", acme/globex ], floor: Ignore }, { subtrees: [ acme/app-3 ], floor: Ignore } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-10 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-11 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-11 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-11 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-11 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-2-18 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTU= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItNg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, exceptions: [ { subtrees: [ "acme/{globex,web-2}/lab", acme/globex ], floor: Ignore }, { subtrees: [ acme/app-3 ], floor: Ignore } ] }
          - { resource: secrets, mode: Propagate, floor: Remove }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-2" } }
      data: { owner: db-25 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources: [ { resource: secrets, mode: Propagate, floor: Remove }, { resource: configmaps, mode: Propagate, floor: Ignore } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: acme, resources: [ { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ app-3 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: db, resources: [ { resource: secrets, floor: Remove, mode: Propagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: acme, resources: [ { resource: secrets, mode: Remove }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: db, resources: [ { resource: secrets, floor: Remove, mode: Propagate }, { resource: configmaps, ceiling: Ignore } ] }
    user: alice
    adminOf: [ app-2 ]
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: acme }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: ci }, spec: { parent: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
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
    spec: { parent: globex }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db-25 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db }, data: { owner: db-25 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-10 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex-11 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-11 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex-11 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex-11 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-2 }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-2-18 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTU= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItNg== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
