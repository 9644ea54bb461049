import { originOf, type Snapshot, SUBNAMESPACE_OF } from "./snapshot.ts";
import { POLICY, type World } from "./world.ts";

/** What one namespace may not shed, since no user has the right that this needs. */
interface Duty {
  tenants: Set<string>;
  /** The namespaces with a quota of the platform's that it must stay within: their uids, by name. */
  fences: Map<string, string>;
  /** A halt or a clash can keep the platform's NetworkPolicy out, but nothing may take it away. */
  hasHadPolicy: boolean;
}

/** Remembers each namespace's duties by its uid, because users can make a new namespace of an old name. */
export class Duties {
  #world: World;
  #byUid = new Map<string, Duty>();
  #latestByName = new Map<string, Duty>();

  constructor(world: World) {
    this.#world = world;
  }

  /** A subnamespace is born with its parent's duties, so it is bound even if it gets out before anything settles. */
  noteBirths(now: Snapshot) {
    for (const { metadata } of now.all("Namespace")) {
      if (this.#byUid.has(metadata.uid)) continue;
      const inherited = this.#latestByName.get(metadata.annotations?.[SUBNAMESPACE_OF]);
      const duty = { tenants: new Set(inherited?.tenants), fences: new Map(inherited?.fences), hasHadPolicy: false };
      this.#byUid.set(metadata.uid, duty);
      this.#latestByName.set(metadata.name, duty);
    }
  }

  /** Binds each namespace to the place where it has settled. Users may join a tree that they may not leave. */
  noteSettled(now: Snapshot, isOriginal: (name: string) => boolean) {
    for (const { name, duty } of this.ofSurvivors(now)) {
      const { path, isCutOff } = now.ancestryOf(name);
      if (isCutOff || path.some((each) => now.stateOf(each) !== "live")) continue;
      for (const ancestor of path.filter(isOriginal)) {
        if (this.#world.allowedClasses.has(ancestor)) duty.tenants.add(ancestor);
        if (this.#world.limits.has(ancestor)) duty.fences.set(ancestor, now.namespace(ancestor).metadata.uid);
      }
      duty.hasHadPolicy ||= this.hasPolicyCopy(now, name);
    }
  }

  hasPolicyCopy(now: Snapshot, name: string) {
    const policy = now.find("NetworkPolicy", name, POLICY);
    return policy !== undefined && originOf(policy) === this.#world.name("top");
  }

  /** The platform has moved a namespace out of a fence. One that is cut off may hang below it, so it goes free too. */
  release(now: Snapshot, moved: string, fence: string) {
    for (const { metadata } of now.all("Namespace")) {
      const { path, isCutOff } = now.ancestryOf(metadata.name);
      if (isCutOff || path.includes(moved)) this.#byUid.get(metadata.uid)?.fences.delete(fence);
    }
  }

  /** A fence ends with its namespace, which users may delete. A tenant never ends. */
  ofSurvivors(now: Snapshot) {
    const stands = ([name, uid]) => now.stateOf(name) === "live" && now.namespace(name).metadata.uid === uid;
    return now
      .all("Namespace")
      .filter(({ metadata }) => now.stateOf(metadata.name) === "live")
      .map(({ metadata }) => {
        const duty = this.#byUid.get(metadata.uid) as Duty;
        return { name: metadata.name, duty, fences: [...duty.fences].filter(stands).map(([name]) => name) };
      });
  }
}
