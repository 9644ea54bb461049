name: select-operators-as-kubectl
about: Malformed selectors are refused. The not-equal, greater-than and less-than operators work as they do in kubectl.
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
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c, labels: { tier: web, "n": "5" } } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d, labels: { tier: db, "n": "10" } } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-0, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier!=web } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-1, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: n>1 } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-2, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: n<9 } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-3, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: =x } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-4, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: a b } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-5, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier in (x } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-6, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier in x } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-7, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: tier=a b } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-8, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "tier=web," } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-9, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "," } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-10, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "!tier=web" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-11, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: -x=y } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-12, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: a/b/c=d } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata:
        name: select-13
        namespace: a
        annotations: { propagate.hnc.x-k8s.io/select: tier=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: select-14, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: "!" } }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: false
    code: 400
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: a } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-0, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-0, namespace: b, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-0, namespace: d, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-1, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-1, namespace: c, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-1, namespace: d, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-2, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: select-2, namespace: c, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-0, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-1, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-10, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-10, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-10, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-10, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-11, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-11, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-11, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-11, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-12, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-12, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-12, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-12, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-13, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-13, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-13, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-13, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-14, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-14, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-14, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-14, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-2, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-2, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-3, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-4, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-4, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-4, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-4, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-5, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-5, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-5, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-5, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-6, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-6, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-6, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-6, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-7, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-7, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-7, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-7, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-8, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-8, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-8, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-8, namespace: d } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-9, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-9, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-9, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: select-9, namespace: d } }
