/** A Kubernetes quantity, exactly. */
export interface Quantity {
  readonly billionths: bigint;
  /** How it is spelt: `1Ki`, `1k` or `1e3`. */
  readonly style: "binary" | "decimal" | "exponent";
}

const UNIT = 1_000_000_000n;
const THOUSANDTH = 1_000_000n;
const LARGEST_BINARY = (2n ** 63n - 1n) * UNIT;
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/** Each is a thousand times the one before, from a billionth up. */
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const QUANTITY = /^ *([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|([numkMGTPE]?)|[eE]([+-]?\d{1,3})) *$/;
const LONGEST = 100;

export const ZERO: Quantity = { billionths: 0n, style: "decimal" };

export function wholeQuantity(count: number): Quantity {
  return { billionths: BigInt(count) * UNIT, style: "decimal" };
}

function dividedUp(magnitude: bigint, divisor: bigint): bigint {
  return (magnitude + divisor - 1n) / divisor;
}

/** Reads a quantity as the API server does, rounding away from zero. Nothing if it is none. */
export function parseQuantity(written: unknown): Quantity | undefined {
  const text = typeof written === "string" || typeof written === "number" ? `${written}` : "";
  const match = text.trim() !== "" && text.length <= LONGEST && QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", binary = "", decimal = "", exponent] = match;
  const digits = BigInt(`0${whole}${fraction}`) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary));
  const power = 3 * DECIMAL_SUFFIXES.indexOf(decimal) + Number(exponent ?? 0) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const exact = power >= 0 ? digits * scale : dividedUp(digits, scale);
  const magnitude = binary && exact > LARGEST_BINARY ? LARGEST_BINARY : exact;
  const style = binary ? "binary" : exponent === undefined ? "decimal" : "exponent";
  return { billionths: sign === "-" ? -magnitude : magnitude, style };
}

/** The canonical spelling. */
export function formatQuantity({ billionths, style }: Quantity): string {
  if (billionths === 0n) return "0";
  const magnitude = billionths < 0n ? -billionths : billionths;
  const isBinary = style === "binary" && magnitude % UNIT === 0n && magnitude >= 1024n * UNIT;
  const [base, suffixes] = isBinary ? [1024n, BINARY_SUFFIXES] : [1000n, DECIMAL_SUFFIXES];
  let mantissa = isBinary ? billionths / UNIT : billionths;
  let step = 0;
  for (; mantissa % base === 0n && (style === "exponent" || step < suffixes.length - 1); step++) mantissa /= base;
  if (style !== "exponent") return `${mantissa}${suffixes[step]}`;
  return step === 3 ? `${mantissa}` : `${mantissa}e${3 * step - 9}`;
}

function roundedUp({ billionths, style }: Quantity, grain: bigint): Quantity {
  const magnitude = dividedUp(billionths < 0n ? -billionths : billionths, grain) * grain;
  return { billionths: billionths < 0n ? -magnitude : magnitude, style };
}

/** A value of a resource list, as the API server stores it: up to a thousandth, and in the style that it is then spelt in. */
export function storedQuantity(written: unknown): Quantity | undefined {
  const quantity = written === null ? ZERO : parseQuantity(written);
  return quantity && parseQuantity(formatQuantity(roundedUp(quantity, THOUSANDTH)));
}

export function toWhole(quantity: Quantity): Quantity {
  return roundedUp(quantity, UNIT);
}

/** A sum has the style of its first term that is not zero. */
export function plus(left: Quantity, right: Quantity): Quantity {
  return { billionths: left.billionths + right.billionths, style: left.billionths === 0n ? right.style : left.style };
}

export function minus(left: Quantity, right: Quantity): Quantity {
  return plus(left, times(right, -1));
}

export function times({ billionths, style }: Quantity, count: number): Quantity {
  return { billionths: billionths * BigInt(count), style };
}

export function exceeds(left: Quantity, right: Quantity): boolean {
  return left.billionths > right.billionths;
}

export function larger(left: Quantity, right: Quantity): Quantity {
  return exceeds(right, left) ? right : left;
}
