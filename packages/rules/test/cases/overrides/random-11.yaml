name: random-11
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 11).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Remove, ceiling: AllowPropagate, exceptions: [ { subtrees: [ "*/ci/app-2" ], mode: Propagate, floor: Remove }, { subtrees: [ "acme/{ci,web-1}/app-2" ], mode: Remove } ] }
        - { resource: configmaps, mode: AllowPropagate, floor: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/ci ], mode: Propagate, floor: Remove }, { subtrees: [ acme/ci/app-1 ], mode: Remove, ceiling: Propagate } ] }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: ci }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-2, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: ci }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - apiVersion: v1
    kind: Secret
    metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
    type: Opaque
    data: { owner: Y2k= }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!globex" } }
    data: { owner: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
steps:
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
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/ci ], mode: Propagate, floor: Remove }, { subtrees: [ acme/ci/app-1 ], mode: Remove, ceiling: Propagate } ] }
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: ci, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
      type: Opaque
      data: { owner: Y2ktNQ== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Remove, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: app-2 }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: three, namespace: app-2, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2ktNQ== }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktNQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: ci } }
        type: Opaque
        data: { owner: Y2k= }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2k= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec:
        parent: acme
        resources: [ { resource: configmaps, floor: Remove, mode: AllowPropagate }, { resource: secrets, mode: Ignore } ]
    allowed: true
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: globex }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/ci ], mode: Propagate, floor: Remove }, { subtrees: [ acme/ci/app-1 ], mode: Remove, ceiling: Propagate } ] }
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, exceptions: [ { subtrees: [ acme/globex/app-2 ], mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: ci, resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: ci, resources: [ { resource: secrets, mode: Ignore }, { resource: configmaps, mode: AllowPropagate } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktNQ== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-1, namespace: app-2 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-2 }
      spec: { parent: globex, resources: [ { resource: configmaps, mode: Propagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: ci, annotations: { propagate.hnc.x-k8s.io/none: "true" } }
      type: Opaque
      data: { owner: Y2ktMTg= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, ceiling: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: app-2, resources: [ { resource: configmaps, mode: Remove } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: globex, annotations: { propagate.hnc.x-k8s.io/treeSelect: web-1 } }
      type: Opaque
      data: { owner: Z2xvYmV4LTIx }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-2 }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTg= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTIx } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: app-2, resources: [ { resource: secrets, mode: Ignore }, { resource: configmaps, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ app-1, ci, web-1 ]
    allowed: false
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-1" } }
      type: Opaque
      data: { owner: Y2ktMjM= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex }, data: { owner: globex-25 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: configmaps, floor: Remove, mode: AllowPropagate }, { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec:
        parent: app-2
        resources: [ { resource: configmaps, mode: Remove }, { resource: secrets, floor: Remove, mode: AllowPropagate } ]
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, exceptions: [ { subtrees: [ acme/globex/app-2 ], mode: Propagate, floor: Remove } ] }
          - { resource: configmaps, mode: Propagate, floor: Ignore }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec:
        resources: [ { resource: configmaps, floor: Remove, mode: AllowPropagate }, { resource: secrets, mode: Ignore } ]
        parent: ci
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: ci }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-2 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: ci }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: app-2 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex }, data: { owner: globex-25 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-2 }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: app-2 } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ app-2-7 ], verbs: [ get ] } ]
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTg= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTIx } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci }, type: Opaque, data: { owner: Y2ktMjM= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: ci } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
