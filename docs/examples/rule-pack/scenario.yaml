name: a subnamespace of prod is held to its rules
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: prod } }
steps:
  - do: create
    object: { apiVersion: hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: { name: shop, namespace: prod } }
    present:
      - { apiVersion: v1, kind: ConfigMap, metadata: { name: acme-place, namespace: shop }, data: { path: prod/shop } }
  - do: create
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: web, namespace: shop } }
    allowed: false
    code: 403
