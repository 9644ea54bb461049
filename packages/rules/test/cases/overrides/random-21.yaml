name: random-21
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 21).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Ignore, ceiling: Propagate }
        - { resource: configmaps, mode: AllowPropagate, floor: Remove, exceptions: [ { subtrees: [ acme/globex ], mode: Propagate, floor: Ignore } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: app-2 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: globex, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-1" } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
    data: { owner: acme }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Remove, exceptions: [ { subtrees: [ acme/globex ], mode: Propagate, floor: Ignore } ] }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "{acme,web-1}" ], mode: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: globex, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: globex-2 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "{acme,web-1}" ], mode: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ acme/web-1 ], mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: web-1 }
    user: alice
    adminOf: [ app-1, app-2, web-1 ]
    allowed: false
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-2, namespace: globex } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Remove } ] }
    user: alice
    adminOf: [ web-2 ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-2 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-2 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex }, data: { owner: globex-2 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: acme }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "{acme,web-1}" ], mode: Ignore, ceiling: Propagate } ] }
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: web-2
        annotations: { hnc.x-k8s.io/subnamespace-of: globex }
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          web-2.tree.hnc.x-k8s.io/depth: "0"
          globex.tree.hnc.x-k8s.io/depth: "1"
          acme.tree.hnc.x-k8s.io/depth: "2"
          tier: web
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: app-2, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: YXBwLTItMTE= }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
      data: { owner: acme-12 }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTQ= } }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTE= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTQ= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-15 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "*/app-2" ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Ignore } ] }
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
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "*/app-2" ], mode: Propagate, floor: Ignore } ] }
          - { resource: configmaps, mode: Propagate }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!acme" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-1-21 ], verbs: [ get ] } ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme-12 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-15 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-15 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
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
        metadata: { name: one, namespace: web-1 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-1-21 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        type: Opaque
        data: { owner: YXBwLTItMTE= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTE= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTQ= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: acme }
    user: alice
    adminOf: [ app-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: app-2, resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: configmaps, mode: Ignore }, { resource: secrets, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: acme, resources: [ { resource: secrets, floor: Ignore, mode: Ignore, ceiling: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ acme/app-2 ], mode: Remove, ceiling: Propagate }, { subtrees: [ app-2, "{acme,web-1}/app-2/app-1" ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate }
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ web-1 ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ acme/globex/web-2, acme/app-2 ], mode: AllowPropagate, floor: Remove, ceiling: Propagate }, { subtrees: [ "acme/app-[12]/app-1" ], mode: AllowPropagate } ] }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: app-2 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-12 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-12 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-15 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    data: { owner: globex-15 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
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
    metadata: { name: one, namespace: web-1 }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ web-1-21 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 }, type: Opaque, data: { owner: YXBwLTItMTE= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMTQ= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
