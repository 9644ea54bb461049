name: random-33
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 33).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ "acme/db/app-[12]/app-2" ], mode: Remove, floor: Ignore, ceiling: Propagate } ] }
        - { resource: configmaps, mode: Remove, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "acme/db/app-[12]/ci" ], mode: AllowPropagate, ceiling: Propagate } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: db }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: ci }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: app-1 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YXBwLTE= }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTE= } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: ci } }
    data: { owner: db }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { owner: db }
steps:
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: YXBwLTEtMQ== }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: web-2 } }
      type: Opaque
      data: { owner: YXBwLTEtMg== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ "acme/db/app-[12]/app-2" ], mode: Remove, floor: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate, ceiling: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: lab, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: lab-5 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: ci }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: db, resources: [ { resource: configmaps, mode: AllowPropagate, ceiling: Propagate } ] }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db }, data: { owner: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab-5 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMg== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtMg== }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtMQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtMQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }
          - { resource: secrets, mode: Propagate, floor: Remove }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec:
        parent: db
        resources: [ { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }, { resource: secrets, mode: Remove } ]
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: db, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      data: { owner: web-2-10 }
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
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove }
          - { resource: configmaps, mode: Remove, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: {} }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-3, namespace: lab } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db }, data: { owner: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab-5 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMQ== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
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
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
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
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: ci, resources: [ { resource: secrets, mode: Propagate } ] }
    user: alice
    adminOf: [ web-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-3, resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove }
          - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme/db/ci ], mode: Remove, floor: Ignore, ceiling: Propagate }, { subtrees: [ acme, "lab/app-[12]" ], mode: AllowPropagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: app-1, resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources: [ { resource: secrets, mode: Propagate, floor: Remove }, { resource: configmaps, mode: Remove, ceiling: Propagate } ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: lab, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      type: Opaque
      data: { owner: bGFiLTIw }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate, floor: Remove }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab-5 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db }, data: { owner: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab-5 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab-5 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab }, type: Opaque, data: { owner: bGFiLTIw } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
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
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0yMw== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { resources: [ { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }, { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ app-1, ci, globex, lab, web-2 ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove }
          - { resource: configmaps, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate, floor: Remove }, { subtrees: [ acme, lab ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
      type: Opaque
      data: { owner: d2ViLTItMjY= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate, floor: Remove }, { subtrees: [ acme, lab ], mode: Propagate, floor: Ignore } ] }
          - { resource: secrets, mode: Propagate }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ globex ]
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: app-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: lab }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: ci }, spec: { parent: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-3 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: lab } }
    data: { owner: lab-5 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db }, data: { owner: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab-5 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: lab } }
    data: { owner: lab-5 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: db } }
    data: { owner: db }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0yMw== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMg== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0yMw== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZS0yMw== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab }, type: Opaque, data: { owner: bGFiLTIw } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMjY= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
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
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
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
