import { createEngine } from "espalier";
import { crds, standardPacks } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  MemoryCluster,
  secret,
} from "espalier/testkit";
import { ApiServer } from "../../../testkit/src/cluster/api-server.ts";
import { Storage } from "../../../testkit/src/cluster/storage.ts";
import { VirtualClock } from "../../../testkit/src/cluster/virtual-clock.ts";

export const ORIGIN = "hnc.x-k8s.io/inherited-from";
export const OPTIONS = { packs: standardPacks().slice(0, 2), trustedUsers: ["bot"] };

const DEFINITIONS = crds.map(({ apiVersion, kind, metadata, spec }) => ({
  apiVersion,
  kind,
  metadata,
  spec: { ...spec, versions: [{ name: "v1alpha2" }] },
}));
const GIVEN = [
  ...DEFINITIONS,
  clusterConfiguration([{ resource: "secrets" }]),
  ...hierarchy(["a/b/c", "x"]),
  anchor("a/s"),
  secret("a/one", { v: "0" }),
];
const SETTLED = new MemoryCluster({ ...OPTIONS, objects: GIVEN, stamps: false })
  .list()
  .filter(({ kind }) => kind !== "PriorityClass");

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

/** The in-memory API server with all its history, and the users who write to it. */
export class World {
  clock = new VirtualClock();
  /** While true, watches and requests go wrong. */
  isStormy = true;
  /** Every change: `{ revision, at, key, object, isDropped }`. */
  log = [];
  listeners = new Set();
  /** The subnamespaces that users have asked to be deleted. */
  givenUp = new Set();
  #values = 0;

  constructor(seed) {
    this.random = randomFrom(seed);
    this.storage = new Storage(SETTLED, true);
    this.storage.connect(createEngine({ ...OPTIONS, objects: this.storage.all(), plansEveryKey: true }), () => {});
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

  /** One write by a user, which the webhook may refuse. */
  act() {
    const { pick, below } = this.random;
    const { server, storage } = this;
    const stored = (of) => storage.get({ apiVersion: of.apiVersion, kind: of.kind, ...of.metadata });
    const put = (written, options = {}) => server.write(stored(written) ? "UPDATE" : "CREATE", written, options);
    this.#values++;
    const source = secret(pick(["a/one", "a/one", "x/two", "b/three"]), { v: `${this.#values}` });
    const link = anchor(pick(["a/s", "b/t"]));
    const roll = below(20);
    if (roll < 7) put(hierarchyConfiguration(pick(["b", "c"]), { parent: pick(["a", "x", "b", undefined]) }));
    else if (roll < 13) put(source);
    else if (roll < 15) server.write("DELETE", source, {});
    // A user makes a copy their own, as they can wherever copies are not guarded.
    else if (roll < 16) put(secret(`${pick(["b", "c"])}/one`, { mine: `${this.#values}` }), { bypass: true });
    else if (this.#isUninstalling) return;
    else if (roll < 18) server.write("CREATE", link, {});
    else if (roll < 19) {
      if (server.write("DELETE", link, {}).allowed) this.givenUp.add(link.metadata.name);
    } else this.#deleteAnchorDefinition();
  }

  #isUninstalling = false;

  #deleteAnchorDefinition() {
    const { storage } = this;
    this.#isUninstalling = true;
    const definition = storage.all().find(({ metadata }) => metadata.name.startsWith("subnamespaceanchors."));
    storage.put({
      ...definition,
      metadata: { ...definition.metadata, finalizers: ["cleanup"], deletionTimestamp: "now" },
    });
    for (const each of storage.all()) if (each.kind === "SubnamespaceAnchor") storage.delete(each);
  }
}
