import { quote } from "@espalier/core/helpers";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export interface Cidr {
  readonly text: string;
  readonly network: Address;
  readonly bits: number;
  readonly contains: (address: Address) => boolean;
}

const DOTTED = /^\d+\.\d+\.\d+\.\d+$/;

/** Reads an address as Kubernetes does. Text that is none, such as a host name, gives `undefined`. */
export function parseAddress(text: string): Address | undefined {
  const tail = text.lastIndexOf(":") + 1;
  const dotted = DOTTED.test(text.slice(tail));
  if (tail === 0 && !dotted) return undefined;
  // To Kubernetes a leading zero is decimal, where the library would read octal.
  const decimal = dotted ? text.slice(0, tail) + text.slice(tail).replace(/\b0+(?=\d)/g, "") : text;
  return ipaddr.isValid(decimal) ? ipaddr.process(decimal) : undefined;
}

/** Returns the cause if the text is no CIDR. */
export function parseCidr(text: string): Cidr | string {
  const [, base = "", length] = /^(.+)\/(\d{1,3})$/.exec(text) ?? [];
  const network = parseAddress(base);
  const isV4 = network?.kind() === "ipv4";
  // An IPv4 range may be written in its mapped form, after 96 bits of prefix.
  const bits = Number(length) - (isV4 && base.includes(":") ? 96 : 0);
  if (!network || bits < 0 || bits > (isV4 ? 32 : 128)) return `${quote(text)} is not a CIDR`;
  return {
    text,
    network,
    bits,
    contains: (address) => address.kind() === network.kind() && address.match(network, bits),
  };
}

/** A CIDR, or one address as a range of its own. */
export function parseRange(text: string): Cidr | undefined {
  const range = parseCidr(text.includes("/") ? text : `${text}/${text.includes(":") ? 128 : 32}`);
  return typeof range === "string" ? undefined : { ...range, text };
}

/** Whether all of an address or a CIDR lies in one of the ranges. */
export function liesWithin(text: string, ranges: readonly Cidr[]): boolean {
  const inner = parseRange(text.trim());
  return inner !== undefined && ranges.some((range) => range.contains(inner.network) && range.bits <= inner.bits);
}
