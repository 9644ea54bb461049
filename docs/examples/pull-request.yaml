# A change to the acme repository that the cluster would refuse, twice over.
apiVersion: hnc.x-k8s.io/v1alpha2
kind: HierarchyConfiguration
metadata:
  name: hierarchy
  namespace: web
spec:
  resources:
    - { resource: secrets, mode: Propagate }
---
apiVersion: v1
kind: Pod
metadata:
  name: export
  namespace: reporting
spec:
  priorityClassName: critical
  containers:
    - { name: export, image: registry.example.com/reporting/export:1.0.0 }
