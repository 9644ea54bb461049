import { type Decision, describeObject, describeTarget, type KubeObject, type Plan, targetOf } from "@espalier/core";
import type { MemoryCluster } from "./cluster/memory-cluster.ts";
import { departures, differences } from "./scenarios/compare.ts";
import { describeDecision } from "./scenarios/run-scenario.ts";

export interface ExpectedDenial {
  readonly rule?: string;
  readonly code?: number;
  /** A part of the message, or a pattern for it. */
  readonly message?: string | RegExp;
  readonly path?: string;
}

/** The matchers as `expect` offers them. */
export interface EspalierMatchers<Result = void> {
  toBeAllowed(): Result;
  toBeDenied(expected?: ExpectedDenial): Result;
  /** A cluster holds this object. Maps match by subset, and lists item by item. */
  toHold(object: KubeObject): Result;
  /** A plan has an action that matches this one by subset. */
  toPlan(action: object): Result;
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

function result(pass: boolean, expected: string, found: string): MatcherResult {
  return { pass, message: () => `expected ${expected.replace("{to}", pass ? "not to" : "to")}, but ${found}` };
}

/** For `expect.extend`, in vitest or jest. */
export const matchers = {
  toBeAllowed(decision: Decision): MatcherResult {
    return result(decision.allowed, "the write {to} be allowed", `it was ${describeDecision(decision)}`);
  },

  toBeDenied(decision: Decision, expected: ExpectedDenial = {}): MatcherResult {
    // A rule that could not decide has not denied, unless that is what the test is after.
    const { rule, code = decision.code < 500 ? decision.code : 403, message = "", path } = expected;
    const matches = decision.violations.some(
      (violation) =>
        (rule ?? violation.rule) === violation.rule &&
        (path ?? violation.path) === violation.path &&
        (typeof message === "string" ? violation.message.includes(message) : message.test(violation.message)),
    );
    const details = Object.entries(expected).map(([field, value]) => ` with ${field} ${value}`);
    return result(
      matches && code === decision.code,
      `the write {to} be denied${details.join(",")}`,
      `it was ${describeDecision(decision)}`,
    );
  },

  toHold(cluster: MemoryCluster, object: KubeObject): MatcherResult {
    const lines = differences(object, cluster.get(targetOf(object)), true);
    return result(lines.length === 0, `the cluster {to} hold ${describeObject(object)}`, lines.join("\n") || "it does");
  },

  toPlan({ actions }: Plan, action: object): MatcherResult {
    const pass = actions.some((planned) => departures(action, planned, true).length === 0);
    const lines = actions.map(({ type, target, reason }) => `\n  ${type} ${describeTarget(target)}: ${reason}`);
    return result(pass, "the plan {to} have such an action", `it has${lines.join("") || " none at all"}`);
  },
};
