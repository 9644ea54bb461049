name: regex-go-named-group-and-quoting
about: A pod that names the class oil-high is admitted.
given:
  - apiVersion: capsule.clastix.io/v1beta2
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001 }
    spec: { owners: [ { kind: Group, name: engineering } ], priorityClasses: { allowedRegex: ^(?P<team>oil)\Q-\E\pL+$ } }
    status: { namespaces: [ oil-production ], size: 1 }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-production
      labels: { capsule.clastix.io/tenant: oil }
      ownerReferences: [ { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, name: oil, uid: 00000000-0000-4000-8000-000000000001 } ]
  - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: oil-high }, value: 3000 }
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: nginx, namespace: oil-production }
      spec: { containers: [ { name: app, image: nginx } ], priorityClassName: oil-high }
    allowed: true
present:
  - apiVersion: v1
    kind: Pod
    metadata: { name: nginx, namespace: oil-production }
    spec: { priorityClassName: oil-high, priority: 3000 }
