name: regex-invalid-but-class-is-listed
about: A pod that names the class oil is admitted. A bad stored pattern matches nothing, but the list still counts.
given:
  - apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001 }
    spec: { owners: [ { kind: Group, name: engineering } ], priorityClasses: { allowed: [ oil ], allowedRegex: ( } }
    status: { namespaces: [ oil-production ], size: 1 }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-production
      labels: { capsule.clastix.io/tenant: oil }
      ownerReferences: [ { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, name: oil, uid: 00000000-0000-4000-8000-000000000001 } ]
  - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: oil }, value: 1000000, globalDefault: false }
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: nginx, namespace: oil-production }
      spec: { containers: [ { name: app, image: nginx } ], priorityClassName: oil }
    allowed: true
present:
  - { apiVersion: v1, kind: Pod, metadata: { name: nginx, namespace: oil-production }, spec: { priorityClassName: oil, priority: 1000000 } }
