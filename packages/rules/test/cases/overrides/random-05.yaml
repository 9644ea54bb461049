name: random-05
about: Seeded random mix of ranges, exceptions, overrides, moves, anchors and sources (seed 5).
given:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HNCConfiguration
    metadata: { name: config }
    spec:
      resources:
        - { resource: secrets, mode: Propagate, floor: Ignore, exceptions: [ { subtrees: [ "acme/{globex,ci}/web-1/web-2" ], mode: Ignore, ceiling: AllowPropagate } ] }
        - { resource: configmaps, mode: Remove, floor: Ignore, ceiling: Propagate }
  - { apiVersion: v1, kind: Namespace, metadata: { name: acme, labels: { tier: db } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: acme }, spec: {} }
  - { apiVersion: v1, kind: Namespace, metadata: { name: globex, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: globex }
    spec: { parent: acme }
  - { apiVersion: v1, kind: Namespace, metadata: { name: lab } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: globex }
  - { apiVersion: v1, kind: Namespace, metadata: { name: app-1 } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: web-1 }
  - { apiVersion: v1, kind: Namespace, metadata: { name: web-2, labels: { tier: db } } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: web-1 }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: one, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!web-2" } }
    data: { owner: web-1 }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: two, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!app-1" } }
    data: { owner: acme }
steps:
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex, resources: [ { resource: secrets, floor: Remove, mode: Remove } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/select: tier=web } }
      type: Opaque
      data: { owner: d2ViLTItMg== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: web-2 }
      spec: { parent: web-1, resources: [ { resource: secrets, ceiling: Ignore } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: configmaps, mode: Remove, floor: Ignore, ceiling: Propagate }
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/globex/web-1 ], mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/globex/web-1 ], mode: AllowPropagate } ] }
          - { resource: configmaps, mode: AllowPropagate, ceiling: Propagate, exceptions: [ { subtrees: [ acme/globex/web-1, acme/globex/web-1/app-1 ], mode: AllowPropagate } ] }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
    allowed: false
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTc= } }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTc= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/globex/web-1 ], mode: AllowPropagate } ] }
          - { resource: configmaps, mode: Propagate, exceptions: [ { subtrees: [ web-1 ], mode: AllowPropagate, floor: Ignore }, { subtrees: [ acme/globex/web-?, acme/globex/lab ], floor: Remove } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, ceiling: Propagate, exceptions: [ { subtrees: [ acme/globex/web-1 ], mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-10 } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: web-2, annotations: { propagate.hnc.x-k8s.io/select: tier!=db } }
      data: { owner: web-2-11 }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: lab }
      spec: { parent: globex }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-13 } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme, app.kubernetes.io/managed-by: hnc.x-k8s.io } }
      data: { owner: lab-14 }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-11 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-13 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-10 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: lab-14 }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTc= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, floor: Propagate } ] }
    allowed: false
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: AllowPropagate, exceptions: [ { subtrees: [ acme/globex/web-1/web-2 ], mode: Propagate, floor: Ignore } ] }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: one, namespace: globex, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-18 } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTE5 } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: AllowPropagate, floor: Ignore, ceiling: Propagate, exceptions: [ { subtrees: [ acme/* ], floor: Ignore, ceiling: Propagate }, { subtrees: [ acme, "*" ], mode: Propagate, floor: Ignore } ] }
    allowed: false
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/select: "!tier" } }
      type: Opaque
      data: { owner: YWNtZS0yMQ== }
    allowed: true
    present:
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
        data: { owner: web-1 }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-18 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-11 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-13 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-10 } }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: globex, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: acme }
      - apiVersion: v1
        kind: ConfigMap
        metadata: { name: two, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: acme } }
        data: { owner: lab-14 }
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
        metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: globex }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: Role
        metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
        rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0yMQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTE5 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMg== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTc= } }
    absent:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
      - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 } }
  - do: create
    object:
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: one, namespace: acme, annotations: { propagate.hnc.x-k8s.io/treeSelect: "!lab" } }
      data: { owner: acme-22 }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: three, namespace: web-1, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { owner: d2ViLTEtMjM= }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { parent: acme, resources: [ { resource: secrets, floor: Ignore, mode: AllowPropagate } ] }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: acme }
      spec: { resources: [ { resource: secrets, floor: Ignore, mode: Ignore, ceiling: AllowPropagate } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMjY= } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: globex }
      spec: { resources: [ { resource: secrets, floor: Ignore, mode: AllowPropagate } ] }
    user: alice
    adminOf: [ acme, globex, lab, web-1 ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec:
        resources:
          - { resource: secrets, mode: Remove, floor: Ignore, ceiling: AllowPropagate, exceptions: [ { subtrees: [ acme/globex/web-1/web-2 ], mode: Propagate, floor: Ignore } ] }
          - { resource: configmaps, mode: AllowPropagate, floor: Remove, ceiling: Propagate }
    allowed: true
present:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: app-1 }
    spec: { parent: web-1 }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: lab }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-1 }
    spec: { parent: globex }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: web-2 }
    spec: { parent: web-1 }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: acme }, data: { owner: acme-22 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-1 }, data: { owner: web-1-18 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: web-2 }, data: { owner: web-2-11 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: acme }, data: { owner: acme-13 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: acme }, data: { owner: acme-10 } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: globex }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: lab, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-1, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: one, namespace: web-2, labels: { hnc.x-k8s.io/inherited-from: globex } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ globex-17 ], verbs: [ get ] } ]
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: acme }, type: Opaque, data: { owner: YWNtZS0yMQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: lab }, type: Opaque, data: { owner: bGFiLTE5 } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: three, namespace: app-1, labels: { hnc.x-k8s.io/inherited-from: web-1 } }
    type: Opaque
    data: { owner: d2ViLTEtMjM= }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-1 }, type: Opaque, data: { owner: d2ViLTEtMjM= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMg== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: acme }, type: Opaque, data: { owner: YWNtZQ== } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: globex }, type: Opaque, data: { owner: Z2xvYmV4LTc= } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-2 }, type: Opaque, data: { owner: d2ViLTItMjY= } }
absent:
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: one, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: three, namespace: web-2 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: globex } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-1 } }
  - { apiVersion: v1, kind: ConfigMap, metadata: { name: two, namespace: web-2 } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: one, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: one, namespace: web-2 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: acme } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: globex } }
  - { apiVersion: v1, kind: Secret, metadata: { name: three, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: app-1 } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: lab } }
  - { apiVersion: v1, kind: Secret, metadata: { name: two, namespace: web-1 } }
