name: source-update-delete
about: Source edits and deletions reach every copy, and new descendants catch up.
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
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: c }, spec: { parent: b } }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Propagate } ] }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: s, namespace: a, labels: { x: "1" }, annotations: { "y": "1" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a, labels: { z: "2" } }, data: { k: djI= }, type: Opaque }
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: b }, type: Opaque, data: { k: Yg== } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: d }, spec: { parent: c } }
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
    status: { children: [ c ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: c }
    spec: { parent: b }
    status: { children: [ d ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: d }
    spec: { parent: c }
    status: {}
  - apiVersion: v1
    kind: Namespace
    metadata: { name: a, labels: { a.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" } }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels: { a.tree.hnc.x-k8s.io/depth: "1", b.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true" }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: c
      labels:
        a.tree.hnc.x-k8s.io/depth: "2"
        b.tree.hnc.x-k8s.io/depth: "1"
        c.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: d
      labels:
        a.tree.hnc.x-k8s.io/depth: "3"
        b.tree.hnc.x-k8s.io/depth: "2"
        c.tree.hnc.x-k8s.io/depth: "1"
        d.tree.hnc.x-k8s.io/depth: "0"
        hnc.x-k8s.io/included-namespace: "true"
  - { apiVersion: v1, kind: Secret, metadata: { name: s, namespace: a, labels: { z: "2" } }, data: { k: djI= }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: b, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a, z: "2" } }
    data: { k: djI= }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: t, namespace: b }, data: { k: Yg== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a, z: "2" } }
    data: { k: djI= }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: t, namespace: c, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    data: { k: Yg== }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: s, namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: a, z: "2" } }
    data: { k: djI= }
    type: Opaque
  - apiVersion: v1
    kind: Secret
    metadata: { name: t, namespace: d, labels: { app.kubernetes.io/managed-by: hnc.x-k8s.io, hnc.x-k8s.io/inherited-from: b } }
    data: { k: Yg== }
    type: Opaque
