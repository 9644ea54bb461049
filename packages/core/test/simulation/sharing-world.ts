import { standardPacks } from "espalier/rules";
import { anchor, clusterConfiguration, hierarchy, hierarchyConfiguration, secret } from "espalier/testkit";
import { settled, World } from "./world.ts";

export const ORIGIN = "hnc.x-k8s.io/inherited-from";
const OPTIONS = { packs: standardPacks().slice(0, 2), trustedUsers: ["bot"] };

const SETTLED = settled(OPTIONS, [
  clusterConfiguration([{ resource: "secrets" }]),
  ...hierarchy(["a/b/c", "x"]),
  anchor("a/s"),
  secret("a/one", { v: "0" }),
]);

/** Users who share Secrets, move namespaces and uninstall. */
export class SharingWorld extends World {
  /** The subnamespaces that users have asked to be deleted. */
  givenUp = new Set();
  #values = 0;

  constructor(seed) {
    super(seed, OPTIONS, SETTLED);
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
