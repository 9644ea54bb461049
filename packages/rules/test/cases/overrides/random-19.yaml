name: random-19
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 19).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, floor: Ignore }
        - { resource: configmaps, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate, floor: Remove } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: web-2 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: web } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: db }
    spec: { parent: web-2 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { owner: app-1 }
steps:
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-1, namespace: db } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMg== } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ globex ], mode: Propagate, floor: Remove } ] }
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ globex/app-1 ], mode: Ignore, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-4 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-1, resources: [ { resource: configmaps, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: lab
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          lab.tree.hnc.x-k8s.io/depth: "0"
          web-2.tree.hnc.x-k8s.io/depth: "1"
          app-1.tree.hnc.x-k8s.io/depth: "2"
          globex.tree.hnc.x-k8s.io/depth: "3"
          tier: web
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: app-1, resources: [ { resource: configmaps, mode: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { parent: web-2, resources: [ { resource: secrets, mode: Ignore, ceiling: Remove } ] }
    user: alice
    adminOf: [ db ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-4 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMg== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMg== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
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
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: acme }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-9 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { parent: globex }
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Remove } ] }
    user: alice
    adminOf: [ acme ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: configmaps, mode: Remove } ] }
    user: alice
    adminOf: [ globex ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ globex/app-1 ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: db }
      spec: { resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: ZGItMTY= }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: lab, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!globex" } }
      data: { owner: lab-17 }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-4 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab }, data: { owner: lab-17 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: acme }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-9 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMTY= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMTY= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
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
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ globex/app-1 ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ "*" ], mode: AllowPropagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ globex/app-1 ], mode: Ignore, ceiling: AllowPropagate } ] }
          - { resource: configmaps, mode: Ignore }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: web-2
        labels:
          hnc.x-k8s.io/included-namespace: "true"
          web-2.tree.hnc.x-k8s.io/depth: "0"
          app-1.tree.hnc.x-k8s.io/depth: "1"
          globex.tree.hnc.x-k8s.io/depth: "2"
          tier: web
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: globex, annotations: { propagate.hnc.x-k8s.io/none: "true" } }
      data: { owner: globex-21 }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMjI= } }
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: {} }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: globex, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: Z2xvYmV4LTI0 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: configmaps, mode: Ignore }, { resource: secrets, mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: web-2, resources: [ { resource: secrets, floor: AllowPropagate } ] }
    user: alice
    adminOf: [ lab ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-4 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-21 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab }, data: { owner: lab-17 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: acme }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-9 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMjI= } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: db } }
        type: Opaque
        data: { owner: ZGItMjI= }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4LTI0 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4LTI0 }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTI0 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4LTI0 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4LTI0 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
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
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        type: Opaque
        data: { owner: Z2xvYmV4 }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: acme
        labels: { hnc.x-k8s.io/included-namespace: "true", acme.tree.hnc.x-k8s.io/depth: "0", globex.tree.hnc.x-k8s.io/depth: "1" }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-28 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!lab" } }
      data: { owner: app-1-29 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Ignore }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, exceptions: [ { subtrees: [ db/web-1 ], mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: app-1
        labels: { hnc.x-k8s.io/included-namespace: "true", app-1.tree.hnc.x-k8s.io/depth: "0", globex.tree.hnc.x-k8s.io/depth: "1" }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: app-1, resources: [ { resource: secrets, floor: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, exceptions: [ { subtrees: [ db/web-1 ], mode: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ db ], floor: Ignore }, { subtrees: [ globex/app-1 ], mode: AllowPropagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: web-2, resources: [ { resource: secrets, floor: AllowPropagate } ] }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: acme }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: web-2 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: db }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-4 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex }, data: { owner: globex-28 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 }, data: { owner: app-1-29 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab }, data: { owner: lab-17 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: acme }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-9 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItMjI= } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: acme, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4LTI0 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4LTI0 }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTI0 } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4LTI0 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    type: Opaque
    data: { owner: Z2xvYmV4LTI0 }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4 } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: db } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: lab } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
