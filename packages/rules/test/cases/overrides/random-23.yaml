name: random-23
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 23).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, exceptions: [ { subtrees: [ acme, globex ], mode: Propagate } ] }
        - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: web } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: globex }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: app-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: db, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: lab } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: ci, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: ci }, spec: { parent: lab } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    type: Opaque
    data: { owner: YWNtZQ== }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
    data: { owner: app-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "tier in (web,db)" } }
    data: { owner: acme }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ acme ]
    allowed: false
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: web-1, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: Remove, ceiling: AllowPropagate, exceptions: [ { subtrees: [ "acme/app-[12]" ], mode: AllowPropagate, floor: Remove, ceiling: Propagate }, { subtrees: [ acme/app-1/lab/db, acme/*/lab/db ], mode: Propagate, floor: Remove } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: app-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: app-1-4 }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS01 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: lab, resources: [ { resource: configmaps, floor: Propagate } ] }
    user: alice
    adminOf: [ ci ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-1 }
    user: alice
    adminOf: [ acme, db, globex, web-1 ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: db, annotations: { propagate.hnc.x-k8s.io/treeSelect: ci } }
      type: Opaque
      data: { owner: ZGItOA== }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-4 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: app-1 } }
        data: { owner: app-1-4 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS01 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItOA== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: AllowPropagate, floor: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/*/lab ], mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTA= } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: three, namespace: ci, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!globex" } }
      data: { owner: ci-11 }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Ignore } ] }
    user: alice
    adminOf: [ web-1 ]
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: web-1-14 }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: acme }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-1, resources: [ { resource: configmaps, ceiling: Ignore } ] }
    user: alice
    adminOf: [ globex ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: app-1, resources: [ { resource: configmaps, mode: Remove } ] }
    allowed: true
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1-14 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-14 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-11 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-4 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: acme }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS01 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItOA== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTA= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: globex, resources: [ { resource: configmaps, floor: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Remove } ] }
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
          app-1.tree.hnc.x-k8s.io/depth: "1"
          acme.tree.hnc.x-k8s.io/depth: "2"
          tier: db
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/*/lab ], mode: Remove, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Propagate, floor: Remove }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: lab, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { owner: lab-22 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: web-1, resources: [ { resource: configmaps, mode: Remove, ceiling: Propagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      type: Opaque
      data: { owner: Z2xvYmV4LTI0 }
    allowed: false
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: web-1 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!ci" } }
      data: { owner: acme-26 }
    allowed: false
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-14 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-11 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-4 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab }, data: { owner: lab-22 } }
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: acme }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS01 } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItOA== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - apiVersion: v1
        kind: Secret
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZS01 }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTA= } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
      - apiVersion: v1
        kind: Secret
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        type: Opaque
        data: { owner: YWNtZQ== }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-27 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-1 }
      spec: { parent: acme, resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec:
        parent: acme
        resources: [ { resource: configmaps, floor: Remove }, { resource: secrets, floor: Remove, mode: Propagate, ceiling: Propagate } ]
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Propagate, floor: Remove }
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ "acme/web-1/globex/{ci,db}" ], floor: Remove } ] }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: app-1 }
      spec: { parent: acme, resources: [ { resource: configmaps, floor: Remove }, { resource: secrets, ceiling: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Propagate, floor: Remove, exceptions: [ { subtrees: [ acme/*/lab ], mode: Remove, ceiling: Propagate } ] }
          - { resource: configmaps, mode: Ignore, ceiling: Propagate }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ "acme/{app-1,globex}" ], mode: Propagate, floor: Ignore }, { subtrees: [ ci ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ci }
      spec: { parent: globex }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: acme }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ci }
    spec: { parent: globex }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: db }, spec: { parent: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: web-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: app-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: acme }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 }, data: { owner: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-14 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-27 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: ci }, data: { owner: ci-11 } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: three, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    data: { owner: acme-27 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 }, data: { owner: app-1-4 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab }, data: { owner: lab-22 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: acme }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: ci, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: db, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ acme-15 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS01 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: db }, type: Opaque, data: { owner: ZGItOA== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: ci }, type: Opaque, data: { owner: Y2ktMTA= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: ci } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: db } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
