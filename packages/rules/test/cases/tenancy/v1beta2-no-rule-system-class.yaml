name: v1beta2-no-rule-system-class
about: A pod that names the class system-cluster-critical is admitted.
given:
  - apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001 }
    spec: { owners: [ { kind: Group, name: engineering } ] }
    status: { namespaces: [ oil-production ], size: 1 }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-production
      labels: { capsule.clastix.io/tenant: oil }
      ownerReferences: [ { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, name: oil, uid: 00000000-0000-4000-8000-000000000001 } ]
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: nginx, namespace: oil-production }
      spec: { containers: [ { name: app, image: nginx } ], priorityClassName: system-cluster-critical }
    allowed: true
present:
  - apiVersion: v1
    kind: Pod
    metadata: { name: nginx, namespace: oil-production }
    spec: { priorityClassName: system-cluster-critical, priority: 2000000000 }
