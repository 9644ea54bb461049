# The tenant may use the class "critical". This says how much of it, for the whole tree.
apiVersion: hnc.x-k8s.io/v1alpha2
kind: HierarchicalResourceQuota
metadata:
  name: critical
  namespace: payments
spec:
  hard:
    pods: 4
  scopeSelector:
    matchExpressions:
      - { scopeName: PriorityClass, operator: In, values: [critical] }
