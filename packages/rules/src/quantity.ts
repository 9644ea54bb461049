const QUANTITY = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,3}))?$/;
const POWERS_OF_TEN: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const LONGEST = 100;

/** A Kubernetes quantity in billionths, rounded away from zero as the API server does. Nothing if it is none. */
export function parseQuantity(written: unknown): bigint | undefined {
  const text = typeof written === "string" || typeof written === "number" ? `${written}`.trim() : "";
  const match = text !== "" && text.length <= LONGEST && QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", binary, decimal = "", exponent = "0"] = match;
  const digits = BigInt(`0${whole}${fraction}`) * (binary ? 1024n ** BigInt("KMGTPE".indexOf(binary) + 1) : 1n);
  const power = 9 + (POWERS_OF_TEN[decimal] ?? Number(exponent)) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const magnitude = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === "-" ? -magnitude : magnitude;
}
