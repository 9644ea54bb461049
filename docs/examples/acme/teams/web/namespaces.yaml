apiVersion: v1
kind: Namespace
metadata:
  name: web
  labels:
    capsule.clastix.io/tenant: web
---
apiVersion: hnc.x-k8s.io/v1alpha2
kind: SubnamespaceAnchor
metadata:
  name: preview
  namespace: web
