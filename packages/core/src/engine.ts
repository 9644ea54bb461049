import {
  type AdmissionRequest,
  type AdmitOptions,
  type Can,
  type Commitment,
  type Decision,
  type RatedViolation,
  toDecision,
} from "./admission/decision.ts";
import { Judge, type Phase } from "./admission/judge.ts";
import { RequestReader } from "./admission/request.ts";
import { type Reviewer, type ReviewOptions, type ReviewResponse, review } from "./admission/review.ts";
import { mustGiveWay } from "./admission/right-of-way.ts";
import { type ResolvedMatch, RuleSet } from "./admission/rule-set.ts";
import { BUILT_IN_RESOURCES } from "./built-in-resources.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { Ground } from "./cluster/namespace.ts";
import { Store } from "./cluster/store.ts";
import type { Fault } from "./fault.ts";
import { Intake } from "./intake.ts";
import { identityOf, type Kind, type Target, targetOf } from "./object.ts";
import { activeRules, type EngineOptions } from "./options.ts";
import type { Pack } from "./pack.ts";
import type { ConditionDefinition } from "./planning/conditions.ts";
import type { Action, Plan } from "./planning/plan.ts";
import { Planner } from "./planning/planner.ts";
import { type Resource, Resources } from "./resources.ts";
import type { Level } from "./rule.ts";
import { refuseMisspeltKinds } from "./spelling.ts";
import { compareText } from "./text.ts";

export interface StoredViolation extends RatedViolation {
  readonly target: Target;
}

export interface Engine {
  /** Mutates, validates the result and reports every violation. Stores nothing and never throws. */
  admit(request: AdmissionRequest, options?: AdmitOptions): Decision;
  /** Answers an AdmissionReview with the rules of one phase. Never throws. */
  review(admissionReview: unknown, options?: ReviewOptions): Promise<ReviewResponse>;

  /** The kinds that the present configuration needs. It is the same array until they change. */
  watches(): readonly Kind[];
  /** Takes the whole list of one kind, and its resource version. Like `upsert` and `remove`, it returns the keys to plan again. */
  sync(kind: Kind, list: Iterable<object>, version?: string): string[];
  upsert(object: object): string[];
  /** Ignores an object whose `uid` is not the one that is held. */
  remove(object: object): string[];
  /** Says that what is held of a kind is too old to judge by. It is not synced until its next `sync`. */
  doubt(kind: Kind): string[];
  /** The writes for these keys: namespace names, or `""` for cluster-scoped work. Without keys, for everything. */
  plan(keys?: Iterable<string>): Plan;
  /** Whether `plan` made this action from watches, which may be late. Only a controller can apply those safely. */
  isUnconfirmed(action: Action): boolean;

  /** The violations among the stored objects. */
  audit(): StoredViolation[];
  /**
   * All that the rules say of one object, as a cluster admin's write into the cluster as it stands.
   * If it is `stored`, it is not mutated, and what the plan wrote on it is not held against it.
   */
  inspect(object: object, options?: { readonly stored?: boolean }): readonly RatedViolation[];

  /** A read-only view of what the engine holds. */
  readonly cluster: Cluster;
  readonly packs: readonly Pack[];
  /** The namespaces that the webhooks are never sent. */
  readonly exemptNamespaces: readonly string[];
  /** The conditions that the engine and its packs define, by reason. */
  readonly conditions: ReadonlyMap<string, ConditionDefinition>;
  /** What the rules that are on match at present. */
  matches(): readonly ResolvedMatch[];
  /** A rule's level in a namespace, or for cluster-scoped objects. One that the engine lacks is off. */
  levelOf(ruleId: string, namespace?: string): Level;
}

/** Throws if an option is unknown or wrong. Bad objects never throw: they become conditions. */
export function createEngine(options: EngineOptions): Engine {
  return assemble(options).engine;
}

/** An engine, and the parts of it that a controller works with. */
export interface EngineParts {
  readonly engine: Engine;
  readonly store: Store;
  readonly planner: Planner;
  readonly intake: Intake;
  /** Validates a request on another view of the cluster, and gives the objects behind the decision's writes. */
  decideOn(
    view: Ground,
    request: AdmissionRequest,
    can: Can | undefined,
  ): { decision: Decision; commitments: readonly Commitment[] };
}

export function assemble(options: EngineOptions): EngineParts {
  const rules = activeRules(options);
  const { packs, objects, trustedUsers = [], exemptNamespaces = [] } = options;
  const hostNamespaces = trustedUsers.flatMap((user) => /^system:serviceaccount:([^:]+):/.exec(user)?.[1] ?? []);
  const system = ["kube-system", ...hostNamespaces, ...exemptNamespaces];
  // With trusted accounts in several namespaces there is no telling which is the host's, and none is exempt unasked.
  const ownNamespace = new Set(hostNamespaces).size === 1 ? hostNamespaces : [];
  const exempt = [...new Set(["kube-system", ...ownNamespace, ...exemptNamespaces])];
  // A pack only assumes its resources, so a CRD that serves another version knows better.
  const resourcesWith = (defined: readonly Resource[]) =>
    new Resources([
      ...(options.resources ?? []),
      ...BUILT_IN_RESOURCES,
      ...defined,
      ...packs.flatMap((pack) => pack.resources ?? []),
    ]);
  const resources = resourcesWith([]);
  const store = new Store({ complete: objects !== undefined, resourcesWith, packs, exemptNamespaces });
  const ruleSet = new RuleSet(rules, store);
  const judge = new Judge(store, ruleSet, { username: trustedUsers[0] });
  const planner = new Planner(store, judge, system);
  const intake = new Intake(store, resources, objects ?? [], options.plansEveryKey ? undefined : planner);
  refuseMisspeltKinds(packs, store.resources);
  const requests = new RequestReader(store, resources, trustedUsers);

  const commitmentsOf = new WeakMap<readonly Action[], readonly Commitment[]>();

  function decide(request: AdmissionRequest, asked: AdmitOptions | undefined, phase?: Phase, view?: Ground): Decision {
    const write = requests.read(request, asked);
    if (!write || "message" in write) return toDecision(malformed(write), [], []);
    const { violations, patch, unanswered, commitments } = judge.judge(write, phase, view);
    const decision = toDecision(violations, patch, unanswered.length > 1 ? distinct(unanswered) : unanswered);
    if (!commitments || !decision.allowed) return decision;
    const writes = commitments.map(({ action }) => action);
    commitmentsOf.set(writes, commitments);
    const writesAreOptional = commitments.every(({ isOptional }) => isOptional);
    return { ...decision, writes, ...(writesAreOptional && { writesAreOptional }) };
  }

  function inspect(object: object, { stored = false } = {}): readonly RatedViolation[] {
    const write = requests.read({ operation: "CREATE", object }, undefined);
    return !write || "message" in write ? malformed(write) : judge.standing(write.object, stored);
  }

  const reviewer: Reviewer = {
    decide,
    helpFor: (id) => ruleSet.helpFor(id),
    mustGiveWay(request) {
      const write = requests.read(request, undefined);
      return write !== undefined && !("message" in write) && mustGiveWay(write, store, planner);
    },
  };

  function changed(keys: string[]): string[] {
    ruleSet.refresh();
    return keys;
  }

  const unconfirmed = new WeakSet<Action>();
  const engine: Engine = {
    admit: (request, options) => decide(request, options),
    review: (body, options) => review(body, options ?? {}, reviewer),
    watches: () => intake.watches,
    sync: (kind, list, version) => changed(intake.sync(kind, list, version)),
    upsert: (object) => changed(intake.upsert(object)),
    remove: (object) => changed(intake.remove(object)),
    plan(keys) {
      // A string is a list of its letters, none of which would be the namespace that was meant.
      if (typeof keys === "string") throw new TypeError(`plan takes a list of keys, such as [${JSON.stringify(keys)}]`);
      const plan = planner.plan(keys ?? intake.allKeys());
      if (!objects) for (const action of plan.actions) unconfirmed.add(action);
      return plan;
    },
    isUnconfirmed: (action) => unconfirmed.has(action),
    doubt: (kind) => changed(intake.doubt(kind)),
    exemptNamespaces: exempt,
    audit: () =>
      store
        .everything()
        .flatMap((object) => {
          const violations = store.isMalformed(object)
            ? malformed(store.malformed.get(object))
            : judge.standing(object, true);
          return violations.filter(({ code }) => code !== 200).map((found) => ({ ...found, target: targetOf(object) }));
        })
        .sort((a, b) => compareText(identityOf(a.target), identityOf(b.target))),
    inspect,
    cluster: store,
    packs,
    conditions: planner.definitions,
    matches: () => ruleSet.matches(),
    levelOf: (ruleId, namespace) => judge.levelOf(ruleId, namespace ? store.namespace(namespace) : undefined),
  };
  const decideOn: EngineParts["decideOn"] = (view, request, can) => {
    const decision = decide(request, can && { can }, "validating", view);
    return { decision, commitments: (decision.writes && commitmentsOf.get(decision.writes)) ?? [] };
  };
  return { engine, store, planner, intake, decideOn };
}

function malformed(fault: Fault | undefined): RatedViolation[] {
  if (!fault) return [];
  const { message, path } = fault;
  return [{ rule: "engine/request", message, ...(path && { path }), level: "error", code: 400 }];
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
