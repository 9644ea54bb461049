import { type Decision, ifKnown, type KubeObject, withValue } from "@espalier/core";
import { diff, envelopeFault, hasEnvelope, quote, textOf } from "@espalier/core/helpers";
import { globalDefaultOf } from "../tenancy/classes.ts";
import { PRIORITY, PRIORITY_CLASSES } from "../tenancy/constraints/priority-class.ts";
import { defaultGiver, describeRefusal, refusing } from "../tenancy/limit.ts";
import { type ClusterObjects, engineOf, priorityListsAt } from "./host.ts";
import { isImported } from "./plan-import.ts";

export interface HostOptions {
  /** The host's PriorityClasses. With `hostNamespace`, also the namespaces, their hierarchy and the Tenants. */
  readonly host: ClusterObjects;
  /** The guest's PriorityClasses, by which a pod that only got the guest's own default is told from one that chose. */
  readonly guest?: ClusterObjects;
  readonly hostNamespace?: string;
}

const PATH = "/spec/priorityClassName";

function refusal(code: number, message: string, path = PATH): Decision {
  const violations = [{ rule: PRIORITY.id, message, path }];
  return { allowed: false, code, violations, warnings: [], patch: [], unanswered: [] };
}

/** The decision and patch that make a guest's pod acceptable to the host's priority admission. */
export function admitToHost(pod: object, options: HostOptions): Decision {
  const fault = envelopeFault(pod);
  if (!hasEnvelope(pod)) return refusal(400, fault?.message ?? "", fault?.path);
  if (typeof (pod.spec?.priorityClassName ?? "") !== "string")
    return refusal(400, "spec.priorityClassName: expected a string");
  return ifKnown(() => decide(pod, options)) ?? refusal(503, "the host's namespace, tenants or classes are not known");
}

function decide(pod: KubeObject, { host, guest = [], hostNamespace }: HostOptions): Decision {
  const engine = engineOf(host);
  const { cluster } = engine;
  const lists = priorityListsAt(engine, hostNamespace);
  const named = textOf(pod.spec?.priorityClassName);
  const guestDefault = globalDefaultOf(engineOf(guest).cluster);

  // The guest's API server fills in its default, which is how "no class" arrives. Its own means nothing to the host.
  const isGuestsOwn = guestDefault?.metadata.name === named && !isImported(guestDefault);
  const unchosen = named === "" || isGuestsOwn || globalDefaultOf(cluster)?.metadata.name === named;
  const name = unchosen
    ? (defaultGiver(lists, { constraint: PRIORITY, cluster })?.default ?? (isGuestsOwn ? "" : named))
    : named;
  if (name !== "") {
    if (!cluster.get(PRIORITY_CLASSES.kind, name)) return refusal(403, `the host has no priority class ${quote(name)}`);
    const list = refusing(lists, { name }, { constraint: PRIORITY, cluster });
    if (list) return refusal(403, describeRefusal(name, PRIORITY, list));
  }

  // The host refuses a priority or a policy that is not its own, and fills in those that are left out.
  const spec = { ...pod.spec, priorityClassName: name || undefined, priority: undefined, preemptionPolicy: undefined };
  const patch = pod.spec ? diff(pod, withValue(pod, ["spec"], spec)) : [];
  return { allowed: true, code: 200, violations: [], warnings: [], patch, unanswered: [] };
}
