import { applyPatch, targetOf } from "espalier";
import { standardPacks, tenantsOf } from "espalier/rules";
import {
  anchor,
  clusterConfiguration,
  hierarchy,
  hierarchyConfiguration,
  namespace,
  object,
  tenant,
} from "espalier/testkit";
import { settled, World } from "./world.ts";

const OPTIONS = {
  packs: standardPacks().filter(({ name }) => ["hierarchy", "tenancy"].includes(name)),
  trustedUsers: ["bot"],
};
export const QUOTA = 6;
const HOMES = ["a", "b", "c", "x"];
const unique = { hostnameCollisionScope: "Cluster" };
const OBJECTS = [
  tenant("oil", { namespaceOptions: { quota: QUOTA }, ingressOptions: unique }),
  tenant("gas", { ingressOptions: unique }),
  ...hierarchy(["a/b", "a/c", "x", "loose/below"], { a: "oil", x: "gas" }),
];
/** The hosts of several tenants are booked on the HNCConfiguration, or on a Tenant if there is none. */
const SETTLED = [OBJECTS, [...OBJECTS, clusterConfiguration([])]].map((objects) => settled(OPTIONS, objects));

export const ingress = (ref, host) =>
  object("networking.k8s.io/v1", "Ingress", ref, { spec: { rules: [{ host, http: { paths: [{ path: "/" }] } }] } });

/** Users who take namespaces and hosts at the same moment, through any replica, and give them up again. */
export class BookingWorld extends World {
  replicas = [];
  counts = { made: 0, refused: 0, abandoned: 0 };
  #writes = 0;

  constructor(seed) {
    super(seed, OPTIONS, SETTLED[seed % 2]);
  }

  list(kind) {
    return this.storage.all().filter((each) => each.kind === kind);
  }

  members() {
    const isInOil = (name) => tenantsOf(this.storage.engine, name).some((each) => each.name === "oil");
    return this.list("Namespace").filter(({ metadata }) => isInOil(metadata.name));
  }

  act() {
    const { below, oneIn, pick } = this.random;
    if (oneIn(4)) {
      const victim = pick([...this.list("Ingress"), ...this.list("SubnamespaceAnchor")]);
      if (victim) this.storage.delete(victim);
    }
    for (let i = below(5); i >= 0; i--) this.#write(this.#draw());
  }

  #draw() {
    const { below, pick } = this.random;
    const name = `n${this.#writes++}`;
    const roll = below(10);
    if (roll < 4) return ingress(`${pick(HOMES)}/${pick([name, "edited"])}`, pick(["one.test", "two.test"]));
    if (roll < 7) return anchor(`${pick(["a", "b", "c"])}/${name}`);
    return roll < 9 ? namespace(name, { tenant: "oil" }) : hierarchyConfiguration("loose", { parent: "b" });
  }

  #soon(run) {
    this.clock.after(this.random.oneIn(10) ? this.random.below(3000) : this.random.below(20), run);
  }

  #write(written) {
    const { storage, random } = this;
    const { controller, isAlive } = random.pick(this.replicas);
    const oldObject = storage.get(targetOf(written));
    const metadata = oldObject?.metadata ?? { ...written.metadata, uid: `uid-${this.#writes}` };
    const asked = { operation: oldObject ? "UPDATE" : "CREATE", object: { ...written, metadata }, oldObject };
    const { patch, code } = controller.engine.admit(asked, { can: () => true });
    // A replica that knows too little to mutate ends the write there.
    if (code === 503) return;
    const request = { ...asked, object: applyPatch(asked.object, patch) };
    const land = () => {
      if (storage.get(targetOf(written)) !== oldObject) return;
      storage.put(request.object);
      this.counts.made++;
    };
    const hear = ({ allowed }) => {
      if (!allowed) this.counts.refused++;
      // Another webhook refuses it, or the API server dies.
      else if (random.oneIn(5)) this.counts.abandoned++;
      else this.#soon(land);
    };
    this.#soon(() => isAlive() && controller.commit(request, () => true, hear));
  }
}
