name: mode-unlisted-to-ignore
about: Secrets go from unlisted to Ignore with existing copies and sources changed on both sides of the switch.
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
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: a }, type: Opaque, data: { k: YQ== } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: gone, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      type: Opaque
      data: { k: YQ== }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: all, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
      data: { k: djI= }
      type: Opaque
    allowed: true
  - do: delete
    object: { apiVersion: v1, kind: Secret, metadata: { name: gone, namespace: a } }
    allowed: true
  - do: create
    object:
      apiVersion: v1
      kind: Secret
      metadata: { name: mid, namespace: b, annotations: { propagate.hnc.x-k8s.io/treeSelect: c } }
      type: Opaque
      data: { k: Yg== }
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HNCConfiguration
      metadata: { name: config }
      spec: { resources: [ { resource: secrets, mode: Ignore } ] }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Secret, metadata: { name: late, namespace: b }, type: Opaque, data: { k: Yg== } }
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
    kind: Secret
    metadata: { name: all, namespace: a, annotations: { propagate.hnc.x-k8s.io/all: "true" } }
    data: { k: djI= }
    type: Opaque
  - { apiVersion: v1, kind: Secret, metadata: { name: plain, namespace: a }, data: { k: YQ== }, type: Opaque }
  - { apiVersion: v1, kind: Secret, metadata: { name: late, namespace: b }, data: { k: Yg== }, type: Opaque }
  - apiVersion: v1
    kind: Secret
    metadata: { name: mid, namespace: b, annotations: { propagate.hnc.x-k8s.io/treeSelect: c } }
    data: { k: Yg== }
    type: Opaque
