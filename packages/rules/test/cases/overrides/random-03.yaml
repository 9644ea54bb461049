name: random-03
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 3).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Remove, floor: Ignore, ceiling: AllowPropagate, exceptions: [ { subtrees: [ "globex/app-3/web-[12]", globex/app-3/web-2 ], mode: Propagate }, { subtrees: [ acme, "*/app-3/web-2" ], ceiling: AllowPropagate } ] }
        - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/lab ], floor: Remove } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-3 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-3 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: web-2 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/treeSelect: app-2 } }
    type: Opaque
    data: { owner: d2ViLTI= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3 } }
steps:
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-3
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          app-3.tree.hnc.x-k8s.io/depth: "0"
          globex.tree.hnc.x-k8s.io/depth: "1"
          tier: web
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-3, resources: [ { resource: secrets, ceiling: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/lab ], floor: Remove } ] }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ globex/app-3 ], floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/lab ], floor: Remove } ] }
          - { resource: secrets, mode: AllowPropagate, floor: Remove }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/lab ], floor: Remove } ] }
          - { resource: secrets, mode: Ignore, ceiling: Propagate }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-1, namespace: globex } }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        data: { owner: app-3 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
        data: { owner: app-3 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-3 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: app-1 }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-9 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: globex, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: globex-10 }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Ignore, ceiling: Propagate }
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-9 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-9 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-3, resources: [ { resource: secrets, floor: Remove } ] }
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
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ "*/app-3", globex/app-3 ], mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, mode: Propagate } ], parent: app-2 }
    user: alice
    adminOf: [ acme, app-2, app-3 ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-17 } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      data: { owner: lab-18 }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: app-1, resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-17 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-9 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-9 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: app-3 }
    user: alice
    adminOf: [ acme, app-3, globex, lab ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec:
        parent: app-3
        resources: [ { resource: secrets, floor: Remove }, { resource: configmaps, floor: AllowPropagate, mode: AllowPropagate } ]
    user: alice
    adminOf: [ web-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate }, { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-24 } }
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: app-2, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      data: { owner: app-2-25 }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: acme }
    spec: { parent: app-2 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: app-3 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-3 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-17 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-9 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 }, data: { owner: app-2-25 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: app-3 } }
    data: { owner: app-3 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTI= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
