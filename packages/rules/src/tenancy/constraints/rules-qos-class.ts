import type { Constraint } from "../constraint.ts";

export const RULES_QOS_CLASS: Constraint = {
  id: "tenancy/rules-qos-class",
  description: "The rules of every tenant let a pod's QoS class pass",
  help: "Set the containers' CPU and memory requests and limits so as to give an allowed class.",
  noun: "QoS class",

  form: { is: "rules", part: ["workloads", "qosClasses"], items: ["Guaranteed", "Burstable", "BestEffort"] },
  tenantFields: [["spec", "rules"]],

  subjects: [{ kinds: "workloads", fields: [{ path: [] }] }],
  name: "qos-class",
  whenUnnamed: "allow",
  message: "QoS class {name} is not allowed for tenant {tenant}; {allowed}",
};
