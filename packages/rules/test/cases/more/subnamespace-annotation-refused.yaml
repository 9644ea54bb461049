name: subnamespace-annotation-refused
about: >-
  An excluded or external namespace cannot be made a subnamespace, and no namespace one of an excluded parent.
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: kube-system } }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: kube-public, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: ext, annotations: { hnc.x-k8s.io/subnamespace-of: a, hnc.x-k8s.io/managed-by: other } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/subnamespace-of: kube-system } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
    adminOf: [a]
    user: alice
    allowed: true
  - do: delete
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: {} }
    present:
      - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: b }, spec: { parent: a } }
    user: alice
    allowed: true
