import {
  anchor,
  configMap,
  deployment,
  hierarchyConfiguration,
  object,
  pod,
  quota,
  role,
  secret,
} from "../../../../testkit/src/builders.ts";
import { type Chooser, ownSecretValue, someNamespace, someSubject, YEAR } from "./changes.ts";
import { binding, CLASSES, networkPolicy } from "./world.ts";

/** No kubelet runs, so a deleted pod that has a node stays for good, as one with a long grace period would. */
function podSpec({ random }: Chooser) {
  return {
    ...(random.chance(0.6) && { nodeName: "node" }),
    ...(random.chance(0.5) && { terminationGracePeriodSeconds: random.pick([0, YEAR, YEAR]) }),
    ...(random.chance(0.3) && { priorityClassName: random.pick(CLASSES) }),
  };
}

function workload(chooser: Chooser, ref: string) {
  const { random } = chooser;
  const kind = random.pick(["Deployment", "ReplicaSet", "StatefulSet", "Job"]);
  const restartPolicy = kind === "Job" ? "Never" : "Always";
  const { spec } = deployment(ref, { ...podSpec(chooser), restartPolicy });
  if (kind === "Job") return object("batch/v1", kind, ref, { spec: { template: spec.template } });
  return object("apps/v1", kind, ref, { spec: { ...spec, replicas: 1 + random.below(2) } });
}

/** Something for a user to create in the namespace. It may take a name that is in use elsewhere, or once was. */
export function newObject(chooser: Chooser, home: string) {
  const { random, world, now, departed } = chooser;
  const ref = (kind: string) => {
    const known = [...now.objects, ...departed].filter((each) => each.kind === kind);
    const isReused = known.length > 0 && random.chance(0.3);
    return `${home}/${isReused ? random.pick(known).metadata.name : `own-${random.word()}`}`;
  };
  const childName = () => (random.chance(0.3) ? someNamespace(chooser) : world.name(`new-${random.word()}`));
  const [roleKind, roleName] = random.pick([
    ["ClusterRole", random.pick(["view", "admin", "cluster-admin"])],
    ["Role", ref("Role").split("/")[1]],
  ]);
  const make = random.weighted([
    [8, () => pod(ref("Pod"), podSpec(chooser))],
    [3, () => workload(chooser, ref("Deployment"))],
    [4, () => anchor(`${home}/${childName()}`)],
    [1, () => hierarchyConfiguration(home, { parent: someNamespace(chooser) })],
    [1, () => quota(ref("HierarchicalResourceQuota"), { pods: random.pick([10, 500]) })],
    [3, () => secret(ref("Secret"), { value: ownSecretValue(random) })],
    [1, () => configMap(ref("ConfigMap"), { value: random.word() })],
    [1, () => networkPolicy(ref("NetworkPolicy"), 1000)],
    [1, () => role(ref("Role"), [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }])],
    [2, () => binding(ref("RoleBinding"), roleName, someSubject(random), roleKind)],
  ]);
  return make();
}
