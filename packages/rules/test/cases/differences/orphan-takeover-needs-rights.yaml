name: orphan-takeover-needs-rights
about: Creating the name of a missing parent, as a namespace or as an anchor, needs admin on each orphan, and may not
  create a clash or a cycle.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: top } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: top }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-top, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-a, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-b, namespace: b }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    user: mallory
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    user: mallory
    adminOf: [ c, top ]
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: top } }
    user: mallory
    adminOf: [ top ]
    allowed: false
    code: 403
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: c } }
    allowed: false
    code: 409
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: from-b, namespace: top }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: top } }
    allowed: false
    code: 409
    absent:
      - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - do: delete
    object: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-b, namespace: top } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: top } }
    user: alice
    adminOf: [ b, top ]
    allowed: true
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { parent: top } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-b, namespace: b }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-b, namespace: c, labels: { hnc.x-k8s.io/inherited-from: b } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ b ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-top, namespace: a, labels: { hnc.x-k8s.io/inherited-from: top } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-top, namespace: b, labels: { hnc.x-k8s.io/inherited-from: top } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-top, namespace: c, labels: { hnc.x-k8s.io/inherited-from: top } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: from-top, namespace: top }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ top ], verbs: [ get ] } ]
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: a, namespace: top }, status: { status: Ok } }
absent:
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-a, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-a, namespace: b } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-a, namespace: c } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-a, namespace: top } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-b, namespace: a } }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: from-b, namespace: top } }
