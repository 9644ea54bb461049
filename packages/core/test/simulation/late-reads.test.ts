import { configMap, namespace, secret } from "espalier/testkit";
import { expect, test } from "vitest";
import { startReplica } from "./replica.ts";
import { World } from "./world.ts";

const SECRET = { apiVersion: "v1", kind: "Secret" };
const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };

/** Whether an owned ConfigMap survives while the watch of Secrets has yet to show the one that asks for it. */
function survivesLateWatch(isWanted) {
  const plan = (context) => isWanted(context) && context.keep(configMap("a/kept"));
  const options = { packs: [{ name: "mine", watches: [SECRET], owns: [CONFIG_MAP], plan }], trustedUsers: ["bot"] };
  const world = new World(1, options, [namespace("a")]);
  world.isStormy = false;
  startReplica(world, () => {});
  while (world.clock.step(1000));

  const listeners = [...world.listeners];
  world.listeners.clear();
  world.storage.put(secret("a/wish"));
  for (const listener of listeners) world.listeners.add(listener);
  world.storage.put(configMap("a/kept", undefined, { labels: { "espalier/owned-by": "mine" } }));
  while (world.clock.step(5000));
  return !world.log.some(({ isDropped }) => isDropped);
}

const hasWish = (cluster) => cluster.get(SECRET, "wish", "a") !== undefined;

test("a value that is read inside `separately` and used outside is proven", () => {
  const isWanted = ({ cluster, separately }) => {
    let found = false;
    separately(() => {
      found = hasWish(cluster);
    });
    return found;
  };
  expect(survivesLateWatch(isWanted)).toBe(true);
});

test("one that is read inside `unproven` is not", () => {
  expect(survivesLateWatch(({ cluster, unproven }) => unproven(() => hasWish(cluster)))).toBe(false);
});
