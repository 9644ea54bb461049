import assert from "node:assert/strict";
import { hierarchyConfiguration, quota, secret, tenant } from "../../../../testkit/src/builders.ts";
import { collectionOf, eventually, pathOf } from "../control-plane.ts";
import { isAccepted } from "./journal.ts";
import type { Random } from "./random.ts";
import type { Scene } from "./scene.ts";
import { binding, CLASSES, hardOf, networkPolicy, POLICY, QUOTA } from "./world.ts";

/** A write as the cluster admin. A 503 asks for another try, and is the only answer that gets one. */
function attempt({ journal }: Scene, method: string, target, body = method === "DELETE" ? undefined : target) {
  const path = method === "POST" ? collectionOf(target) : pathOf(target);
  return eventually(async () => {
    const entry = await journal.send({ method, path, body, target, sorts: [] });
    assert.notEqual(entry.status, 503, `The platform's ${method} ${path} gets no verdict: ${entry.message}`);
    return entry;
  }, 30_000);
}

/** For the platform's own objects, where nothing that users do may stand in its way. */
async function insist(scene: Scene, method: string, target) {
  const entry = await attempt(scene, method, target);
  assert(isAccepted(entry), `The platform's ${method} ${entry.path} was refused: ${entry.message}`);
}

const someSharingNamespace = ({ world }: Scene, random: Random) => world.name(random.pick(["top", "top", "dept"]));

async function rotateSecret(scene: Scene, random: Random) {
  const home = someSharingNamespace(scene, random);
  const { name, value } = scene.world.secrets.get(home);
  await insist(scene, "PATCH", scene.world.issueSecret(home, name));
  scene.world.revokedValues.add(value);
  return true;
}

async function replaceSecret(scene: Scene, random: Random) {
  const home = someSharingNamespace(scene, random);
  const { name, value } = scene.world.secrets.get(home);
  await insist(scene, "DELETE", secret(`${home}/${name}`));
  scene.world.revokedValues.add(value);
  await insist(scene, "POST", scene.world.issueSecret(home));
  return true;
}

async function replaceReader(scene: Scene, random: Random) {
  const home = someSharingNamespace(scene, random);
  const reader = scene.world.readers.get(home);
  await insist(scene, "DELETE", binding(`${home}/${reader}`, "secret-reader", reader));
  scene.world.revokedReaders.push(reader);
  await insist(scene, "POST", scene.world.appointReader(home));
  return true;
}

async function tightenPolicy(scene: Scene) {
  const { world } = scene;
  world.openPorts -= 1;
  await insist(scene, "PATCH", networkPolicy(`${world.name("top")}/${POLICY}`, world.openPorts));
  return true;
}

async function tightenAllowlist(scene: Scene, random: Random) {
  const { world } = scene;
  const name = world.name(random.pick(["top", "leased"]));
  const allowed = CLASSES.slice(0, Math.max(1, world.allowedClasses.get(name) - 1));
  await insist(scene, "PATCH", tenant(name, { priorityClasses: { allowed } }));
  world.allowedClasses.set(name, allowed.length);
  return true;
}

/** This fails if users have deleted the quota's namespace. */
async function tightenQuota(scene: Scene, random: Random) {
  const [home, { pods, gibibytes }] = random.pick([...scene.world.limits]);
  const limit = { pods: pods - 2, gibibytes: gibibytes - 10 };
  const entry = await attempt(scene, "PATCH", quota(`${home}/${QUOTA}`, hardOf(limit)));
  if (isAccepted(entry)) scene.world.limits.set(home, limit);
  return isAccepted(entry);
}

/** A move may be refused: for a clash with a user's object, say, or because it is a subnamespace. */
async function move(scene: Scene, name: string, parent: string) {
  const entry = await attempt(scene, "PATCH", hierarchyConfiguration(name, { parent }));
  if (isAccepted(entry)) scene.world.placed.add(name);
  return isAccepted(entry);
}

async function moveTeam(scene: Scene) {
  const [team, top, dept] = ["team", "top", "dept"].map((short) => scene.world.name(short));
  if (!scene.isOriginal(team)) return false;
  return move(scene, team, scene.now.parentOf(team) === top ? dept : top);
}

async function moveOutOfTeam(scene: Scene, random: Random) {
  const { world, now, duties } = scene;
  const team = world.name("team");
  const below = duties.ofSurvivors(now).filter(({ name }) => now.ancestryOf(name).path.indexOf(team) > 0);
  if (below.length === 0) return false;
  const { name } = random.pick(below);
  const hasMoved = await move(scene, name, world.name("sibling"));
  if (hasMoved) duties.release(now, name, team);
  return hasMoved;
}

/** Users can wreck their own bindings, after which the walk would be all refusals. */
async function restoreUsersRights(scene: Scene) {
  for (const wanted of scene.world.usersBindings) {
    const { namespace, name } = wanted.metadata;
    if (scene.now.stateOf(namespace) !== "live" || !scene.isOriginal(namespace)) continue;
    const found = scene.now.find("RoleBinding", namespace, name);
    const { labels, annotations, finalizers } = found?.metadata ?? {};
    if (!found) await attempt(scene, "POST", wanted);
    else if (labels || annotations || finalizers || found.subjects?.[0].name !== name)
      await attempt(scene, "PUT", wanted);
  }
}

const REVOCATIONS = [rotateSecret, replaceSecret, replaceReader];
const TIGHTENINGS = [tightenPolicy, tightenQuota, tightenAllowlist];
const MOVES = [moveTeam, moveTeam, moveOutOfTeam];

/** What the platform does between two bursts. Gives the sorts of step that took effect. */
export async function platformsTurn(scene: Scene, random: Random) {
  const done: string[] = [];
  await restoreUsersRights(scene);
  if (random.chance(0.6) && (await random.pick(MOVES)(scene, random))) done.push("platform's move");
  if (await random.pick(REVOCATIONS)(scene, random)) done.push("platform's revocation");
  if (await random.pick(TIGHTENINGS)(scene, random)) done.push("platform's tightening");
  return done;
}
