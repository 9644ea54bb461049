name: endpoints-update
about: >-
  An update is judged for the address and port pairs that it adds, so an old restricted address blocks no repair and
  opens no new port.
options: { restrictedCidrs: [10.128.0.0/14, "fd00::/48"] }
given:
  - { apiVersion: v1, kind: Namespace, metadata: { name: app } }
  - { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "10.128.0.1" }], ports: [{ port: 80 }] }] }
steps:
  - do: update
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "192.0.2.1" }, { ip: "10.128.0.1" }], ports: [{ port: 80 }] }] }
    user: alice
    allowed: true
  - do: update
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "10.128.0.1" }], ports: [{ port: 80 }, { port: 22 }] }] }
    user: alice
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "10.128.0.1" }, { ip: "10.128.0.2" }], ports: [{ port: 80 }] }] }
    user: alice
    code: 403
  - do: update
    object: { apiVersion: v1, kind: Endpoints, metadata: { name: a, namespace: app }, subsets: [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 80 }] }] }
    user: alice
    allowed: true
