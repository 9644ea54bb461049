# This stays in web: the cluster does not let this tree share Secrets.
apiVersion: v1
kind: Secret
metadata:
  name: session-key
  namespace: web
stringData:
  key: example-session-key
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: team-only
  namespace: web
spec:
  podSelector: {}
  ingress:
    - from:
        - namespaceSelector:
            matchExpressions:
              - { key: web.tree.hnc.x-k8s.io/depth, operator: Exists }
