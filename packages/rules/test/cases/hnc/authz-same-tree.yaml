name: authz-same-tree
about: A move inside one tree needs admin rights on the closest common ancestor of the two parents.
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: root } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: m } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: m }
      spec: { parent: root }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { parent: m } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: x } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: x }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: m } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: "n" } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: "n" }
      spec: { parent: root }
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: alice-m, namespace: m }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: alice } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: bob-a, namespace: a }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: bob } ]
    allowed: true
  - do: create
    object:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: { name: bob-b, namespace: b }
      roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
      subjects: [ { apiGroup: rbac.authorization.k8s.io, kind: User, name: bob } ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: b }
      status: {}
    user: bob
    adminOf: [ a, b, x ]
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: b }
      status: {}
    user: alice
    adminOf: [ a, b, m, x ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: m }
      status: {}
    user: bob
    adminOf: [ a, b, x ]
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: "n" }
      status: {}
    user: alice
    adminOf: [ a, b, m, x ]
    allowed: false
    code: 403
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: m }
      status: {}
    user: alice
    adminOf: [ a, b, m, x ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: a }
      status: {}
    user: alice
    adminOf: [ a, b, m, x ]
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: x }
      spec: { parent: root }
      status: {}
    user: alice
    adminOf: [ a, b, m, x ]
    allowed: false
    code: 403
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { parent: m }
    status: { children: [ x ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: m }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: m }
    spec: { parent: root }
    status: { children: [ a, b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: "n" }
    spec: { parent: root }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: root }
    spec: {}
    status: { children: [ m, "n" ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: x }
    spec: { parent: a }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels:
        a.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
        m.tree.hnc.x-k8s.io/depth: "1"
        root.tree.hnc.x-k8s.io/depth: "2"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        b.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
        m.tree.hnc.x-k8s.io/depth: "1"
        root.tree.hnc.x-k8s.io/depth: "2"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: m
      labels: { hnc.x-k8s.io/included-namespace: "true", m.tree.hnc.x-k8s.io/depth: "0", root.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: "n"
      labels: { hnc.x-k8s.io/included-namespace: "true", n.tree.hnc.x-k8s.io/depth: "0", root.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: root, labels: { hnc.x-k8s.io/included-namespace: "true", root.tree.hnc.x-k8s.io/depth: "0" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: x
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
        m.tree.hnc.x-k8s.io/depth: "2"
        root.tree.hnc.x-k8s.io/depth: "3"
        x.tree.hnc.x-k8s.io/depth: "0"
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-m, namespace: a, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: m } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: bob-a, namespace: a }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: bob } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-m, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: m } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: bob-b, namespace: b }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: bob } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-m, namespace: m }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: alice-m, namespace: x, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: m } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: alice } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: bob-a, namespace: x, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a } }
    subjects: [ { kind: User, apiGroup: rbac.authorization.k8s.io, name: bob } ]
    roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin }
