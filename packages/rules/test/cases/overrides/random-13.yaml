name: random-13
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 13).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ app-1, acme ], mode: AllowPropagate, floor: Ignore, ceiling: Propagate } ] }
        - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex/db/lab ], mode: AllowPropagate, floor: Ignore, ceiling: Propagate }, { subtrees: [ globex/db/lab ], mode: AllowPropagate, floor: Ignore } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: { parent: db } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: db }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: ZGI= }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-1" } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!lab" } }
    data: { owner: db }
steps:
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-1 } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-3, namespace: app-1 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ app-1, acme ], mode: AllowPropagate, floor: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZS00 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ app-1, acme ], mode: AllowPropagate, floor: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: YXBwLTEtNg== }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZS00 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtNg== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtNg== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-7 } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-2, namespace: acme } }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-9 } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: acme-10 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ app-1, acme ], mode: AllowPropagate, floor: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex/db, "globex/db/{web-1,lab}" ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: db }
    allowed: false
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-10 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-7 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1-7 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-9 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db-9 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        data: { owner: db-9 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGI= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZS00 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtNg== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtNg== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: web-1
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          web-1.tree.hnc.x-k8s.io/depth: "0"
          db.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
          tier: web
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, mode: Ignore } ] }
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
      type: Opaque
      data: { owner: ZGItMTU= }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGItMTY= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: acme, resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-10 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-10 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-7 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1-7 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-9 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMTU= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMTU= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZS00 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtNg== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        type: Opaque
        data: { owner: YXBwLTEtNg== }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGItMTY= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMTY= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMTY= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: globex, labels: { tier: db, hnc.x-k8s.io/included-namespace: "true", globex.tree.hnc.x-k8s.io/depth: "0" } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-20 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: app-3 }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, mode: Ignore, ceiling: Propagate } ] }
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: lab }
    allowed: false
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab }, type: Opaque, data: { owner: bGFiLTI1 } }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: app-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: globex }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: lab }, spec: { parent: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-10 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-10 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-10 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-10 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-20 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    data: { owner: app-1-7 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db }, data: { owner: db-9 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMTU= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
    type: Opaque
    data: { owner: ZGItMTU= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab }, type: Opaque, data: { owner: bGFiLTI1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZS00 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtNg== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    type: Opaque
    data: { owner: YXBwLTEtNg== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db }, type: Opaque, data: { owner: ZGItMTY= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: db } }
    type: Opaque
    data: { owner: ZGItMTY= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
    type: Opaque
    data: { owner: ZGItMTY= }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
