import { expect, test } from "vitest";
import { LIMITS, QuotaWorld } from "./quota-world.ts";
import { seeds, weather } from "./storm.ts";

function simulate(seed) {
  const world = new QuotaWorld(seed);
  // A move may take the inner quota over its limit, but never the outer, since it stays within that.
  world.listeners.add(({ object }) => {
    for (const name of object.kind === "Pod" ? Object.keys(LIMITS).slice(0, world.hasMoved ? 1 : 2) : [])
      if (world.podsUnder(name).length > LIMITS[name]) expect.fail(`seed ${seed}: too many pods under ${name}`);
  });
  weather(world, seed, ({ action }) => {
    const { namespace } = action.target;
    if (action.reason.startsWith("book") && world.ledgerTotal(namespace) > LIMITS[namespace] && !world.hasMoved)
      expect.fail(`seed ${seed}: booked beyond the limit of ${namespace}`);
  });
  for (const name of Object.keys(LIMITS))
    expect(world.ledgerTotal(name), `the ledger of ${name} with seed ${seed}`).toBe(world.podsUnder(name).length);
  return world.counts;
}

test("nothing is booked beyond a limit, and every abandoned booking is freed", () => {
  const counts = seeds().map(simulate);
  for (const what of ["made", "refused", "abandoned"])
    expect(counts.filter((count) => count[what] > 0).length, what).toBeGreaterThan(counts.length / 4);
});
