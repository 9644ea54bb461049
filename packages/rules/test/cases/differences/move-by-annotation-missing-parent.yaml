name: move-by-annotation-missing-parent
about: A namespace annotated as a subnamespace without an anchor is flagged but not halted, and can be deleted directly.
  It cannot be created under a parent that does not exist.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: r, namespace: a }
      rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: a } }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: false
    code: 403
  - do: delete
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: e, annotations: { hnc.x-k8s.io/subnamespace-of: ghost } } }
    allowed: false
    code: 403
present:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: a } }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: a }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: b, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: r, namespace: c, labels: { hnc.x-k8s.io/inherited-from: a } }
    rules: [ { apiGroups: [ "" ], resources: [ pods ], resourceNames: [ a ], verbs: [ get ] } ]
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: c, namespace: a }, status: { status: Ok } }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: { conditions: [ { reason: SubnamespaceAnchorMissing } ] }
absent:
  - { apiVersion: v1, kind: Namespace, metadata: { name: d } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: e } }
