import {
  type Action,
  type Condition,
  type Controller,
  createController,
  type Decision,
  describeTarget,
  type Engine,
  type EngineOptions,
  isKind,
  type Kind,
  type KubeObject,
  type Target,
  type WriteOperation,
  type Writer,
} from "@espalier/core";
import { standardPacks } from "@espalier/rules";
import { ApiServer, checked, type WriteOptions } from "./api-server.ts";
import { SYSTEM_CLASSES } from "./priority.ts";
import { recountQuotas } from "./quota-admission.ts";
import { Storage } from "./storage.ts";
import { VirtualClock } from "./virtual-clock.ts";

export interface ClusterOptions extends Partial<EngineOptions> {
  /** Whether stored objects get a `uid` and a `resourceVersion`. They do unless this is false. */
  readonly stamps?: boolean;
  /** Whether the plan's writes pass through admission too, as they do unless this is false. The plan has judged them either way. */
  readonly admitsPlan?: boolean;
  /** Called for each planned write as it is applied. */
  readonly onAction?: (action: Action) => void;
}

const CONTROLLER = "system:serviceaccount:espalier:controller";

/** Longer than any write backs off. */
const BETWEEN_WRITES = 3_600_000;

/** An API server, a webhook and a controller in one. It settles after every write. */
export class MemoryCluster {
  readonly engine: Engine;
  readonly #server: ApiServer;
  readonly #controller: Controller;
  readonly #clock = new VirtualClock();
  #lastAction: Action | undefined;

  /** `objects` are stored without admission. Without `packs`, the standard ones are used. */
  constructor({
    objects = [],
    packs = standardPacks(),
    stamps = true,
    admitsPlan = true,
    onAction,
    ...options
  }: ClusterOptions = {}) {
    const trustedUsers = options.trustedUsers?.length ? options.trustedUsers : [CONTROLLER];
    const write: Writer["write"] = (action, done) => {
      const { allowed, code, violations } = this.#server.apply(action, { user: trustedUsers[0], bypass: !admitsPlan });
      this.#lastAction = action;
      if (allowed) onAction?.(action);
      done(allowed ? {} : { refusal: { code, message: violations[0]?.message ?? "" } });
    };
    const storage = new Storage([...SYSTEM_CLASSES, ...[...objects].map(checked)], stamps);
    const engine = { ...options, packs, trustedUsers, objects: storage.all() };
    this.#controller = createController({ engine, clock: this.#clock, cluster: { inProcess: { write } } });
    this.engine = this.#controller.engine;
    storage.connect(this.engine, (keys) => this.#controller.enqueue(keys));
    this.#server = new ApiServer(storage);
    this.#controller.start();
    this.#settle();
  }

  get(target: Target): KubeObject | undefined {
    return this.#server.storage.get(target);
  }

  /** Every object, or those of one kind. */
  list(kind?: string | Kind): KubeObject[] {
    const all = this.#server.storage.all();
    return kind === undefined
      ? all
      : all.filter((object) => (typeof kind === "string" ? object.kind === kind : isKind(object, kind)));
  }

  conditions(): Condition[] {
    return this.#controller.conditions();
  }

  create(object: object, options: WriteOptions = {}): Decision {
    return this.#write("CREATE", object, options);
  }

  /** Replaces the whole object. */
  update(object: object, options: WriteOptions = {}): Decision {
    return this.#write("UPDATE", object, options);
  }

  /** Only the object's identity is read. */
  delete(object: object, options: WriteOptions = {}): Decision {
    return this.#write("DELETE", object, options);
  }

  #write(operation: WriteOperation, object: object, options: WriteOptions): Decision {
    const decision = this.#server.write(operation, checked(object), options);
    this.#clock.skip(BETWEEN_WRITES);
    this.#settle();
    return decision;
  }

  #settle(): void {
    // A chain of anchors takes a few turns for each link. A planner that fights itself takes more than any chain.
    const most = 200 + 20 * this.#server.storage.namespaceCount;
    for (
      let turns = 0;
      recountQuotas(this.#server.storage) || this.#clock.step() || this.#server.advanceTermination();
    ) {
      const last = this.#lastAction;
      this.#lastAction = undefined;
      if (last) turns++;
      if (last && turns > most) {
        throw new Error(
          `the plan does not settle: it keeps asking to ${last.type} ${describeTarget(last.target)} (${last.reason})`,
        );
      }
    }
    const fight = this.conditions().find(({ reason }) => reason === "NotSettling");
    if (fight) throw new Error(fight.message);
  }
}
