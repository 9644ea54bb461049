import { ifKnown, isNotKnown, type WhatIf } from "../cluster/cluster.ts";
import type { Ground, Namespace } from "../cluster/namespace.ts";
import type { Store } from "../cluster/store.ts";
import { describeError } from "../errors.ts";
import type { KubeObject } from "../object.ts";
import { contentOf, hasContent } from "../owned/content.ts";
import type { Level, UserInfo } from "../rule.ts";
import { COLLECTOR, ownersGained } from "./collector.ts";
import { Context, type Write } from "./context.ts";
import type { RatedViolation } from "./decision.ts";
import type { ActiveRule, MatchedRules, RuleSet } from "./rule-set.ts";
import { hastensTeardown, isTeardown } from "./teardown.ts";

export type Phase = "mutating" | "validating";

const ENGINE_ITSELF: ActiveRule = { rule: { id: "engine/request", description: "", match: {} }, level: "enforce" };

/** Runs the rules on a write. Every verdict comes from here: a request's, a planned write's and an audit's. */
export class Judge {
  readonly #store: Store;
  readonly #rules: RuleSet;
  readonly #controller: UserInfo;

  constructor(store: Store, rules: RuleSet, controller: UserInfo) {
    this.#store = store;
    this.#rules = rules;
    this.#controller = controller;
  }

  /** Without a phase: mutates, then validates the result. */
  judge(write: Write, phase?: Phase, cluster: Ground = this.#store): Context {
    const context = new Context(write, cluster, this.#store.shape);
    try {
      const ofWebhook = write.webhook === undefined ? undefined : this.#rules.rulesOfWebhook(write.webhook);
      const matched = ofWebhook ?? this.#rules.rulesFor(write.object, write.operation, write.subresource);
      const passesAsTeardown = isTeardown(write, this.#store) && !hastensTeardown(context);
      const { mutators, validators } = passesAsTeardown ? forTeardown(matched) : matched;
      if (phase !== "validating" && mutators.length > 0 && !isKeptByPlan(context)) {
        for (const active of mutators) run(active, context, true);
      }
      if (phase !== "mutating") {
        for (const active of validators) run(active, context, false);
        if (write.object.metadata.ownerReferences) this.#warnIfUncollectable(context);
      }
    } catch (error) {
      context.active = ENGINE_ITSELF;
      reportError(error, context);
    }
    // The other rules have looked at a place where the writer has no rights, and would tell them what is there.
    if (context.refusalForRights) context.violations.splice(0, context.violations.length, ...context.refusalForRights);
    return context;
  }

  /** Whoever gives an object an owner expects it to go with that owner, and should hear now if it will not. */
  #warnIfUncollectable(context: Context): void {
    const { operation, object, trusted, auditing, violations } = context;
    if (operation === "DELETE" || trusted || auditing) return;
    if (this.#rules.rulesFor(object, "DELETE", undefined).validators.length === 0) return;
    const owners = ownersGained(context);
    if (owners.length === 0 || violations.some(({ level }) => level === "error")) return;

    const held = owners.flatMap((owner) => this.#store.held(owner)?.get(owner.name) ?? []);
    const ownersGone = held.map((owner) => ({ object: owner, before: owner, after: undefined }));
    const afterwards = ifKnown(() => context.after.with(ownersGone) as WhatIf & Ground);
    if (!afterwards) return;
    const deletion: Write = {
      operation: "DELETE",
      object,
      oldObject: object,
      subresource: undefined,
      userInfo: { username: COLLECTOR },
      trusted: false,
      auditing: false,
      answer: undefined,
    };
    const said = this.judge(deletion, "validating", afterwards).violations;
    const refusal = said.find(({ level, code }) => level === "error" && code < 500);
    if (!refusal) return;
    context.active = ENGINE_ITSELF;
    const message = `this ${object.kind} will not go with its owner: ${refusal.rule} refuses the garbage collector's delete`;
    context.warn(message, "/metadata/ownerReferences");
  }

  /** What admission would say of this write of the plan, and with the phase `mutating`, make of it. */
  plannedWrite(
    cluster: Ground,
    { operation, object, oldObject, subresource }: Pick<Write, "operation" | "object" | "oldObject" | "subresource">,
    phase?: Phase,
  ): Context {
    const userInfo = this.#controller;
    const write = {
      operation,
      object,
      oldObject,
      subresource,
      userInfo,
      trusted: true,
      auditing: false,
      answer: undefined,
    };
    return this.judge(write, phase, cluster);
  }

  /** Without a namespace, the level for cluster-scoped objects. A rule that the engine lacks is off. */
  levelOf(ruleId: string, namespace: Namespace | undefined): Level {
    const { level = "off", bySubtree } = this.#rules.active(ruleId) ?? {};
    if (!bySubtree) return level;
    return namespace ? bySubtree.at(namespace, this.#store.shape) : bySubtree.elsewhere;
  }

  /** Judges an object where it stands. What the plan wrote on a stored object is not held against it. */
  standing(object: KubeObject, stored: boolean): readonly RatedViolation[] {
    const write: Write = {
      operation: "CREATE",
      object,
      oldObject: undefined,
      subresource: undefined,
      userInfo: { username: "cluster-admin", groups: ["system:masters"] },
      trusted: stored,
      auditing: true,
      answer: () => true,
    };
    return this.judge(write, stored ? "validating" : undefined).violations;
  }
}

/** Mutators would fight the plan over an owned object. But anyone can write a mark, and that must not get them past. */
function isKeptByPlan({ object, oldObject, trusted, cluster }: Context): boolean {
  if (!cluster.ownerOf(object)) return false;
  return trusted || (oldObject !== undefined && hasContent(object, contentOf(oldObject)));
}

function forTeardown({ validators }: MatchedRules): MatchedRules {
  return { mutators: [], validators: validators.filter(({ rule }) => rule.judgesTeardown) };
}

function run(active: ActiveRule, context: Context, mutating: boolean): void {
  const { object, violations, patch, unanswered, commitments, failedChecks } = context;
  const said = violations.length;
  const patched = patch.length;
  const asked = unanswered.length;
  context.active = active;
  try {
    const returned: unknown = mutating ? active.rule.mutate?.(context) : active.rule.validate?.(context);
    if (returned instanceof Promise) {
      // Its verdict would come after the decision, so it must not pass for one that found nothing.
      returned.catch(() => {});
      throw new Error("a rule cannot be async");
    }
  } catch (error) {
    reportError(error, context);
  }
  if (unanswered.length > asked && !violations.slice(said).some(({ code }) => code !== 200)) {
    context.report(`an access check has no answer: ${JSON.stringify(unanswered[asked])}`, undefined, 403);
  }
  // Most rules have nothing to say of most writes, so the level of a subtree is looked up only once one has.
  if (violations.length === said && patch.length === patched && context.commitments === commitments) return;

  const level = active.bySubtree ? context.levelAmong(active.bySubtree) : active.level;
  if (level !== active.level) {
    const found = violations.splice(said);
    if (level === "off") unanswered.length = asked;
    else violations.push(...found.map((violation) => ({ ...violation, level: "warning" as const })));
  }
  if (level !== "enforce") context.commitments = commitments;
  else if (context.failedChecks > failedChecks) {
    const refusals = violations.slice(said).filter(({ code }) => code === 403);
    if (refusals.length > 0) context.refusalForRights ??= refusals;
  }
  if (patch.length > patched && (level !== "enforce" || !mutating)) {
    patch.length = patched;
    context.replaceObject(object);
  }
}

function reportError(error: unknown, context: Context): void {
  const { kind, metadata } = context.object;
  context.onError?.(error, context.active?.rule.id ?? "");
  if (isNotKnown(error)) {
    const aboutNamespace = metadata.namespace && error.namespace === metadata.namespace;
    context.report(error.message, aboutNamespace ? "/metadata/namespace" : undefined, 503);
  } else if (error instanceof RangeError && /call stack/i.test(error.message)) {
    context.report("the object nests too deeply to be judged", undefined, 400);
  } else {
    const cause = kind === "Secret" ? "its error is withheld, as it may quote the Secret" : describeError(error);
    context.report(`rule ${context.active?.rule.id} failed: ${cause}`, undefined, 500);
  }
}
