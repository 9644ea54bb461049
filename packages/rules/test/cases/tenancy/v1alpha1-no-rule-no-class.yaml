name: v1alpha1-no-rule-no-class
about: A pod that names no class is admitted.
given:
  - apiVersion: capsule.clastix.io/v1alpha1
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001 }
    spec: { owner: { kind: Group, name: engineering } }
    status: { namespaces: [ oil-production ], size: 1 }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-production
      labels: { capsule.clastix.io/tenant: oil }
      ownerReferences: [ { apiVersion: capsule.clastix.io/v1alpha1, kind: Tenant, name: oil, uid: 00000000-0000-4000-8000-000000000001 } ]
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: nginx, namespace: oil-production }
      spec: { containers: [ { name: app, image: nginx } ] }
    allowed: true
present:
  - { apiVersion: v1, kind: Pod, metadata: { name: nginx, namespace: oil-production }, spec: { priority: 0 } }
