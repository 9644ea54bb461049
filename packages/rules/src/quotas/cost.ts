import { isKind, type KubeObject, type Resources, valueAt } from "@espalier/core";
import { itemsOf, textOf } from "@espalier/core/helpers";
import { type Amounts, amountOf, amountsIn, combined, NO_AMOUNTS, sumOf } from "./amounts.ts";
import {
  BARE_COUNTS,
  BY_DEVICE_CLASS,
  BY_STORAGE_CLASS,
  CLAIM,
  DEVICE_CLAIM,
  MUST_BE_STATED,
  POD,
  SERVICE,
} from "./keys.ts";
import { containersIn, hasOwnResources, podAmounts, statedBy } from "./pod-resources.ts";
import { larger, type Quantity, toWhole, wholeQuantity } from "./quantity.ts";

const ONE = wholeQuantity(1);
/** What Kubernetes charges for a request of all the devices of a class. */
const ALL_DEVICES = 32;

/** What an object costs, under each key that Kubernetes charges it to. A pod must have been through the server's defaults. */
export function costOf(object: KubeObject, resources: Resources): Amounts {
  const resource = resources.of(object);
  if (!resource?.namespaced) return NO_AMOUNTS;
  const { resource: name, group } = resource;
  const count = [`count/${name}${group && `.${group}`}`, ONE] as const;
  const isFinished = isKind(object, POD) && ["Succeeded", "Failed"].includes(textOf(object.status?.phase));
  if (isFinished) return new Map([count]);
  const bare = group === "" && BARE_COUNTS.includes(name) ? [[name, ONE] as const] : [];
  return new Map([count, ...bare, ...particularsOf(object)]);
}

function particularsOf(object: KubeObject): Iterable<readonly [string, Quantity]> {
  if (isKind(object, POD)) return ofPod(object);
  if (isKind(object, SERVICE)) return ofService(object);
  if (isKind(object, CLAIM)) return ofClaim(object);
  return isKind(object, DEVICE_CLAIM) ? ofDeviceClaim(object) : [];
}

function ofPod(pod: KubeObject): (readonly [string, Quantity])[] {
  const isNative = (name: string) => !name.includes("/");
  const requests = [...podAmounts(pod, "requests")].flatMap(([name, quantity]) =>
    [`requests.${name}`, ...(isNative(name) ? [name] : [])].map((key) => [key, quantity] as const),
  );
  const limits = [...podAmounts(pod, "limits")].filter(([name]) => isNative(name));
  return [...requests, ...limits.map(([name, quantity]) => [`limits.${name}`, quantity] as const)];
}

function ofService({ spec }: KubeObject): [string, Quantity][] {
  const isBalancer = spec?.type === "LoadBalancer";
  const allocates = spec?.type === "NodePort" || (isBalancer && spec.allocateLoadBalancerNodePorts !== false);
  const nodePorts = itemsOf(spec?.ports).filter((port) => allocates || (isBalancer && valueAt(port, ["nodePort"])));
  return [
    ["services.nodeports", wholeQuantity(nodePorts.length)],
    ["services.loadbalancers", wholeQuantity(Number(isBalancer))],
  ];
}

function ofClaim({ metadata, spec, status }: KubeObject): [string, Quantity][] {
  const lists = [valueAt(spec, ["resources", "requests"]), status?.allocatedResources].map(amountsIn) as [
    Map<string, Quantity>,
    Amounts,
  ];
  const storage = toWhole(amountOf(combined(...lists, larger), "storage"));
  const name = metadata.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? textOf(spec?.storageClassName);
  const ofClass: [string, Quantity][] = [
    [`${name}${BY_STORAGE_CLASS}requests.storage`, storage],
    [`${name}${BY_STORAGE_CLASS}persistentvolumeclaims`, ONE],
  ];
  return [["requests.storage", storage], ...(name ? ofClass : [])];
}

function ofDeviceClaim({ spec }: KubeObject): Amounts {
  const ofOne = (request: unknown): Amounts => {
    const count = valueAt(request, ["allocationMode"]) === "All" ? ALL_DEVICES : valueAt(request, ["count"]);
    return new Map([
      [
        textOf(valueAt(request, ["deviceClassName"])) + BY_DEVICE_CLASS,
        wholeQuantity(Number.isInteger(count) ? Number(count) : 1),
      ],
    ]);
  };
  // Of alternatives, each class is charged the most that any of them may take.
  const ofRequest = (request: unknown) => {
    const alternatives = itemsOf(valueAt(request, ["firstAvailable"]));
    const all = alternatives.length > 0 ? alternatives : [valueAt(request, ["exactly"]) ?? request];
    return all.map(ofOne).reduce((left, right) => combined(left, right, larger));
  };
  return sumOf(itemsOf(valueAt(spec, ["devices", "requests"])).map(ofRequest));
}

/** A quota on CPU or memory has every container state that. This says who does not, in Kubernetes' words. */
export function whatIsUnstated(object: KubeObject, keys: Iterable<string>): string | undefined {
  if (!isKind(object, POD) || hasOwnResources(object.spec)) return undefined;
  const faults = [...keys]
    .filter((key) => MUST_BE_STATED.test(key))
    .sort()
    .flatMap((key) => {
      const side = key.startsWith("limits.") ? "limits" : "requests";
      const lacking = containersIn(object.spec).filter(
        (container) => !statedBy(container, side).has(key.replace(/^.*\./, "")),
      );
      return lacking.length > 0
        ? [
            `${key} for: ${lacking
              .map((container) => textOf(valueAt(container, ["name"])))
              .sort()
              .join()}`,
          ]
        : [];
    });
  return faults.length > 0 ? `must specify ${faults.join("; ")}` : undefined;
}
