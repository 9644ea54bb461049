import { targetOf } from "espalier";
import { standardPacks } from "espalier/rules";
import { anchor, hierarchy, hierarchyConfiguration, namespace, pod, quota } from "espalier/testkit";
import { chargesFor, recountQuotas } from "../../../testkit/src/cluster/quota-admission.ts";
import { settled, World } from "./world.ts";

const OPTIONS = {
  packs: standardPacks().filter(({ name }) => ["hierarchy", "quotas"].includes(name)),
  trustedUsers: ["bot"],
};
export const LIMITS = { a: 4, b: 2 };
const SETTLED = settled(OPTIONS, [
  ...hierarchy(["a/b/c", "a/d"]),
  ...Object.entries(LIMITS).map(([name, pods]) => quota(`${name}/q`, { pods })),
]);

/** Users who make and delete pods, and Kubernetes' quota admission and controller, with time between their steps. */
export class QuotaWorld extends World {
  replicas = [];
  hasMoved = false;
  counts = { made: 0, refused: 0, abandoned: 0 };
  #pods = 0;
  #isRecounting = false;

  constructor(seed) {
    super(seed, OPTIONS, SETTLED);
    this.listeners.add(() => this.#recountSoon());
  }

  podsUnder(name) {
    const { cluster } = this.storage.engine;
    const isBelow = ({ kind, metadata }) => kind === "Pod" && cluster.namespace(metadata.namespace)?.isWithin(name);
    return this.storage.all().filter(isBelow);
  }

  ledgerTotal(name) {
    return Number(this.storage.get(targetOf(quota(`${name}/q`, {}))).status.used.pods);
  }

  act() {
    const { below, pick } = this.random;
    const roll = below(20);
    const victim = pick(this.podsUnder("a"));
    if (roll < 12)
      for (let i = below(4); i >= 0; i--) this.#create(pod(`${pick(["b", "c", "d", "s"])}/p${this.#pods++}`));
    else if (roll < 17) victim && this.storage.delete(victim);
    else if (roll < 19) this.server.write("CREATE", anchor("b/s"), {});
    else {
      this.hasMoved = true;
      this.server.write("UPDATE", hierarchyConfiguration("c", { parent: pick(["b", "d"]) }), {});
    }
  }

  #soon(run) {
    this.clock.after(this.random.oneIn(10) ? this.random.below(3000) : this.random.below(20), run);
  }

  #recountSoon() {
    if (this.#isRecounting) return;
    this.#isRecounting = true;
    this.#soon(() => {
      this.#isRecounting = false;
      recountQuotas(this.storage);
    });
  }

  #create(written, tries = 3) {
    const { storage, random } = this;
    const home = storage.get(targetOf(namespace(written.metadata.namespace)));
    const { controller, isAlive } = random.pick(this.replicas);
    const isSent = home?.metadata.labels["espalier/awaits-quota"];
    if (
      !home ||
      (isSent &&
        !controller.engine.admit({ operation: "CREATE", object: written }, { webhook: "awaiting-quota" }).allowed)
    )
      return;
    const charges = chargesFor(storage, written, undefined);
    if (typeof charges === "string") return;
    const [charged] = charges;
    if (!charged) return storage.put(written);

    const oldObject = storage.get(targetOf(charged));
    const request = {
      operation: "UPDATE",
      subResource: "status",
      object: charged,
      oldObject,
      userInfo: { username: "system:apiserver" },
    };
    const land = () => {
      if (storage.get(targetOf(charged)) !== oldObject) return tries > 1 && this.#create(written, tries - 1);
      storage.put(charged);
      storage.put(written);
      this.counts.made++;
    };
    const hear = ({ allowed }) => {
      if (!allowed) this.counts.refused++;
      // Another webhook refuses it, or the API server dies.
      else if (random.oneIn(5)) this.counts.abandoned++;
      else this.#soon(land);
    };
    this.#soon(() => isAlive() && controller.commit(request, undefined, hear));
  }
}
