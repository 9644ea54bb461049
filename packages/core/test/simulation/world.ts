import { createEngine } from "espalier";
import { crds } from "espalier/rules";
import { MemoryCluster } from "espalier/testkit";
import { ApiServer } from "../../../testkit/src/cluster/api-server.ts";
import { Storage } from "../../../testkit/src/cluster/storage.ts";
import { VirtualClock } from "../../../testkit/src/cluster/virtual-clock.ts";

const DEFINITIONS = crds.map(({ apiVersion, kind, metadata, spec }) => ({
  apiVersion,
  kind,
  metadata,
  spec: { ...spec, versions: [{ name: "v1alpha2" }] },
}));

export function settled(options, objects) {
  const cluster = new MemoryCluster({ ...options, objects: [...DEFINITIONS, ...objects], stamps: false });
  return cluster.list().filter(({ kind }) => kind !== "PriorityClass");
}

/** Mulberry32. */
export function randomFrom(seed) {
  let state = seed;
  const fraction = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    below: (limit) => Math.floor(fraction() * limit),
    oneIn: (n) => fraction() * n < 1,
    pick: (items) => items[Math.floor(fraction() * items.length)],
  };
}

const keyOf = ({ kind, metadata }) => `${kind} ${metadata.namespace ?? ""}/${metadata.name}`;

/** The in-memory API server with all its history. */
export class World {
  clock = new VirtualClock();
  /** While true, watches and requests go wrong. */
  isStormy = true;
  /** Every change: `{ revision, at, key, object, isDropped }`. */
  log = [];
  listeners = new Set();

  constructor(seed, options, objects) {
    this.options = options;
    this.random = randomFrom(seed);
    this.storage = new Storage(objects, true);
    this.storage.connect(createEngine({ ...options, objects: this.storage.all(), plansEveryKey: true }), () => {});
    this.server = new ApiServer(this.storage);
    this.log = this.storage
      .all()
      .map((object) => ({ revision: 0, at: -1, key: keyOf(object), object, isDropped: false }));
    this.storage.onChange = (object, isDropped) => {
      const change = { revision: this.storage.revision, at: this.clock.now(), key: keyOf(object), object, isDropped };
      this.log.push(change);
      for (const listener of this.listeners) listener(change);
      if (this.storage.terminating.size > 0)
        this.clock.after(this.random.below(300), () => this.server.advanceTermination());
    };
  }

  objectsAt(revision, { kind }) {
    const objects = new Map();
    for (const change of this.log) {
      if (change.revision > revision) break;
      if (change.object.kind !== kind) continue;
      if (change.isDropped) objects.delete(change.key);
      else objects.set(change.key, change.object);
    }
    return [...objects.values()];
  }

  /** Whether this was ever so, from the state before the change at `from` in the log until now. */
  wasEver(from, holds) {
    const objects = new Map();
    const get = (kind, name, namespace = "") => objects.get(`${kind} ${namespace}/${name}`);
    for (const [i, { key, object, isDropped }] of this.log.entries()) {
      if (i >= from && holds(get)) return true;
      if (isDropped) objects.delete(key);
      else objects.set(key, object);
    }
    return holds(get);
  }
}
