import type { RuleContext } from "@espalier/core";
import { type Fault, newFaults } from "@espalier/core/helpers";

/** Denies each fault that the write brings, and returns whether there was one. An old fault never blocks a repair. */
export function denyNewFaults(
  { deny }: RuleContext,
  code: number,
  faults: readonly Fault[],
  oldFaults: readonly Fault[] | undefined,
): boolean {
  const brought = newFaults(faults, oldFaults);
  for (const { message, path } of brought) deny(message, path, code);
  return brought.length > 0;
}

/** Labels and annotations of a namespace can be changed through these too. */
export const NAMESPACE_SUBRESOURCES: readonly string[] = ["status", "finalize"];
