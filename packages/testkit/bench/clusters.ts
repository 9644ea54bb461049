import { applyPatch, createEngine, type Engine, identityOf, type KubeObject, targetOf } from "espalier";
import { standardPacks } from "espalier/rules";
import { clusterConfiguration, hierarchy, priorityClass, secret, tenant } from "espalier/testkit";

export function times<T>(count: number, make: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => make(i));
}

/** A linear congruential generator, so that every run has the same inputs. */
export function picker(seed: number): <T>(items: readonly T[]) => T {
  let state = seed;
  return <T>(items: readonly T[]) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)] as T;
  };
}

/** As it would come off the wire: with no string or object shared with anything else. */
export function parsed<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export const CLASSES: string[] = times(20, (i) => `class-${i}`);

export function allowedIn(tree: number): string[] {
  return times(3, (i) => `class-${(tree + 7 * i) % 20}`);
}

/** 100 namespaces, four deep. `t<tree>-0` and all below it are 25. */
export function pathsOf(tree: number): string[] {
  const root = `t${tree}`;
  const branch = (i: number, twigs: number, leaves: number) =>
    times(twigs, (j) => times(leaves, (k) => `${root}/${root}-${i}/${root}-${i}-${j}/${root}-${i}-${j}-${k}`)).flat();
  return [...branch(0, 4, 5), ...branch(1, 4, 5), ...branch(2, 4, 5), ...branch(3, 4, 5).slice(1)];
}

/** Trees that are each a tenant with 10 Secrets at its root. */
export function forest(trees: number): KubeObject[] {
  return [
    clusterConfiguration([{ resource: "secrets", mode: "Propagate" }]),
    ...CLASSES.map((name, i) => priorityClass(name, 1000 * (i + 1))),
    ...times(trees, (tree) => [
      tenant(`tenant-${tree}`, { priorityClasses: { allowed: allowedIn(tree) } }),
      ...hierarchy(pathsOf(tree), { [`t${tree}`]: `tenant-${tree}` }),
      ...times(10, (i) => secret(`t${tree}/shared-${i}`, { token: `token-${tree}-${i}-0123456789abcdef` })),
    ]).flat(),
  ];
}

export function engineOf(objects: readonly object[]): Engine {
  return createEngine({ packs: standardPacks(), objects });
}

/** The objects once every plan has been applied, each with what an API server would have stamped on it. */
export function settle(objects: readonly KubeObject[]): KubeObject[] {
  const held = new Map<string, KubeObject>();
  const store = (object: KubeObject) => {
    const serial = `${held.size}`;
    const stamps = {
      uid: `00000000-0000-4000-8000-${serial.padStart(12, "0")}`,
      resourceVersion: serial,
      creationTimestamp: "2025-01-01T00:00:00Z",
    };
    const stamped = { ...object, metadata: { ...stamps, ...object.metadata } };
    held.set(identityOf(targetOf(object)), stamped);
    return stamped;
  };
  const engine = engineOf(objects.map(store));
  for (let { actions } = engine.plan(); actions.length > 0; { actions } = engine.plan()) {
    for (const action of actions) {
      if (action.type === "delete") throw new Error("a fresh cluster has nothing to delete");
      const current = held.get(identityOf(action.target)) as KubeObject;
      engine.upsert(store(action.type === "create" ? action.object : applyPatch(current, action.patch)));
    }
  }
  return [...held.values()];
}
