name: all-values
about: In AllowPropagate mode the all annotation opts in; in Propagate mode a false value changes nothing.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: AllowPropagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-0, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-1, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "True" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-2, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "TRUE" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-3, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: t } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-4, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: T } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-5, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "1" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-6, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-7, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "False" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-8, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "FALSE" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-9, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: f } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-10, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: F } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-11, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "0" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-12, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-13, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "yes" } }
      type: Opaque
      data: { k: YQ== }
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-14, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: tRuE } }
      type: Opaque
      data: { k: YQ== }
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all-15, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: " true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: {}
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    rules: [ { verbs: [ get ], apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ] } ]
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-0, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-1, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "True" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-10, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: F } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-11, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "0" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-12, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-2, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "TRUE" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-3, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: t } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-4, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: T } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-5, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "1" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-6, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "false" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-7, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "False" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-8, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "FALSE" } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-9, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: f } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-0, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-1, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-2, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-3, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-4, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: all-5, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    data: { k: YQ== }
    type: Opaque
