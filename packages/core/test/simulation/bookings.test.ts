import { targetOf } from "espalier";
import { anchor } from "espalier/testkit";
import { expect, test } from "vitest";
import { BookingWorld, QUOTA } from "./booking-world.ts";
import { startReplica } from "./replica.ts";
import { seeds, weather } from "./storm.ts";

function simulate(seed) {
  const world = new BookingWorld(seed);
  world.listeners.add(() => {
    const hosts = world.list("Ingress").map(({ spec }) => spec.rules[0].host);
    if (new Set(hosts).size < hosts.length) expect.fail(`seed ${seed}: a host is used twice`);
    if (world.members().length > QUOTA) expect.fail(`seed ${seed}: too many namespaces`);
  });
  weather(world, seed, () => {}, 40_000);
  const ledgers = world.storage.all().flatMap(({ metadata }) => metadata.annotations?.["espalier/bookings"] ?? []);
  expect(
    ledgers.flatMap((text) => JSON.parse(text).pending),
    `bookings that are left with seed ${seed}`,
  ).toEqual([]);
  const waiting = world.list("SubnamespaceAnchor").filter(({ status }) => status?.status !== "Ok");
  expect(waiting, `anchors that were admitted without room with seed ${seed}`).toEqual([]);
  return world.counts;
}

test("no race passes a tenant's quota of namespaces or shares a host, and every abandoned booking is freed", () => {
  const counts = seeds().map(simulate);
  for (const what of ["made", "refused", "abandoned"])
    expect(counts.filter((count) => count[what] > 0).length, what).toBeGreaterThan(counts.length / 4);
});

test("an anchor that is deleted at once keeps its place for as long as another replica may be making its namespace", () => {
  const world = new BookingWorld(0);
  world.isStormy = false;
  const brief = anchor("a/brief");
  world.storage.put({ ...brief, metadata: { ...brief.metadata, finalizers: ["espalier/new-anchor"] } });
  world.storage.delete(world.storage.get(targetOf(brief)));
  startReplica(world, () => {});
  const anchorsAt = (milliseconds) => {
    while (world.clock.step(milliseconds));
    return world.list("SubnamespaceAnchor").length;
  };
  expect([anchorsAt(35_000), anchorsAt(45_000)]).toEqual([1, 0]);
});
