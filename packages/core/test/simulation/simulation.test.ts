import { describeTarget } from "espalier";
import { expect, test } from "vitest";
import { ORIGIN, SharingWorld } from "./sharing-world.ts";
import { seeds, weather } from "./storm.ts";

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
  const world = new SharingWorld(seed);
  weather(world, seed, (write) => {
    const fault = faultOf(world, write);
    if (fault) expect.fail(`seed ${seed}: ${write.action.type} ${describeTarget(write.action.target)}, but ${fault}`);
  });
}

test("2. A late replica does not report its own conflicts", () => simulate(1000922));

test("2. Late watches, failures and deaths destroy and leak nothing, and every run settles", () => {
  for (const seed of seeds()) simulate(seed);
});
