import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

const path = ["spec", "ports", "*", "nodePort"];
const ofType = (type: string) => ({ path: ["spec", "type"], oneOf: [type] });
const allocating = (...oneOf: (boolean | null)[]) => ({ path: ["spec", "allocateLoadBalancerNodePorts"], oneOf });

export const RULES_NODE_PORT: Constraint = {
  id: "tenancy/rules-node-port",
  description: "The rules of every tenant let each node port of a Service pass",
  help: "Give each port a nodePort, and a Local load balancer a healthCheckNodePort, that the Tenant's rules allow.",
  noun: "node port",

  form: { is: "rules", part: ["services", "nodePorts", "ports"], items: "ports" },
  tenantFields: [["spec", "rules"]],

  subjects: [
    { kinds: [SERVICE], when: [ofType("NodePort")], fields: [{ path }] },
    { kinds: [SERVICE], when: [ofType("LoadBalancer"), allocating(true, null)], fields: [{ path }] },
    // A port that is given is opened even then.
    { kinds: [SERVICE], when: [ofType("LoadBalancer"), allocating(false)], fields: [{ path, isOptional: true }] },
    // Such a load balancer opens one more port on each node, for its health checks.
    {
      kinds: [SERVICE],
      when: [ofType("LoadBalancer"), { path: ["spec", "externalTrafficPolicy"], oneOf: ["Local"] }],
      fields: [{ path: ["spec", "healthCheckNodePort"] }],
    },
  ],
  name: "port",
  whenUnnamed: "deny",
  message: "node port {name} is not allowed for tenant {tenant}; {allowed}",
};
