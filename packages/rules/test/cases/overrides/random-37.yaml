name: random-37
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 37).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: AllowPropagate, floor: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate } ] }
        - { resource: configmaps, mode: AllowPropagate, floor: Remove, ceiling: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: { parent: ci } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: ci } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-3 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: ci, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: Y2k= }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-3" } }
    data: { owner: db }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: acme }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: Y2ktMg== }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-2, namespace: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate } ] }
          - { resource: configmaps, mode: AllowPropagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate }, { resource: secrets, mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: db
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          db.tree.hnc.x-k8s.io/depth: "0"
          ci.tree.hnc.x-k8s.io/depth: "1"
          acme.tree.hnc.x-k8s.io/depth: "2"
          tier: db
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci }, type: Opaque, data: { owner: Y2k= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGI= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate }, { resource: secrets, mode: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
      data: { owner: acme-12 }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-13 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, ceiling: Propagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: db, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme }, type: Opaque, data: { owner: YWNtZS0xNw== } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-13 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci }, type: Opaque, data: { owner: Y2k= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme }, type: Opaque, data: { owner: YWNtZS0xNw== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, ceiling: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: ci, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ app-3, globex, lab ]
    allowed: false
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: acme, labels: { hnc.x-k8s.io/included-namespace: "true", acme.tree.hnc.x-k8s.io/depth: "0" } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: app-3, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: false
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-22 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: globex, annotations: { propagate.hnc.x-k8s.io/none: "true" } }
      data: { owner: globex-23 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Ignore, ceiling: Propagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: ci, resources: [ { resource: secrets, ceiling: AllowPropagate } ] }
    allowed: false
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-13 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-22 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex }, data: { owner: globex-23 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci }, type: Opaque, data: { owner: Y2k= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme }, type: Opaque, data: { owner: YWNtZS0xNw== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS0xNw== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-2 }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci }, data: { owner: ci-28 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: Ignore } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!web-2" } }
      data: { owner: db-30 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: ci }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: db, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: web-2 } }
      type: Opaque
      data: { owner: Y2ktMzM= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme }
    user: alice
    adminOf: [ ci ]
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: acme }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: ci }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: { parent: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: db }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci }, data: { owner: ci-28 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db-30 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db }, data: { owner: db-30 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-13 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-22 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex }, data: { owner: globex-23 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci }, type: Opaque, data: { owner: Y2ktMzM= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: ci } }
    type: Opaque
    data: { owner: Y2k= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: ci } }
    type: Opaque
    data: { owner: Y2k= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme }, type: Opaque, data: { owner: YWNtZS0xNw== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0xNw== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0xNw== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0xNw== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0xNw== }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
