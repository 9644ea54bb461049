name: random-25
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 25).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate, floor: Ignore }, { subtrees: [ acme ], mode: AllowPropagate, floor: Remove } ] }
        - { resource: configmaps, mode: Propagate, floor: Ignore }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: globex }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: globex, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { parent: ci }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Ignore }
          - { resource: secrets, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/web-1, "*/web-1" ], mode: Propagate }, { subtrees: [ globex/web-1 ], mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      type: Opaque
      data: { owner: bGFiLTM= }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: ci, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: ci-4 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex, resources: [ { resource: secrets, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: ci, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: ci-6 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: configmaps, mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      type: Opaque
      data: { owner: bGFiLTg= }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-6 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: bGFiLTM= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: bGFiLTg= }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: globex, labels: { hnc.x-k8s.io/included-namespace: "true", globex.tree.hnc.x-k8s.io/depth: "0", tier: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Ignore }
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ globex/ci, globex/web-1 ], mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata: { name: globex, labels: { hnc.x-k8s.io/included-namespace: "true", tier: web, globex.tree.hnc.x-k8s.io/depth: "0" } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: globex, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-1" } }
      data: { owner: globex-12 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: globex, resources: [ { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ app-1 ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!acme" } }
      type: Opaque
      data: { owner: YXBwLTEtMTQ= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Ignore }
          - { resource: secrets, mode: AllowPropagate, exceptions: [ { subtrees: [ lab ], mode: Ignore, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { resources: [ { resource: secrets, mode: Remove } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-12 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-6 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMTQ= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, exceptions: [ { subtrees: [ lab ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: Ignore, ceiling: AllowPropagate }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: acme } }
      data: { owner: app-1-18 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Ignore, ceiling: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, exceptions: [ { subtrees: [ lab ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ "app-[12]", globex/web-1 ], mode: AllowPropagate, floor: Ignore }, { subtrees: [ globex/ci, "globex/{ci,globex}" ], mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: app-1 } }
      type: Opaque
      data: { owner: YXBwLTEtMjE= }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-2, namespace: globex } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMjM= } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: acme
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          acme.tree.hnc.x-k8s.io/depth: "0"
          ci.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
          tier: web
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1-18 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-12 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-6 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMTQ= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMjE= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMjM= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMjU= } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-26 } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-27 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: web-1 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: acme }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, exceptions: [ { subtrees: [ lab ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ globex/ci/acme/* ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-3, namespace: app-1 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: globex, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: db, namespace: app-2 } }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: acme }
    spec: { parent: ci }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: app-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: app-2 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1-18 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-12 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-27 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-6 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-26 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMTQ= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    type: Opaque
    data: { owner: YXBwLTEtMTQ= }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 }, type: Opaque, data: { owner: YXBwLTEtMjE= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMjU= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
    type: Opaque
    data: { owner: YXBwLTEtMjE= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMjM= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZQ== }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
