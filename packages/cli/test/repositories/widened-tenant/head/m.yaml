apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata: { name: oil }
spec:
  owners: [{ kind: Group, name: a }]
---
apiVersion: v1
kind: Namespace
metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } }
