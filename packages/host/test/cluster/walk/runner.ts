import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { configMap } from "../../../../testkit/src/builders.ts";
import { ControlPlane, eventually, pathOf } from "../control-plane.ts";
import { Operator } from "../operator.ts";
import { type Finding, hasReachedTheLeaves, runChecks } from "./checks.ts";
import { platformsTurn } from "./platform.ts";
import { Random } from "./random.ts";
import { Scene } from "./scene.ts";
import { discoverSubresources } from "./snapshot.ts";
import type { Tally } from "./tally.ts";
import { usersNamespaces, usersWrite } from "./users.ts";
import { PROPAGATED, SHARED_OBJECTS } from "./world.ts";

const BURSTS_PER_SEED = 5;
const WAVES_PER_BURST = 8;
const WRITES_PER_WAVE = 8;
/** How long the host and Kubernetes' controllers get to put something right before it is a fault. */
const PATIENCE = 20_000;

/** A control plane with the host installed, on which seeds are walked one after another. */
export class Runner {
  #operator: Operator;
  #subresources: Map<string, string[]>;
  #tally: Tally;

  constructor(operator: Operator, subresources: Map<string, string[]>, tally: Tally) {
    this.#operator = operator;
    this.#subresources = subresources;
    this.#tally = tally;
  }

  static async start(tally: Tally) {
    const plane = await ControlPlane.start({ controllers: ["replicaset", "statefulset", "job"] });
    try {
      const operator = await Operator.install(plane, { resources: PROPAGATED });
      await plane.restartControllerManager();
      await plane.postAll(SHARED_OBJECTS);
      return new Runner(operator, await discoverSubresources(plane), tally);
    } catch (error) {
      await plane.stop();
      throw error;
    }
  }

  stop() {
    return this.#operator.plane.stop();
  }

  /** Walks one seed to its end, past any fault, so that a common fault hides no rare one. */
  async walk(seed: number) {
    const scene = new Scene(this.#operator, seed);
    const known = new Set<string>();
    await this.#setUp(scene);
    try {
      for (let burst = 1; burst <= BURSTS_PER_SEED; burst++) {
        await this.#burst(scene, seed, burst);
        scene.journal.when = `${burst}.end`;
        this.#tally.countSteps(await platformsTurn(scene, new Random(seed, burst, "platform")));
        await this.#collectorHasActed();
        const findings = await this.#lastingFindings(scene, known);
        this.#tally.countBurst(seed, burst, findings, scene);
        for (const finding of findings) known.add(identityOf(finding));
        scene.markSettled();
      }
    } catch (error) {
      const finding = { fault: "The walk could not go on", namespace: "", detail: (error as Error).stack ?? "" };
      this.#tally.countFindings(seed, scene.journal.when, [finding], scene);
    }
    this.#tally.countSeed(scene.journal.entries);
  }

  async #setUp(scene: Scene) {
    await scene.world.create(scene.plane);
    await eventually(async () => {
      await scene.look();
      assert(await hasReachedTheLeaves(scene), "The platform's Secret and bindings do not reach the leaves");
    });
    scene.markSettled();
    assert.deepEqual(await this.#lastingFindings(scene, new Set()), [], "The checks fail before any user has written");
    scene.markSettled();
  }

  /** The writes of a wave race each other, and the next wave races what the controllers make of them. */
  async #burst(scene: Scene, seed: number, burst: number) {
    for (let wave = 1; wave <= WAVES_PER_BURST; wave++) {
      const { world, now, departed, journal } = scene;
      const chooser = (...key) => ({ random: new Random(seed, burst, wave, ...key), world, now, departed });
      const forWave = chooser();
      const everywhere = usersNamespaces(forWave);
      if (everywhere.length === 0) return;
      // Writes that are spread over the whole world seldom meet.
      const homes = forWave.random.chance(0.4) ? [forWave.random.pick(everywhere)] : everywhere;
      const writes = Array.from({ length: WRITES_PER_WAVE }, (_, i) =>
        usersWrite(chooser(i), homes, this.#subresources),
      );
      journal.when = `${burst}.${wave}`;
      await Promise.all(writes.map((write) => journal.send(write)));
      await scene.look();
    }
  }

  /** The collector takes its work in order. Once it has deleted new garbage, it has been at what the users left it. */
  async #collectorHasActed() {
    const { plane } = this.#operator;
    const garbage = configMap("default/garbage");
    const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "absent", uid: "absent" }];
    await plane.postAll([{ ...garbage, metadata: { ...garbage.metadata, ownerReferences } }]);
    await eventually(async () => {
      const { status } = await plane.call("GET", pathOf(garbage));
      assert.equal(status, 404, "The garbage collector does nothing");
    });
    // Its workers run side by side, and one that waits for a webhook is overtaken.
    await sleep(500);
  }

  /** The new findings that every look has shown for as long as the controllers are given. */
  async #lastingFindings(scene: Scene, known: Set<string>) {
    let firstSeen = new Map<string, number>();
    for (const start = Date.now(); ; await sleep(500)) {
      await scene.look();
      const findings = (await runChecks(scene)).filter((finding) => !known.has(identityOf(finding)));
      const time = Date.now();
      firstSeen = new Map(findings.map(identityOf).map((identity) => [identity, firstSeen.get(identity) ?? time]));
      const haveLasted = [...firstSeen.values()].every((since) => time - since > PATIENCE);
      // A world that keeps breaking in new ways is at fault too.
      if (haveLasted || time - start > 3 * PATIENCE) return findings;
    }
  }
}

function identityOf({ fault, namespace }: Finding) {
  return `${fault} in ${namespace}`;
}
