name: ingress-class
about: >-
  The class of an Ingress is judged wherever it is named, and the default is written to the place in use.
given:
  - { apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: { name: public, annotations: { ingressclass.kubernetes.io/is-default-class: "true" } } }
  - { apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: { name: internal } }
  - { apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: { name: oil }, spec: { ingressOptions: { allowedClasses: { allowed: [edge], default: internal } } } }
  - { apiVersion: capsule.clastix.io/v1alpha1, kind: Tenant, metadata: { name: wells }, spec: { ingressClasses: { allowed: [edge] } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: oil, labels: { capsule.clastix.io/tenant: oil } } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: wells, labels: { capsule.clastix.io/tenant: wells } } }
  - { apiVersion: hnc.x-k8s.io/v1alpha2, kind: HierarchyConfiguration, metadata: { name: hierarchy, namespace: wells }, spec: { parent: oil } }
  - { apiVersion: v1, kind: Namespace, metadata: { name: free } }
steps:
  - do: create
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: oil }, spec: {} }
    present:
      - { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: oil }, spec: { ingressClassName: internal } }
    allowed: true
  - do: create
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: b, namespace: oil, annotations: { kubernetes.io/ingress.class: public } }, spec: {} }
    present:
      - { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: b, namespace: oil, annotations: { kubernetes.io/ingress.class: internal } }, spec: {} }
    allowed: true
  - do: create
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: c, namespace: oil, annotations: { kubernetes.io/ingress.class: other } }, spec: { ingressClassName: edge } }
    code: 403
  - do: update
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: oil }, spec: { ingressClassName: other } }
    code: 403
  - do: update
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: oil }, spec: {} }
    present:
      - { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: oil }, spec: { ingressClassName: internal } }
    allowed: true
  - do: create
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: wells }, spec: {} }
    code: 403
  - do: create
    object: { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a, namespace: wells }, spec: { ingressClassName: edge } }
    allowed: true
