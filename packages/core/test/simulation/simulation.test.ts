import { createEngine, describeTarget } from "espalier";
import { expect, test } from "vitest";
import { runs } from "../mangle.ts";
import { startReplica } from "./replica.ts";
import { OPTIONS, ORIGIN, World } from "./world.ts";

// One to three controllers run against the in-memory API server, with no real time. Their writes skip the webhook, so
// nothing but their own proof stands between a late watch and a wrong write.

/** Whether one namespace lies below another, by HNC's fields alone. */
function isBelow(get, name, ancestor) {
  for (let at = name, steps = 0; at && steps < 10; steps++) {
    const namespace = get("Namespace", at);
    if (!namespace || namespace.metadata.deletionTimestamp) return false;
    if (at === ancestor) return at !== name;
    at =
      namespace.metadata.annotations?.["hnc.x-k8s.io/subnamespace-of"] ??
      get("HierarchyConfiguration", "hierarchy", at)?.spec.parent;
  }
  return false;
}

function faultOf(world, { action, before, plannedAt, logged }) {
  const { kind, namespace, name } = action.target;
  if (kind === "Namespace")
    return action.type === "delete" && !world.givenUp.has(name) ? "nobody asked for that" : undefined;
  if (kind !== "Secret") return action.type === "delete" ? "that is a user's" : undefined;
  if (before && !before.metadata.labels?.[ORIGIN]) return "that is a user's";

  if (action.type === "delete") {
    const origin = before.metadata.labels[ORIGIN];
    const isInvalid = (get) => {
      const source = get("Secret", name, origin);
      return !source || source.metadata.labels?.[ORIGIN] !== undefined || !isBelow(get, namespace, origin);
    };
    const since = world.log.findIndex(({ at }) => at >= plannedAt);
    return world.wasEver(Math.min(since, logged), isInvalid) ? undefined : "the copy was valid all the while";
  }
  const { metadata, data } = world.storage.get(action.target);
  const wasShared = (get) =>
    JSON.stringify(get("Secret", name, metadata.labels[ORIGIN])?.data) === JSON.stringify(data) &&
    isBelow(get, namespace, metadata.labels[ORIGIN]);
  return world.wasEver(0, wasShared) ? undefined : "the source got that content after the namespace left";
}

function simulate(seed) {
  const world = new World(seed);
  const { clock, random } = world;
  const checkWrite = (write) => {
    const fault = faultOf(world, write);
    if (fault) expect.fail(`seed ${seed}: ${write.action.type} ${describeTarget(write.action.target)}, but ${fault}`);
  };
  const replicas = Array.from({ length: 1 + random.below(3) }, () => startReplica(world, checkWrite));
  const storm = 2000 + random.below(4000);
  for (let i = 0; i < 8; i++) clock.after(300 + random.below(storm - 300), () => world.act());

  while (clock.step(storm)) {
    if (!random.oneIn(400)) continue;
    const victim = random.below(replicas.length);
    replicas[victim].kill();
    replicas[victim] = startReplica(world, checkWrite);
  }
  world.isStormy = false;

  // Long enough to notice a watch that has stalled, and then for a while in which nothing may be written.
  while (clock.step(storm + 120_000));
  const written = world.log.length;
  while (clock.step(storm + 140_000));
  const { actions } = createEngine({ ...OPTIONS, objects: world.storage.all() }).plan();
  const left = actions.map(({ type, target }) => `${type} ${describeTarget(target)}`);
  const state = {
    seed,
    left,
    writes: world.log.length - written,
    queued: replicas.map(({ controller }) => controller.queueDepth()).filter(Boolean),
  };
  expect(state).toEqual({ seed, left: [], writes: 0, queued: [] });
  // Replicas whose views differ must not overwrite each other as fast as they can.
  expect(written, `writes with seed ${seed}`).toBeLessThan(1000);
}

test("2. A late replica does not report its own conflicts", () => simulate(1000922));

test("2. Late watches, failures and deaths destroy and leak nothing, and every run settles", () => {
  const { numRuns, seed = Number(process.env.ESPALIER_SEED ?? Math.floor(Math.random() * 2 ** 30)) } = runs(
    process.env.ESPALIER_RUNS ? 10 : 2,
  );
  for (let run = 0; run < numRuns; run++) simulate(seed + run);
});
