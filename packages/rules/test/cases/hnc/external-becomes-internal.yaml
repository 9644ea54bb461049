name: external-becomes-internal
about: Dropping the managed-by annotation removes the outside depth labels and allows a parent.
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels: { org.tree.hnc.x-k8s.io/depth: "2", dept.tree.hnc.x-k8s.io/depth: "1" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    allowed: false
    code: 403
  - do: create
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels: { org.tree.hnc.x-k8s.io/depth: "2", dept.tree.hnc.x-k8s.io/depth: "1" }
        annotations: { hnc.x-k8s.io/managed-by: other }
    bypass: true
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a } }
    allowed: true
  - do: create
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: a }
      spec: { parent: ext }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b } }
    allowed: true
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: top } }
    allowed: true
  - do: update
    object:
      apiVersion: v1
      kind: Namespace
      metadata:
        name: ext
        labels:
          dept.tree.hnc.x-k8s.io/depth: "1"
          ext.tree.hnc.x-k8s.io/depth: "0"
          hnc.x-k8s.io/included-namespace: "true"
          org.tree.hnc.x-k8s.io/depth: "2"
    allowed: true
  - do: update
    object:
      apiVersion: hnc.x-k8s.io/v1alpha2
      kind: HierarchyConfiguration
      metadata: { name: hierarchy, namespace: ext }
      spec: { parent: top }
      status: { children: [ a ] }
    allowed: true
final:
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: a }
    spec: { parent: ext }
    status: { children: [ b ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: b }
    spec: { parent: a }
    status: {}
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: ext }
    spec: { parent: top }
    status: { children: [ a ] }
  - apiVersion: hnc.x-k8s.io/v1alpha2
    kind: HierarchyConfiguration
    metadata: { name: hierarchy, namespace: top }
    spec: {}
    status: { children: [ ext ] }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      labels:
        a.tree.hnc.x-k8s.io/depth: "0"
        ext.tree.hnc.x-k8s.io/depth: "1"
        hnc.x-k8s.io/included-namespace: "true"
        top.tree.hnc.x-k8s.io/depth: "2"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: b
      labels:
        a.tree.hnc.x-k8s.io/depth: "1"
        b.tree.hnc.x-k8s.io/depth: "0"
        ext.tree.hnc.x-k8s.io/depth: "2"
        hnc.x-k8s.io/included-namespace: "true"
        top.tree.hnc.x-k8s.io/depth: "3"
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: ext
      labels: { ext.tree.hnc.x-k8s.io/depth: "0", hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "1" }
  - apiVersion: v1
    kind: Namespace
    metadata: { name: top, labels: { hnc.x-k8s.io/included-namespace: "true", top.tree.hnc.x-k8s.io/depth: "0" } }
