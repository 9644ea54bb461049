name: random-09
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 9).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex ], floor: Remove } ] }
        - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: lab }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-3, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: web-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: web-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: app-3 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-3 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTE= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { owner: acme }
steps:
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-1 } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: ci, namespace: web-1 } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: app-1, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: configmaps, mode: Ignore } ] }
    user: alice
    adminOf: [ globex ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: web-1, resources: [ { resource: secrets, mode: Ignore, ceiling: Remove } ] }
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: web-2-6 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex ], floor: Remove } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 }, data: { owner: web-2-6 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTE= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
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
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: ci, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ci-8 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-3 }
      spec: { parent: web-1, resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: app-3, resources: [ { resource: secrets, mode: Remove } ] }
    user: alice
    adminOf: [ app-2 ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: lab, annotations: { propagate.hnc.x-k8s.io/treeSelect: db } }
      type: Opaque
      data: { owner: bGFiLTEx }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-3, resources: [ { resource: configmaps, floor: Propagate } ] }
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
          web-1.tree.hnc.x-k8s.io/depth: "1"
          lab.tree.hnc.x-k8s.io/depth: "2"
          globex.tree.hnc.x-k8s.io/depth: "3"
          tier: web
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: secrets, ceiling: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: lab } }
        data: { owner: lab }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        data: { owner: globex-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 }, data: { owner: web-2-6 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ci-8 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTEx } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTE= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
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
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec:
        parent: globex
        resources: [ { resource: secrets, ceiling: Remove }, { resource: configmaps, floor: Remove, mode: Remove, ceiling: Propagate } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: app-3, resources: [ { resource: secrets, mode: Remove }, { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ app-2 ]
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-2
        labels:
          tier: db
          hnc.x-k8s.io/included-namespace: "true"
          app-2.tree.hnc.x-k8s.io/depth: "0"
          app-3.tree.hnc.x-k8s.io/depth: "1"
          web-1.tree.hnc.x-k8s.io/depth: "2"
          lab.tree.hnc.x-k8s.io/depth: "3"
          globex.tree.hnc.x-k8s.io/depth: "4"
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex ], floor: Remove } ] }
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "*" ], mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3-20 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources: [ { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ globex ], floor: Remove } ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: acme, resources: [ { resource: secrets, mode: Remove }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: configmaps, floor: Remove, mode: Remove, ceiling: Propagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3-20 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 }, data: { owner: web-2-6 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ci-8 ], verbs: [ get ] } ]
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: lab } }
        type: Opaque
        data: { owner: bGFiLTEx }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTEx } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTE= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        type: Opaque
        data: { owner: d2ViLTE= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-3 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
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
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: acme, resources: [ { resource: secrets, floor: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: globex }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-25 ], verbs: [ get ] } ]
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: app-3, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
      data: { owner: app-3-26 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Ignore, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: web-1, resources: [ { resource: secrets, floor: Ignore, mode: Remove, ceiling: Remove } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 }, data: { owner: web-1-29 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: lab }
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
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-3 }
    spec: { parent: web-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: web-1 }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: lab }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-3 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-3 }, data: { owner: app-3-20 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab }, data: { owner: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex }, data: { owner: globex-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 }, data: { owner: web-1-29 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-3 }, data: { owner: app-3-26 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 }, data: { owner: web-2-6 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: ci }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ ci-8 ], verbs: [ get ] } ]
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    type: Opaque
    data: { owner: d2ViLTE= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: lab } }
    type: Opaque
    data: { owner: bGFiLTEx }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTEx } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTE= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    type: Opaque
    data: { owner: d2ViLTE= }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: app-3, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4 }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-3 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-3 } }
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
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
