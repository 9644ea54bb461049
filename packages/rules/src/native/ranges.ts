import type { Cidr } from "../endpoints/addresses.ts";

// Kubernetes 1.30 has no CEL for addresses, so ranges of numbers become patterns.

/** Both have the same number of digits. */
function sameLength(from: string, to: string): string[] {
  if (from === to) return [from];
  const [low, high] = [Number(from[0]), Number(to[0])];
  const [fromRest, toRest] = [from.slice(1), to.slice(1)];
  const after = (digit: number, rests: string[]) => rests.map((rest) => `${digit}${rest}`);
  if (low === high) return after(low, sameLength(fromRest, toRest));
  const [zeros, nines] = ["0".repeat(fromRest.length), "9".repeat(fromRest.length)];
  // The first digits under which every ending is in the range.
  const [first, last] = [fromRest === zeros ? low : low + 1, toRest === nines ? high : high - 1];
  return [
    ...(first > low ? after(low, sameLength(fromRest, nines)) : []),
    ...(first <= last ? [`[${first}-${last}]${"\\d".repeat(fromRest.length)}`] : []),
    ...(last < high ? after(high, sameLength(zeros, toRest)) : []),
  ];
}

/** A pattern for the whole numbers in a range, with any leading zeros. */
export function numbersPattern(from: number, to: number): string {
  const alternatives: string[] = [];
  for (let start = from; start <= to; start = 10 ** `${start}`.length) {
    const end = Math.min(to, 10 ** `${start}`.length - 1);
    alternatives.push(...sameLength(`${start}`, `${end}`));
  }
  return `0*(${alternatives.join("|")})`;
}

/** A pattern for the addresses and CIDRs that lie in an IPv4 range. */
export function rangePattern({ network, bits }: Cidr): string {
  const octets = network.toByteArray().map((octet, i) => {
    const count = 2 ** (8 - Math.min(Math.max(bits - 8 * i, 0), 8));
    const first = octet - (octet % count);
    return count === 256 ? "\\d+" : numbersPattern(first, first + count - 1);
  });
  return `^ *(::ffff:)?${octets.join("\\.")}(/${numbersPattern(bits, 32)})? *$`;
}
