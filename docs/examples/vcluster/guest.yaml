# What `kubectl get priorityclasses -o yaml` gives in a new guest, cut short.
apiVersion: v1
kind: List
items:
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: { name: system-cluster-critical }
    value: 2000000000
