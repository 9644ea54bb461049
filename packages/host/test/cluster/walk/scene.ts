import type { ControlPlane } from "../control-plane.ts";
import type { Operator } from "../operator.ts";
import { Duties } from "./duties.ts";
import { Journal } from "./journal.ts";
import { Snapshot } from "./snapshot.ts";
import { World } from "./world.ts";

/** All that is known in the walk of one seed. */
export class Scene {
  readonly plane: ControlPlane;
  readonly operator: Operator;
  readonly world: World;
  readonly duties: Duties;
  readonly journal: Journal;
  /** The objects that were seen once and have gone. */
  readonly departed = [];
  now = new Snapshot([]);
  /** The world as the platform set it up. */
  first = this.now;
  /** The world after the last round of checks, and how many writes had been made by then. */
  settled = { snapshot: this.now, writes: 0 };

  constructor(operator: Operator, seed: number) {
    this.plane = operator.plane;
    this.operator = operator;
    this.world = new World(seed);
    this.duties = new Duties(this.world);
    this.journal = new Journal(this.plane);
  }

  async look() {
    const next = await Snapshot.take(this.plane, this.world.prefix);
    const uids = new Set(next.objects.map(({ metadata }) => metadata.uid));
    this.departed.push(...this.now.objects.filter(({ metadata }) => !uids.has(metadata.uid)));
    this.now = next;
    this.duties.noteBirths(next);
  }

  /** Whether the platform made this namespace, and not a user who took its name when it had gone. */
  isOriginal(name: string) {
    const original = this.first.namespace(name);
    return original !== undefined && original.metadata.uid === this.now.namespace(name)?.metadata.uid;
  }

  markSettled() {
    if (this.first.objects.length === 0) this.first = this.now;
    this.settled = { snapshot: this.now, writes: this.journal.entries.length };
    this.duties.noteSettled(this.now, (name) => this.isOriginal(name));
  }
}
