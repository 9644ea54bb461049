name: v1alpha1-comma-list-second-entry
about: A pod that names the class gas is admitted.
given:
  - apiVersion: capsule.clastix.io/v1alpha1
    kind: Tenant
    metadata: { name: oil, uid: 00000000-0000-4000-8000-000000000001, annotations: { priorityclass.capsule.clastix.io/allowed: "oil,gas" } }
    spec: { owner: { kind: Group, name: engineering } }
    status: { namespaces: [ oil-production ], size: 1 }
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-production
      labels: { capsule.clastix.io/tenant: oil }
      ownerReferences: [ { apiVersion: capsule.clastix.io/v1alpha1, kind: Tenant, name: oil, uid: 00000000-0000-4000-8000-000000000001 } ]
  - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: oil }, value: 1000000, globalDefault: false }
  - { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: { name: gas }, value: 2000 }
steps:
  - do: create
    object:
      apiVersion: v1
      kind: Pod
      metadata: { name: nginx, namespace: oil-production }
      spec: { containers: [ { name: app, image: nginx } ], priorityClassName: gas }
    allowed: true
present:
  - { apiVersion: v1, kind: Pod, metadata: { name: nginx, namespace: oil-production }, spec: { priorityClassName: gas, priority: 2000 } }
