apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: payments
stringData:
  token: example-registry-token
---
apiVersion: v1
kind: Secret
metadata:
  name: card-gateway
  namespace: payments
  annotations:
    propagate.hnc.x-k8s.io/treeSelect: checkout
stringData:
  key: example-gateway-key
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: team-only
  namespace: payments
spec:
  podSelector: {}
  ingress:
    - from:
        - namespaceSelector:
            matchExpressions:
              - { key: payments.tree.hnc.x-k8s.io/depth, operator: Exists }
