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

const MISTAKES = ["PlannerFailed", "WriteFailed"];

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null)
    for (const child of Object.values(Object.freeze(value))) frozen(child);
  return value;
}

/** Throws unless the rule only met a namespace that the tester was not given. */
function refuseMistake(ruleId: string, error: unknown): void {
  const { name, message, isUnwatched } = Object(error);
  if (name === "NotKnown" && !isUnwatched) return;
  const hint = error instanceof TypeError ? ". Inputs are frozen: a mutator changes the object with set()" : "";
  throw new Error(`rule ${ruleId} failed: ${message}${hint}`, { cause: error });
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
    // Packs are in the order of their precedence, so one that stands in for another takes its place.
    const replaced = beside.map((each) => (each.name === pack.name ? pack : each));
    this.#packs = replaced.includes(pack) ? replaced : [...beside, pack];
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
    const thrown = new Map<string, unknown>();
    const decision = this.#settled.admit(request, { can, onError: (error, id) => thrown.set(id, error) });
    for (const [id, error] of thrown) refuseMistake(id, error);
    // A rule that met something unknown has not denied anything.
    for (const { rule } of decision.violations) if (!thrown.has(rule)) this.#denied.add(rule);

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
   * Throws if a planner throws or changes its input, if the cluster refuses a write, or if the plan never settles.
   */
  plan(objects: readonly object[] = []): Plan {
    const { pack, resources } = this.#options;
    const before = new MemoryCluster({
      packs: this.#packs.map((each) => (each === pack ? { ...pack, plan: undefined, planCluster: undefined } : each)),
      objects: [...this.#inputs(), ...structuredClone(objects)],
      resources,
    }).list();
    const first = this.#liveEngine(before).plan();
    const afterwards = new MemoryCluster({ packs: this.#packs, objects: before, resources }).conditions();
    const mistake = [...first.conditions, ...afterwards].find(({ reason }) => MISTAKES.includes(reason));
    if (mistake) throw new Error(mistake.message);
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
