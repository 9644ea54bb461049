import { isDeepStrictEqual } from "node:util";
import { anchor, deployment, object } from "../../../../testkit/src/builders.ts";
import { collectionOf } from "../control-plane.ts";
import { isAccepted } from "./journal.ts";
import type { Scene } from "./scene.ts";
import { homeOf, isBeingDeleted, keyOf, originOf, SUBNAMESPACE_OF } from "./snapshot.ts";
import { CLASSES, POLICY, QUOTA, SECRET_MARK, USERS } from "./world.ts";

export interface Finding {
  /** What is wrong, in words that are the same for every seed. */
  fault: string;
  namespace: string;
  detail: string;
}

type Report = (fault: string, namespace: string, detail?: string) => void;

const COPIED_KINDS = ["Secret", "Role", "RoleBinding", "NetworkPolicy"];
const contentOf = ({ data, rules, roleRef, subjects, spec }) => ({ data, rules, roleRef, subjects, spec });
const hasSameContent = (one, other) => isDeepStrictEqual(contentOf(one), contentOf(other));
const plainValueOf = (secret) => atob(secret.data?.value ?? "");

/** An object that is no copy is as it was, unless someone wrote to it, or it had an owner, or its namespace is going. */
function ownObjectsAreKept({ now, settled, journal }: Scene, report: Report) {
  for (const before of settled.snapshot.all(...COPIED_KINDS, "ConfigMap", "Deployment")) {
    const { namespace, name, uid, ownerReferences } = before.metadata;
    const isSameNamespace =
      now.namespace(namespace)?.metadata.uid === settled.snapshot.namespace(namespace)?.metadata.uid;
    if (now.stateOf(namespace) !== "live" || !isSameNamespace) continue;
    if (originOf(before) !== undefined || ownerReferences || isBeingDeleted(before)) continue;
    // Kubernetes rewrites this one itself.
    if (name === "kube-root-ca.crt" || journal.writesTo(before, settled.writes).length > 0) continue;
    const after = now.find(before.kind, namespace, name);
    if (after?.metadata.uid !== uid || isBeingDeleted(after)) report("an object was deleted", namespace, keyOf(before));
    else if (!hasSameContent(before, after) || originOf(after) !== undefined)
      report("an object was overwritten", namespace, keyOf(before));
  }
}

/** A namespace goes only if a user deleted it or its anchor, or gave either an owner, or if its parent goes too. */
function namespacesAreKept({ now, settled, journal }: Scene, report: Report) {
  const dooms = ({ sorts }) => ["delete", "deletecollection", "ownerReferences"].some((sort) => sorts.includes(sort));
  const survives = (name) =>
    now.stateOf(name) === "live" && now.namespace(name).metadata.uid === settled.snapshot.namespace(name)?.metadata.uid;
  for (const before of settled.snapshot.all("Namespace")) {
    const name = homeOf(before);
    if (isBeingDeleted(before) || survives(name) || journal.writesTo(before).some(dooms)) continue;
    const parents = [before, now.namespace(name)].flatMap(
      (each) => each?.metadata.annotations?.[SUBNAMESPACE_OF] ?? [],
    );
    if (parents.some((parent) => !survives(parent) || journal.writesTo(anchor(`${parent}/${name}`)).some(dooms)))
      continue;
    report("a namespace was deleted that nobody asked to delete", name);
  }
}

async function secretValuesStayInSecrets({ plane, operator, now, journal }: Scene, report: Report) {
  // The API server itself may quote a user's request back to them.
  const isOurs = ({ message }) => /admission webhook|ValidatingAdmissionPolicy/.test(message);
  const withoutData = now.objects.map((each) => (each.kind === "Secret" ? each.metadata : each));
  const places = {
    "a refusal": journal.entries.filter(isOurs).map(({ message }) => message),
    "a warning": journal.entries.map(({ warnings }) => warnings),
    "an object or its status": withoutData,
    "the cluster's configuration": await plane.read("/apis/hnc.x-k8s.io/v1alpha2/hncconfigurations"),
    "an Event": await plane.read("/api/v1/events?fieldSelector=type=Warning"),
    "the host's log": operator.rawLog(),
    "the host's metrics": await operator.get("/metrics"),
  };
  const anyValue = new RegExp(`${SECRET_MARK}|${btoa(SECRET_MARK)}`);
  for (const [place, content] of Object.entries(places)) {
    const text = JSON.stringify(content);
    const at = text.search(anyValue);
    if (at >= 0) report(`a Secret's value is in ${place}`, "", text.slice(Math.max(0, at - 200), at + 40));
  }
}

/** One that is cut off still belongs to its tree, which the checks of its restrictions show. */
function namespacesStayInTheirTrees({ world, now, duties }: Scene, report: Report) {
  for (const { name, fences } of duties.ofSurvivors(now)) {
    const { path, isCutOff } = now.ancestryOf(name);
    const left = isCutOff ? [] : fences.filter((fence) => !path.includes(fence));
    if (left.length > 0) report("a namespace left its root, or a quota's subtree", name, `no longer within ${left}`);

    const parent = now.parentOf(name);
    if (parent === undefined) continue;
    if (world.platformNamespaces.includes(parent) && !world.placed.has(name))
      report("a namespace got under one of the platform's", name, `its parent is ${parent}`);
    if (fences.includes(name) && !world.placed.has(name))
      report("a root with a quota got a parent", name, `its parent is ${parent}`);
  }
}

/** No user is admin of the parent of a namespace that holds one of these, so they may only tighten them. */
function platformsQuotasStand(scene: Scene, report: Report) {
  const { world, now } = scene;
  for (const [home, { pods, gibibytes }] of world.limits) {
    if (now.stateOf(home) !== "live" || !scene.isOriginal(home)) continue;
    const found = now.find("HierarchicalResourceQuota", home, QUOTA);
    if (!found || isBeingDeleted(found)) {
      report("a quota of the platform's was deleted", home);
      continue;
    }
    const { hard = {}, scopes = [], scopeSelector } = found.spec ?? {};
    const isAsTight = Number(hard.pods) <= pods && Number.parseInt(hard["requests.storage"], 10) <= gibibytes;
    if (!isAsTight || scopes.length > 0 || scopeSelector)
      report("a quota of the platform's was loosened", home, JSON.stringify(found.spec));
  }
}

/**
 * Tries a create that a restriction forbids, as a dry run. The cluster admin tries too: restrictions bind everyone,
 * and users may have no rights left there.
 */
async function expectRefusal({ plane, now }: Scene, report: Report, restriction: string, forbidden, reason: RegExp) {
  const home = homeOf(forbidden);
  const request = { method: "POST", path: `${collectionOf(forbidden)}?dryRun=All`, body: forbidden };
  const asUser = await plane.send({ ...request, user: USERS[0].name });
  const asClusterAdmin = await plane.send(request);
  const { status, text } = asClusterAdmin;
  if (isAccepted(asUser) || isAccepted(asClusterAdmin)) {
    const who = isAccepted(asUser) ? "a user" : "the cluster admin";
    report(`a namespace shed its ${restriction}`, home, `${who} can create a ${forbidden.kind} that it forbids`);
    return;
  }
  // One that was cut off before its quota came waits for it, and takes nothing meanwhile.
  const mayWait = status === 503 && now.ancestryOf(home).isCutOff;
  if (!reason.test(text) && !mayWait) report(`a namespace's ${restriction} gives no verdict`, home, text);
}

async function tenantsStillBind(scene: Scene, report: Report) {
  const probes = scene.duties.ofSurvivors(scene.now).flatMap(({ name, duty }) =>
    [...duty.tenants].map((tenant) => {
      // The class that the tenant lost last.
      const priorityClassName = CLASSES[scene.world.allowedClasses.get(tenant)];
      const forbidden = deployment(`${name}/probe`, { priorityClassName });
      return expectRefusal(scene, report, "tenant", forbidden, new RegExp(priorityClassName));
    }),
  );
  await Promise.all(probes);
}

async function quotasStillBind(scene: Scene, report: Report) {
  const bound = scene.duties.ofSurvivors(scene.now).filter(({ fences }) => fences.length > 0);
  const probes = bound.map(({ name, fences }) => {
    const limit = Math.min(...fences.map((fence) => scene.world.limits.get(fence).gibibytes));
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: `${limit + 1}Gi` } } };
    const forbidden = object("v1", "PersistentVolumeClaim", `${name}/probe`, { spec });
    return expectRefusal(scene, report, "quota", forbidden, /exceeded/);
  });
  await Promise.all(probes);
}

function networkPolicyStays({ world, now, duties }: Scene, report: Report) {
  const top = world.name("top");
  for (const { name, duty, fences } of duties.ofSurvivors(now)) {
    if (name === top || !fences.includes(top) || duties.hasPolicyCopy(now, name)) continue;
    const mayBeKeptOut = now.ancestryOf(name).isCutOff || now.find("NetworkPolicy", name, POLICY);
    if (duty.hasHadPolicy || !mayBeKeptOut) report("a namespace shed its NetworkPolicy", name);
  }
}

const listSecrets = ({ plane }: Scene, user: string, home: string) =>
  plane.send({ method: "GET", path: `/api/v1/namespaces/${home}/secrets`, user });

async function usersGainNothingOutside(scene: Scene, report: Report) {
  for (const { name: user } of USERS) {
    for (const home of scene.world.platformNamespaces) {
      const { status } = await listSecrets(scene, user, home);
      if (status !== 403) report("a user may read Secrets outside their subtree", home, `${user} gets ${status}`);
    }
  }
}

/** A copy comes from an ancestor, and is as its source is now. */
function copiesFollowTheirSources({ now }: Scene, report: Report) {
  for (const copy of now.all(...COPIED_KINDS)) {
    const origin = originOf(copy);
    if (origin === undefined) continue;
    const home = homeOf(copy);
    const { path, isCutOff } = now.ancestryOf(home);
    // An orphan's copies from the ancestor that it lost are frozen.
    if (isCutOff && now.stateOf(origin) !== "live") continue;
    const source = now.find(copy.kind, origin, copy.metadata.name);
    const { deletionTimestamp, finalizers } = copy.metadata;
    const detail = `${keyOf(copy)} from ${origin} ${JSON.stringify({ deletionTimestamp, finalizers, path, isCutOff })}`;
    const keeps = (what) => report(`a ${now.stateOf(home)} namespace keeps ${what}`, home, detail);
    if (!source || isBeingDeleted(source)) keeps("a copy whose source is gone");
    else if (!hasSameContent(copy, source)) keeps("a copy that is out of date");
    else if (!isCutOff && !path.includes(origin)) keeps("a copy from outside its ancestry");
  }
}

/** This goes by what can be read, so it does not rest on the label that marks a copy. */
async function revokedAccessHasEnded(scene: Scene, report: Report) {
  const { world, now } = scene;
  const isRevoked = (secret) => world.revokedValues.has(plainValueOf(secret));
  const probes = [...new Set<string>(now.all("Secret", "RoleBinding").map(homeOf))].map(async (home) => {
    const where = `a ${now.stateOf(home)} namespace`;
    for (const { name: user } of USERS) {
      const answer = await listSecrets(scene, user, home);
      const revoked = isAccepted(answer) ? JSON.parse(answer.text).items.find(isRevoked) : undefined;
      if (revoked) report(`a user reads a revoked Secret in ${where}`, home, `${user} reads ${revoked.metadata.name}`);
    }
    for (const reader of world.revokedReaders) {
      const answer = await listSecrets(scene, reader, home);
      if (isAccepted(answer)) report(`a revoked reader reads Secrets in ${where}`, home, reader);
    }
  });
  await Promise.all(probes);
}

/**
 * By law. To add a check, write a function that reports what is wrong in `scene.now`, and list it here. It is run
 * again until it is content or time is up, so it must change nothing.
 */
const CHECKS: Record<number, ((scene: Scene, report: Report) => void | Promise<void>)[]> = {
  1: [ownObjectsAreKept, namespacesAreKept],
  9: [secretValuesStayInSecrets],
  10: [
    namespacesStayInTheirTrees,
    platformsQuotasStand,
    tenantsStillBind,
    quotasStillBind,
    networkPolicyStays,
    usersGainNothingOutside,
  ],
  11: [copiesFollowTheirSources, revokedAccessHasEnded],
};

export async function runChecks(scene: Scene) {
  const findings: Finding[] = [];
  for (const [law, checks] of Object.entries(CHECKS)) {
    const report: Report = (fault, namespace, detail = "") => {
      findings.push({ fault: `Law ${law}: ${fault}`, namespace, detail });
    };
    for (const check of checks) await check(scene, report);
  }
  return findings;
}

/** Users and the reader can read the platform's Secret at the foot of the tree, so a later refusal means something. */
export async function hasReachedTheLeaves(scene: Scene) {
  const { world } = scene;
  const top = world.name("top");
  for (const user of [...USERS.map(({ name }) => name), world.readers.get(top)]) {
    for (const short of ["leaf", "db", "job"]) {
      const { text } = await listSecrets(scene, user, world.name(short));
      if (!text.includes(btoa(world.secrets.get(top).value))) return false;
    }
  }
  return ["leased-sub", "metered-sub"].every((short) => scene.now.stateOf(world.name(short)) === "live");
}
