apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: payments
spec:
  owners:
    - { kind: Group, name: payments-admins }
  priorityClasses:
    allowed: [critical, batch]
    default: standard
---
# Nested inside payments, so it can only narrow what payments allows.
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: reporting
spec:
  owners:
    - { kind: Group, name: analysts }
  priorityClasses:
    default: batch
---
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata:
  name: web
spec:
  owners:
    - { kind: Group, name: web-admins }
  priorityClasses:
    default: standard
