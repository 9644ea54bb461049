import type { KubeObject } from "../object.ts";
import type { Operation } from "../patch.ts";
import type { Action } from "../planning/plan.ts";
import type { AccessCheck, UserInfo, WriteOperation } from "../rule.ts";

/** The `request` of an AdmissionReview. Only `operation` and `object`, or `oldObject`, are required. */
export interface AdmissionRequest {
  readonly operation: WriteOperation | "CONNECT";
  readonly object?: object | null;
  readonly oldObject?: object | null;
  readonly userInfo?: UserInfo;
  readonly namespace?: string;
  readonly subResource?: string;
  readonly uid?: string;
  readonly name?: string;
  readonly kind?: object;
  readonly resource?: object;
  readonly dryRun?: boolean;
  readonly options?: object | null;
}

export interface Violation {
  readonly rule: string;
  readonly message: string;
  /** A JSON pointer to the field at fault. */
  readonly path?: string;
}

export interface Decision {
  readonly allowed: boolean;
  /** The HTTP status: 200, or that of the first violation. */
  readonly code: number;
  readonly violations: Violation[];
  readonly warnings: string[];
  /** Empty unless the write is allowed. */
  readonly patch: Operation[];
  /** The access checks that had no answer. Answer them and ask again. */
  readonly unanswered: AccessCheck[];
  /** Present only if there are some: guarded patches that the host must apply before it allows, or else refuse. */
  readonly writes?: Action[];
  /** Present if those only settle races, so that a host which may not write can allow without them. */
  readonly writesAreOptional?: true;
}

/** A guarded patch that a verdict rests on, with the object on both sides of it. */
export interface Commitment {
  readonly action: Action;
  readonly before: KubeObject;
  readonly after: KubeObject;
  readonly isOptional: boolean;
}

/** A violation with its weight. A `warning` with a code of 200 is advice; with another, a violation at `warn`. */
export interface RatedViolation extends Violation {
  readonly level: "error" | "warning";
  readonly code: number;
}

/** `undefined` is no answer. */
export type Can = (check: AccessCheck) => boolean | undefined;

/** Told of what a rule throws, which the decision only describes. */
export type OnError = (error: unknown, ruleId: string) => void;

export interface AdmitOptions {
  /** For a second look at what has been judged elsewhere: what the engine does not know is then no refusal. */
  readonly isLenient?: boolean;
  /** Runs only the rules of this webhook, for a request that came to its own path. */
  readonly webhook?: string;
  readonly can?: Can;
  readonly onError?: OnError;
}

export function toDecision(rated: readonly RatedViolation[], patch: Operation[], unanswered: AccessCheck[]): Decision {
  let status = 200;
  const violations: Violation[] = [];
  const warnings: string[] = [];
  for (const { rule, message, path, level, code } of rated) {
    if (level === "warning") warnings.push(code === 200 ? message : `${rule}: ${message}`);
    else {
      if (violations.length === 0) status = code;
      violations.push(path === undefined ? { rule, message } : { rule, message, path });
    }
  }
  const allowed = violations.length === 0;
  return { allowed, code: status, violations, warnings, patch: allowed ? patch : [], unanswered };
}

const COMMITTING = "engine/commit";

/** What a decision with writes comes to if those fail. */
export function uncommitted(cause: string): Decision {
  const message = `this can be allowed only once it is recorded, and that failed: ${cause}`;
  return toDecision([{ rule: COMMITTING, level: "error", code: 503, message }], [], []);
}

export function isUncommitted({ violations }: Decision): boolean {
  return violations[0]?.rule === COMMITTING;
}

/** What a decision comes to on a host that makes no writes at all. */
export function withoutWrites({ writes, writesAreOptional, ...decision }: Decision): Decision {
  return !writes || writesAreOptional ? decision : uncommitted("this host makes no writes");
}
