name: clash-by-managed-label
about: >-
  A label that a configuration or an anchor hands down can make a selector match, and is checked for clashes like any
  other change.
options: { managedNamespaceLabels: [env] }
given:
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HNCConfiguration, metadata: { name: config }, spec: { resources: [{ resource: secrets }] } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: a } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: b, annotations: { hnc.x-k8s.io/subnamespace-of: a } } }
  - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: a, annotations: { propagate.hnc.x-k8s.io/select: env=prod } } }
  - { apiVersion: v1, kind: Secret, metadata: { name: db, namespace: b } }
steps:
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a }, spec: { labels: [{ key: env, value: prod }] } }
    code: 409
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: a }, spec: { labels: [{ key: env, value: prod }] } }
    code: 409
  - do: update
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: b, namespace: a }, spec: { labels: [{ key: env, value: dev }] } }
    allowed: true
