import { type AccessCheck, isKind, type Kind, type KubeObject, valueAt } from "@espalier/core";
import { itemsOf, quote, textOf } from "@espalier/core/helpers";
import { type Cidr, parseAddress, parseCidr } from "./addresses.ts";

export const ENDPOINTS: Kind = { apiVersion: "v1", kind: "Endpoints" };
export const ENDPOINT_SLICE: Kind = { apiVersion: "discovery.k8s.io/v1", kind: "EndpointSlice" };

/** Where clouds serve instance metadata. */
const LINK_LOCAL = [parseCidr("169.254.0.0/16")].filter((cidr) => typeof cidr !== "string");
/** OpenShift's machine config server, which hands out node credentials. */
const RESTRICTED_PORTS: readonly unknown[] = [22623, 22624];

type Steps = readonly (string | number)[];

interface Located {
  readonly value: unknown;
  readonly steps: Steps;
}

/** An address or port that needs the right, with all that it is paired with. */
export interface Hit {
  readonly message: string;
  readonly steps: Steps;
  /** The address and port pairs that it opens. An update is judged only for pairs that it adds. */
  readonly routes: readonly string[];
}

function each(object: KubeObject, steps: Steps, ...inside: string[]): Located[] {
  return itemsOf(valueAt(object, steps)).map((item, i) => ({
    value: valueAt(item, inside),
    steps: [...steps, i, ...inside],
  }));
}

/** Each address of a group is reachable on each of its ports. */
function groupsIn(object: KubeObject): { addresses: Located[]; ports: Located[] }[] {
  if (isKind(object, ENDPOINT_SLICE)) {
    const addresses = each(object, ["endpoints"]).flatMap(({ steps }) => each(object, [...steps, "addresses"]));
    return [{ addresses, ports: each(object, ["ports"]) }];
  }
  return each(object, ["subsets"]).map(({ steps }) => ({
    addresses: ["addresses", "notReadyAddresses"].flatMap((list) => each(object, [...steps, list], "ip")),
    ports: each(object, [...steps, "ports"]),
  }));
}

function describePort({ value }: Located): string {
  return `${textOf(valueAt(value, ["protocol"])) || "TCP"} port ${textOf(valueAt(value, ["port"]))}`;
}

export function restrictedHits(object: KubeObject, cidrs: readonly Cidr[]): Hit[] {
  return groupsIn(object).flatMap(({ addresses, ports }) => {
    const routes = (from: Located[], to: Located[]) =>
      (from.length > 0 ? from.map(({ value }) => textOf(value)) : [""]).flatMap((address) =>
        (to.length > 0 ? to.map(describePort) : [""]).map((port) => `${address} ${port}`),
      );
    const byAddress = addresses.flatMap((located) => {
      const text = typeof located.value === "string" ? located.value : "";
      const address = parseAddress(text);
      const range = address && [...cidrs, ...LINK_LOCAL].find(({ contains }) => contains(address));
      if (!range) return [];
      const message = `address ${quote(text)} is in the restricted range ${range.text}`;
      return [{ message, steps: located.steps, routes: routes([located], ports) }];
    });
    const byPort = ports
      .filter((port) => RESTRICTED_PORTS.some((number) => describePort(port) === `TCP port ${number}`))
      .map((port) => ({
        message: `${describePort(port)} is restricted`,
        steps: [...port.steps, "port"],
        routes: routes(addresses, [port]),
      }));
    return [...byAddress, ...byPort];
  });
}

/** The verb is `create` for updates too. */
export function restrictedCheck(object: KubeObject): AccessCheck {
  const { namespace, name } = object.metadata;
  const [group, resource] = isKind(object, ENDPOINT_SLICE) ? ["discovery.k8s.io", "endpointslices"] : ["", "endpoints"];
  return { verb: "create", group, resource, subresource: "restricted", namespace, name };
}
