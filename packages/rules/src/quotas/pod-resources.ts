import { type Cluster, type Fields, type Kind, type KubeObject, valueAt, withValue } from "@espalier/core";
import { isFields, itemsOf, textOf } from "@espalier/core/helpers";
import { type Amounts, amountOf, amountsIn, combined, listOfAmounts, NO_AMOUNTS, sumOf } from "./amounts.ts";
import { larger } from "./quantity.ts";

// What Kubernetes makes of the requests and limits of a pod spec.

export const LIMIT_RANGE: Kind = { apiVersion: "v1", kind: "LimitRange" };
export const RUNTIME_CLASS: Kind = { apiVersion: "node.k8s.io/v1", kind: "RuntimeClass" };

type Side = "requests" | "limits";

const CONTAINER_LISTS = ["initContainers", "containers"];
export const CPU_AND_MEMORY: readonly string[] = ["cpu", "memory"];

function mapAt(value: unknown, ...steps: string[]): Fields {
  const map = valueAt(value, steps);
  return isFields(map) ? map : {};
}

export function containersIn(spec: unknown): unknown[] {
  return CONTAINER_LISTS.flatMap((list) => itemsOf(valueAt(spec, [list])));
}

/** A missing request takes the limit. */
export function statedBy(holder: unknown, side: Side): Amounts {
  return amountsIn({ ...mapAt(holder, "resources", "limits"), ...mapAt(holder, "resources", side) });
}

/** The larger of the containers with the sidecars, and of any init container with the sidecars before it. */
function ofContainers(spec: unknown, read: (container: unknown) => Amounts): Amounts {
  let [sidecars, peak] = [NO_AMOUNTS, NO_AMOUNTS];
  for (const container of itemsOf(valueAt(spec, ["initContainers"]))) {
    const running = sumOf([sidecars, read(container)]);
    if (valueAt(container, ["restartPolicy"]) === "Always") sidecars = running;
    peak = combined(peak, running, larger);
  }
  return combined(sumOf([...itemsOf(valueAt(spec, ["containers"])).map(read), sidecars]), peak, larger);
}

/** What the pod states for itself. With limits, a missing request is the containers' if they state one, or else the limit. */
function ofPodItself(spec: unknown, side: Side): Amounts {
  const limits = amountsIn(mapAt(spec, "resources", "limits"));
  if (side === "limits") return limits;
  const ofAll = limits.size > 0 ? [...ofContainers(spec, (container) => statedBy(container, side))] : [];
  const inherited = ofAll.filter(([key]) => CPU_AND_MEMORY.includes(key));
  return new Map([...limits, ...inherited, ...amountsIn(mapAt(spec, "resources", "requests"))]);
}

export function hasOwnResources(spec: unknown): boolean {
  return ofPodItself(spec, "requests").size > 0;
}

/** The spec as the API server leaves it, given the namespace's LimitRanges. */
export function withLimitDefaults<T>(spec: T, limitRanges: Iterable<KubeObject>): T {
  const items = [...limitRanges]
    .flatMap((range) => itemsOf(range.spec?.limits))
    .filter((item) => valueAt(item, ["type"]) === "Container");
  if (items.length === 0) return spec;
  // The first of these fields that has a value counts, and so does the first LimitRange.
  const defaultsFrom = (...fields: string[]) =>
    Object.assign({}, ...items.flatMap((item) => fields.map((field) => mapAt(item, field))).reverse());
  const [limits, requests] = [defaultsFrom("default", "max"), defaultsFrom("defaultRequest", "default", "max", "min")];

  // The pod's own requests are filled in before any LimitRange is looked at.
  const own = ofPodItself(spec, "requests");
  let result = own.size > 0 ? withValue(spec, ["resources", "requests"], listOfAmounts(own)) : spec;
  for (const list of CONTAINER_LISTS) {
    for (const [i, container] of itemsOf(valueAt(spec, [list])).entries()) {
      const stated = mapAt(container, "resources", "limits");
      const filled = {
        limits: { ...limits, ...stated },
        requests: { ...requests, ...stated, ...mapAt(container, "resources", "requests") },
      };
      for (const [side, values] of Object.entries(filled)) {
        if (Object.keys(values).length > 0) result = withValue(result, [list, i, "resources", side], values);
      }
    }
  }
  return result;
}

/** The spec with the defaults of its namespace's LimitRanges, and the overhead of its runtime class. */
export function withResourceDefaults<T>(spec: T, namespace: string, cluster: Cluster): T {
  const defaulted = withLimitDefaults(spec, cluster.objects(LIMIT_RANGE).inNamespace(namespace).values());
  const runtimeClass = cluster.get(RUNTIME_CLASS, textOf(valueAt(spec, ["runtimeClassName"])));
  const overhead = valueAt(runtimeClass, ["overhead", "podFixed"]);
  return overhead ? withValue(defaulted, ["overhead"], overhead) : defaulted;
}

/** All that a pod takes. While it is being resized, each container counts with the larger of its spec and its status. */
export function podAmounts({ spec, status }: KubeObject, side: Side): Amounts {
  const statuses = ["containerStatuses", "initContainerStatuses"].flatMap((list) => itemsOf(status?.[list]));
  const read = (container: unknown) => {
    const reported = statuses.find((each) => valueAt(each, ["name"]) === valueAt(container, ["name"]));
    return combined(statedBy(container, side), amountsIn(mapAt(reported, "resources", side)), larger);
  };
  const amounts = new Map([...ofContainers(spec, read), ...ofPodItself(spec, side)]);
  const overhead = [...amountsIn(spec?.overhead)].filter(
    ([key]) => side === "requests" || amountOf(amounts, key).billionths > 0n,
  );
  return sumOf([amounts, new Map(overhead)]);
}

export function qosClassOf(spec: unknown): "Guaranteed" | "Burstable" | "BestEffort" {
  const holders = hasOwnResources(spec)
    ? [[ofPodItself(spec, "requests"), ofPodItself(spec, "limits")] as const]
    : containersIn(spec).map((container) => [statedBy(container, "requests"), statedBy(container, "limits")] as const);
  const pairs = holders.flatMap(([requests, limits]) =>
    CPU_AND_MEMORY.map((key) => ({
      request: amountOf(requests, key).billionths,
      limit: amountOf(limits, key).billionths,
    })),
  );
  if (pairs.every(({ request, limit }) => request === 0n && limit === 0n)) return "BestEffort";
  return pairs.every(({ request, limit }) => limit > 0n && request === limit) ? "Guaranteed" : "Burstable";
}
