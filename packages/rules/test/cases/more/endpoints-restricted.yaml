name: endpoints-restricted
about: >-
  Restricted ranges, link-local addresses and the two restricted TCP ports need the restricted subresource, however
  the address is written.
options: { restrictedCidrs: [10.128.0.0/14, "fd00::/48"] }
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: app } }
steps:
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 80 }] }] }
    user: alice
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "10.131.255.255" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "010.128.0.1" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "::ffff:10.128.0.1" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "::ffff:a80:1" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "fd00::1" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "169.254.169.254" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ notReadyAddresses: [{ ip: "10.128.0.1" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 22623 }] }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: b, namespace: app }, subsets: [{ addresses: [{ ip: "10.132.0.0" }, { ip: "fd01::1" }, { ip: "012.128.0.1" }], ports: [{ port: 22624, protocol: UDP }] }] }
    user: alice
    allowed: true
  - do: create
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: c, namespace: app }, subsets: [{ addresses: [{ ip: "10.128.0.1" }], ports: [{ port: 80 }] }] }
    can: [{ verb: create, group: "", resource: endpoints, subresource: restricted, namespace: app, name: c }]
    user: alice
    allowed: true
  - do: create
    object: { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: { name: a, namespace: app }, endpoints: [{ addresses: ["10.128.0.1"] }], ports: [{ port: 80 }] }
    can: [{ resource: endpoints }]
    user: alice
    code: 403
  - do: create
    object: { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: { name: a, namespace: app }, endpoints: [{ addresses: ["db.example.com"] }], ports: [{ port: 22624 }] }
    user: alice
    code: 403
  - do: create
    object: { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: { name: a, namespace: app }, endpoints: [{ addresses: ["db.example.com"] }], ports: [{ port: 80 }] }
    user: alice
    allowed: true
  - do: create
    object: { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: { name: b, namespace: app }, endpoints: [{ addresses: ["fd00::1"] }], ports: [{ port: 80 }] }
    can: [{ group: discovery.k8s.io, resource: endpointslices, subresource: restricted }]
    user: alice
    allowed: true
