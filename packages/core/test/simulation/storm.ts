import { createEngine, describeTarget } from "espalier";
import { expect } from "vitest";
import { runs } from "../mangle.ts";
import { startReplica } from "./replica.ts";

// One to three controllers run against the in-memory API server, with no real time. Their writes skip the webhook, so
// nothing but their own proof stands between a late watch and a wrong write.

/**
 * Has the users act while watches and requests go wrong and replicas die. Then all must settle,
 * after any `patience` that the plan has with writes that may still come.
 */
export function weather(world, seed, checkWrite, patience = 0) {
  const { clock, random } = world;
  const replicas = Array.from({ length: 1 + random.below(3) }, () => startReplica(world, checkWrite));
  world.replicas = replicas;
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
  while (clock.step(storm + 120_000 + patience));
  const written = world.log.length;
  while (clock.step(storm + 140_000 + patience));
  const { actions } = createEngine({ ...world.options, objects: world.storage.all() }).plan();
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

export function seeds() {
  const { numRuns, seed = Number(process.env.ESPALIER_SEED ?? Math.floor(Math.random() * 2 ** 30)) } = runs(
    process.env.ESPALIER_RUNS ? 10 : 1,
  );
  return Array.from({ length: numRuns }, (_, run) => seed + run);
}
