apiVersion: v1
kind: Namespace
metadata:
  name: payments
  labels:
    capsule.clastix.io/tenant: payments
---
apiVersion: hnc.x-k8s.io/v1alpha2
kind: HierarchyConfiguration
metadata:
  name: hierarchy
  namespace: payments
spec:
  resources:
    - { resource: secrets, mode: Propagate }
---
apiVersion: hnc.x-k8s.io/v1alpha2
kind: SubnamespaceAnchor
metadata:
  name: checkout
  namespace: payments
---
apiVersion: v1
kind: Namespace
metadata:
  name: reporting
  labels:
    capsule.clastix.io/tenant: reporting
---
apiVersion: hnc.x-k8s.io/v1alpha2
kind: HierarchyConfiguration
metadata:
  name: hierarchy
  namespace: reporting
spec:
  parent: payments
