name: container-registry
about: >-
  The registry is the text before the first slash, in all three container lists. An update is judged for the images
  that it changes.
given:
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { containerRegistries: { allowed: ["registry.example.com:5000"], allowedRegex: '^quay\.io$' } } }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: wells }, spec: { containerRegistries: { allowed: [quay.io] } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: wells, labels: { capsule.clastix.io/tenant: wells } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: wells }, spec: { parent: oil } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: free } }
steps:
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: oil }, spec: { containers: [{ name: app, image: "registry.example.com:5000/app:1" }] } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: wells }, spec: { containers: [{ name: app, image: "registry.example.com:5000/app:1" }] } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: wells }, spec: { containers: [{ name: app, image: "quay.io/team/app" }] } }
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: b, namespace: oil }, spec: { containers: [{ name: app, image: "nginx" }] } }
    code: 403
  - do: create
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: b, namespace: oil }, spec: { template: { spec: { containers: [{ name: app, image: "library/nginx" }] } } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: b, namespace: oil }, spec: { initContainers: [{ name: app, image: "docker.io/app" }] } }
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: wells }, spec: { ephemeralContainers: [{ name: app, image: "docker.io/app" }] } }
    code: 403
  - do: create
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: old, namespace: oil }, spec: { template: { spec: { containers: [{ name: app, image: "docker.io/app:1" }] } } } }
    bypass: true
    allowed: true
  - do: update
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: old, namespace: oil }, spec: { template: { spec: { containers: [{ name: app, image: "docker.io/app:1" }], hostname: edited } } } }
    allowed: true
  - do: update
    object: { apiVersion: apps/v1, kind: Deployment, metadata: { name: old, namespace: oil }, spec: { template: { spec: { containers: [{ name: app, image: "docker.io/app:2" }] } } } }
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Pod, metadata: { name: a, namespace: free }, spec: { containers: [{ name: app, image: "nginx" }] } }
    allowed: true
