import type { Constraint } from "../constraint.ts";
import { SERVICE } from "../kinds.ts";

export const RULES_LOAD_BALANCER: Constraint = {
  id: "tenancy/rules-load-balancer",
  description: "The rules of every tenant let a LoadBalancer's address and source ranges pass",
  help: "Set loadBalancerIP or loadBalancerSourceRanges within a range that the Tenant's rules allow.",
  noun: "load balancer address",

  form: { is: "rules", part: ["services", "loadBalancers", "cidrs"], items: "cidrs" },
  tenantFields: [["spec", "rules"]],

  subjects: [
    {
      kinds: [SERVICE],
      when: [{ path: ["spec", "type"], oneOf: ["LoadBalancer"] }],
      fields: [
        { path: ["spec", "loadBalancerIP"], isOptional: true },
        { path: ["spec", "loadBalancerSourceRanges", "*"] },
      ],
    },
  ],
  name: "value",
  whenUnnamed: "deny",
  message: "load balancer address {name} is not allowed for tenant {tenant}; {allowed}",
};
