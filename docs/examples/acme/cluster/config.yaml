apiVersion: hnc.x-k8s.io/v1alpha2
kind: HNCConfiguration
metadata:
  name: config
spec:
  resources:
    # Nobody shares Secrets, except that the payments tree may choose to.
    - resource: secrets
      mode: Remove
      exceptions:
        - subtrees: [payments]
          ceiling: Propagate
    # With no floor and no ceiling, this is locked: no namespace can opt out.
    - group: networking.k8s.io
      resource: networkpolicies
      mode: Propagate
