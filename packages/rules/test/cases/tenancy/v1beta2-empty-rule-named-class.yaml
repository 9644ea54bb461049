name: v1beta2-empty-rule-named-class
about: A pod that names the class oil is refused.
given:
  - apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001 }
    spec: { owners: [ { kind: Group, name: engineering } ], priorityClasses: {} }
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
    allowed: false
    code: 403
absent:
  - { apiVersion: v1, kind: Pod, metadata: { name: nginx, namespace: oil-production } }
