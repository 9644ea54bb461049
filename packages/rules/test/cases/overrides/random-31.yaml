name: random-31
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 31).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ db ], floor: Remove } ] }
        - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/lab ], mode: Propagate } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: ci } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2k= } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!db" } }
    data: { owner: ci }
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!db" } }
      type: Opaque
      data: { owner: d2ViLTItMQ== }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!db" } }
      type: Opaque
      data: { owner: Y2ktMg== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!db" } }
      data: { owner: ci-4 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/lab ], mode: Propagate } ] }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ acme/ci/db ], mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/lab ], mode: Propagate } ] }
          - { resource: secrets, mode: Remove, ceiling: AllowPropagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: AllowPropagate }
          - { resource: configmaps, mode: Remove, ceiling: Propagate }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci }, data: { owner: ci-4 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2ktMg== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-2 }
    user: alice
    adminOf: [ ci, db, globex, web-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-2, resources: [ { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ globex ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-2, resources: [ { resource: secrets, mode: Remove }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: db
        labels:
          tier: db
          hnc.x-k8s.io/included-namespace: "true"
          db.tree.hnc.x-k8s.io/depth: "0"
          ci.tree.hnc.x-k8s.io/depth: "1"
          acme.tree.hnc.x-k8s.io/depth: "2"
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Remove, ceiling: Propagate }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, exceptions: [ { subtrees: [ "acme/ci/{db,web-2}", "acme/ci/{db,acme}" ], mode: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Remove, ceiling: Propagate }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ db ], mode: AllowPropagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci }, data: { owner: ci-4 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: web-2 } }
        type: Opaque
        data: { owner: d2ViLTItMQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: web-2 } }
        type: Opaque
        data: { owner: d2ViLTItMQ== }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2ktMg== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: configmaps, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: db, resources: [ { resource: configmaps, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, floor: Ignore, mode: Ignore } ] }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ db ], mode: AllowPropagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ db ], mode: AllowPropagate } ] }
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate, exceptions: [ { subtrees: [ acme ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: web-2 }
    user: alice
    adminOf: [ acme, db, globex, web-2 ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci }, data: { owner: ci-4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: web-2 } }
        type: Opaque
        data: { owner: d2ViLTItMQ== }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2ktMg== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-22 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-2, resources: [ { resource: configmaps, mode: AllowPropagate }, { resource: secrets, floor: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ db ], mode: AllowPropagate } ] }
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme/web-*/db/lab, "*/ci" ], floor: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme/web-*/db/lab, "*/ci" ], floor: Ignore, ceiling: Propagate } ] }
          - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ ci ], mode: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: web-2, resources: [ { resource: secrets, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate }, { resource: secrets, floor: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ ci ], mode: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/web-2 ], floor: Remove } ] }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: web-2 }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: { parent: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-22 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-22 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-22 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-22 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci }, data: { owner: ci-4 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2ktMg== } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
