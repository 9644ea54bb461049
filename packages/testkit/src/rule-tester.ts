import {
  type AdmissionRequest,
  applyPatch,
  createEngine,
  type Decision,
  type Engine,
  isKind,
  type KubeObject,
  type Pack,
  type Plan,
} from "@espalier/core";
import { standardPacks } from "@espalier/rules";
import { type Actor, credentialsOf } from "./cluster/actor.ts";
import { type ClusterOptions, MemoryCluster } from "./cluster/memory-cluster.ts";

export interface RuleTesterOptions extends Pick<ClusterOptions, "objects" | "resources"> {
  /** The pack under test. */
  readonly pack: Pack;
  /** The packs that run beside it: the standard ones unless given. */
  readonly beside?: readonly Pack[];
}

export interface TestedDecision extends Decision {
  /** The object with the patch applied. */
  readonly object: KubeObject;
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null)
    for (const child of Object.values(Object.freeze(value))) frozen(child);
  return value;
}

/** Runs a pack's rules and planners, and throws if one of them breaks the rules of the engine. */
export class RuleTester {
  readonly #options: RuleTesterOptions;
  readonly #packs: readonly Pack[];
  readonly #settled: Engine;
  readonly #denied = new Set<string>();

  constructor(options: RuleTesterOptions) {
    const { pack, beside = standardPacks(), resources } = options;
    this.#options = { ...options, objects: [...(options.objects ?? [])] };
    this.#packs = [...beside.filter(({ name }) => name !== pack.name), pack];
    const objects = new MemoryCluster({ packs: this.#packs, objects: this.#inputs(), resources }).list();
    this.#settled = this.#liveEngine(objects);
  }

  create(object: object, actor: Actor = {}): TestedDecision {
    return this.admit({ operation: "CREATE", object }, actor);
  }

  update(oldObject: object, object: object, actor: Actor = {}): TestedDecision {
    return this.admit({ operation: "UPDATE", object, oldObject }, actor);
  }

  delete(oldObject: object, actor: Actor = {}): TestedDecision {
    return this.admit({ operation: "DELETE", oldObject }, actor);
  }

  /** Throws if a rule throws, changes its input, reads a kind that is not watched, or would patch a second time. */
  admit(written: AdmissionRequest, actor: Actor = {}): TestedDecision {
    const { userInfo, can } = credentialsOf(actor);
    const request = frozen({ userInfo, ...structuredClone(written) });
    const decision = this.#settled.admit(request, { can });
    const failure = decision.violations.find(({ message }) => /^rule \S+ failed: |no pack watches it$/.test(message));
    const isWrite = /read only|not extensible|Cannot delete/.test(failure?.message ?? "");
    if (failure)
      throw new Error(
        failure.message + (isWrite ? ". Inputs are frozen: a mutator changes the object with set()" : ""),
      );
    for (const { rule } of decision.violations) this.#denied.add(rule);

    const object = applyPatch(request.object ?? request.oldObject, decision.patch) as KubeObject;
    if (decision.patch.length > 0) {
      const { patch } = this.#settled.admit({ ...request, object: frozen(structuredClone(object)) }, { can });
      if (patch.length > 0)
        throw new Error(`a second mutation pass must change nothing, but gave ${JSON.stringify(patch)}`);
    }
    return { ...decision, object };
  }

  /**
   * The pack's first plan, once the other packs have settled the tester's objects and these.
   * Throws if a planner throws or changes its input, or if the plan never settles.
   */
  plan(objects: readonly object[] = []): Plan {
    const { pack, resources } = this.#options;
    const before = new MemoryCluster({
      packs: this.#packs.map((each) =>
        each === pack ? { ...pack, plan: undefined, planCluster: undefined, record: undefined } : each,
      ),
      objects: [...this.#inputs(), ...structuredClone(objects)],
      resources,
    }).list();
    const first = this.#liveEngine(before).plan();
    const afterwards = new MemoryCluster({ packs: this.#packs, objects: before, resources }).conditions();
    const failure = [...first.conditions, ...afterwards].find(({ reason }) => reason === "PlannerFailed");
    if (failure) throw new Error(failure.message);
    return first;
  }

  /** The ids of the pack's validating rules that no case has yet made deny. */
  neverDenied(): string[] {
    const validators = (this.#options.pack.rules ?? []).filter(({ validate }) => validate);
    return validators.map(({ id }) => id).filter((id) => !this.#denied.has(id));
  }

  /** Knows only what the packs watch, as a real host's does, so a rule that reads anything else shows here. */
  #liveEngine(objects: readonly KubeObject[]): Engine {
    const engine = createEngine({ packs: this.#packs, resources: this.#options.resources });
    const waiting = () => engine.watches().find((kind) => !engine.cluster.isSynced(kind));
    for (let kind = waiting(); kind; kind = waiting()) {
      const listed = kind;
      engine.sync(listed, frozen(objects.filter((object) => isKind(object, listed))));
    }
    return engine;
  }

  #inputs(): object[] {
    return structuredClone([...(this.#options.objects ?? [])]);
  }
}
