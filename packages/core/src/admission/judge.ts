import { isNotKnown } from "../cluster/cluster.ts";
import type { Store } from "../cluster/store.ts";
import { describeError } from "../errors.ts";
import type { KubeObject } from "../object.ts";
import type { Pack } from "../pack.ts";
import type { UserInfo, WriteOperation } from "../rule.ts";
import { Context, type Write } from "./context.ts";
import type { Finding } from "./decision.ts";
import type { ActiveRule, MatchedRules, RuleSet } from "./rule-set.ts";
import { isTeardown } from "./teardown.ts";

export type Phase = "mutating" | "validating";

/** Runs the rules on a write. Every verdict comes from here: a request's, a planned write's and an audit's. */
export class Judge {
  readonly #store: Store;
  readonly #packs: readonly Pack[];
  readonly #rules: RuleSet;
  readonly #controller: UserInfo;

  constructor(store: Store, packs: readonly Pack[], rules: RuleSet, controller: UserInfo) {
    this.#store = store;
    this.#packs = packs;
    this.#rules = rules;
    this.#controller = controller;
  }

  /** Without a phase: mutates, then validates the result. */
  judge(write: Write, phase?: Phase): Context {
    const context = new Context(write, this.#store, this.#packs);
    try {
      const matched = this.#rules.rulesFor(write.object, write.operation, write.subresource);
      const { mutators, validators } = isTeardown(write, this.#store) ? forTeardown(matched) : matched;
      if (phase !== "validating" && mutators.length > 0 && !this.#isCopy(context)) {
        for (const active of mutators) run(active, context, true);
      }
      if (phase !== "mutating") for (const active of validators) run(active, context, false);
    } catch (error) {
      context.active = { rule: { id: "engine/request", description: "", match: {} }, level: "enforce" };
      reportFailure(error, context);
    }
    return context;
  }

  /** What admission will say when the host applies this write. */
  plannedWrite(
    operation: WriteOperation,
    object: KubeObject,
    oldObject: KubeObject | undefined,
    subresource: string | undefined,
  ): readonly Finding[] {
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
    return this.judge(write).findings;
  }

  /** Judges an object where it stands. What the plan wrote on a stored object is not held against it. */
  standing(object: KubeObject, stored: boolean): readonly Finding[] {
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
    return this.judge(write, stored ? "validating" : undefined).findings;
  }

  #isCopy(context: Context): boolean {
    for (const pack of this.#packs) if (pack.isCopy?.(context.object, context)) return true;
    return false;
  }
}

function forTeardown({ validators }: MatchedRules): MatchedRules {
  return { mutators: [], validators: validators.filter(({ rule }) => rule.judgesTeardown) };
}

function run(active: ActiveRule, context: Context, mutating: boolean): void {
  const { object, findings, patch, unanswered } = context;
  const said = findings.length;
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
    reportFailure(error, context);
  }
  if (unanswered.length > asked && !findings.slice(said).some(({ code }) => code !== 200)) {
    context.report(`an access check has no answer: ${JSON.stringify(unanswered[asked])}`, undefined, 403);
  }
  if (patch.length > patched && (active.level === "warn" || !mutating)) {
    patch.length = patched;
    context.replaceObject(object);
  }
}

function reportFailure(error: unknown, context: Context): void {
  const { kind, metadata } = context.object;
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
