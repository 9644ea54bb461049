name: tenant-owners
about: >-
  A tenant's owners, who may create namespaces in it, are users, groups and service accounts, wherever its version
  keeps them.
given:
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { owners: [{ kind: Group, name: drillers }] }, status: { owners: [{ kind: User, name: promoted }] } }
  - { apiVersion: capsule.clastix.io/v1alpha1, kind: Tenant, metadata: { name: gas, annotations: { owners.capsule.clastix.io/user: "second, third" } }, spec: { owner: { kind: User, name: first } } }
steps:
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a, labels: { capsule.clastix.io/tenant: oil } } }
    user: drillers
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: a, labels: { capsule.clastix.io/tenant: oil } } }
    groups: [drillers]
    user: alice
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: b, labels: { capsule.clastix.io/tenant: oil } } }
    user: promoted
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c, labels: { capsule.clastix.io/tenant: gas } } }
    groups: [first]
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: c, labels: { capsule.clastix.io/tenant: gas } } }
    user: first
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Namespace, metadata: { name: d, labels: { capsule.clastix.io/tenant: gas } } }
    user: third
    allowed: true
