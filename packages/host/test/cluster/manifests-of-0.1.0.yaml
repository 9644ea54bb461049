# What release 0.1.0 printed after its CRDs, for a configuration that propagates Secrets. A test fills in URL and CA.
apiVersion: v1
kind: Namespace
metadata:
  name: espalier
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: controller
  namespace: espalier
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: espalier
rules:
  # read by hierarchy
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - list
      - watch
  # read by hierarchy, propagation
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - list
      - watch
  # read by hierarchy, propagation
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - hierarchyconfigurations
    verbs:
      - list
      - watch
  # read by hierarchy
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - subnamespaceanchors
    verbs:
      - list
      - watch
  # read by propagation
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - hncconfigurations
    verbs:
      - list
      - watch
  # read by propagation
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - roles
    verbs:
      - list
      - watch
  # read by propagation
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - rolebindings
    verbs:
      - list
      - watch
  # read by propagation
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - list
      - watch
  # read by tenancy
  - apiGroups:
      - capsule.clastix.io
    resources:
      - tenants
    verbs:
      - list
      - watch
  # read by tenancy
  - apiGroups:
      - scheduling.k8s.io
    resources:
      - priorityclasses
    verbs:
      - list
      - watch
  # read by tenancy
  - apiGroups:
      - node.k8s.io
    resources:
      - runtimeclasses
    verbs:
      - list
      - watch
  # read by tenancy
  - apiGroups:
      - storage.k8s.io
    resources:
      - storageclasses
    verbs:
      - list
      - watch
  # read by tenancy
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingressclasses
    verbs:
      - list
      - watch
  # ask whether a user passes a rule's access check
  - apiGroups:
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
  # make and delete subnamespaces, and keep tree labels and managed keys
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - create
      - patch
      - delete
  # record children, conditions and a subnamespace's parent
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - hierarchyconfigurations
    verbs:
      - create
      - patch
  # keep each anchor's state and finalizer
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - subnamespaceanchors
    verbs:
      - patch
  # record counts and conditions
  - apiGroups:
      - hnc.x-k8s.io
    resources:
      - hncconfigurations
    verbs:
      - patch
  # keep copies of roles.rbac.authorization.k8s.io
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - roles
    verbs:
      - create
      - patch
      - delete
  # keep copies of rolebindings.rbac.authorization.k8s.io
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - rolebindings
    verbs:
      - create
      - patch
      - delete
  # keep copies of secrets
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - create
      - patch
      - delete
  # copy Roles that grant rights which the controller does not hold itself
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - roles
    verbs:
      - escalate
  # copy RoleBindings to roles whose rights the controller does not hold itself
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - roles
      - clusterroles
    verbs:
      - bind
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: espalier
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: espalier
subjects:
  - kind: ServiceAccount
    name: controller
    namespace: espalier
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: espalier
webhooks:
  - name: mutating.espalier.hnc.x-k8s.io
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    reinvocationPolicy: IfNeeded
    clientConfig:
      url: URL/mutate
      caBundle: CA
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
            - espalier
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        resources:
          - namespaces
          - persistentvolumeclaims
          - pods
          - podtemplates
          - replicationcontrollers
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        resources:
          - namespaces/finalize
          - namespaces/status
        operations:
          - UPDATE
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        resources:
          - daemonsets
          - deployments
          - replicasets
          - statefulsets
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        resources:
          - cronjobs
          - jobs
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        resources:
          - ingresses
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        resources:
          - ingresses/status
        operations:
          - UPDATE
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: espalier
webhooks:
  - name: validating.espalier.hnc.x-k8s.io
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 10
    clientConfig:
      url: URL/validate
      caBundle: CA
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - kube-system
            - espalier
    rules:
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        resources:
          - namespaces
          - secrets
        operations:
          - CREATE
          - DELETE
          - UPDATE
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        resources:
          - namespaces/finalize
          - namespaces/status
          - pods/ephemeralcontainers
          - secrets/status
        operations:
          - UPDATE
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        resources:
          - persistentvolumeclaims
          - pods
          - podtemplates
          - replicationcontrollers
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        resources:
          - daemonsets
          - deployments
          - replicasets
          - statefulsets
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        resources:
          - cronjobs
          - jobs
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - capsule.clastix.io
        apiVersions:
          - "*"
        resources:
          - tenants
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - hnc.x-k8s.io
        apiVersions:
          - "*"
        resources:
          - hierarchyconfigurations
          - hncconfigurations
          - subnamespaceanchors
        operations:
          - CREATE
          - DELETE
          - UPDATE
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        resources:
          - ingresses
        operations:
          - CREATE
          - UPDATE
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        resources:
          - ingresses/status
        operations:
          - UPDATE
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - "*"
        resources:
          - rolebindings
          - roles
        operations:
          - CREATE
          - DELETE
          - UPDATE
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - "*"
        resources:
          - rolebindings/status
          - roles/status
        operations:
          - UPDATE
