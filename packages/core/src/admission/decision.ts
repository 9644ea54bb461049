import type { Operation } from "../patch.ts";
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
}

/** Something that a rule said. A `warning` with a code of 200 is advice; with another, a violation at `warn`. */
export interface Finding extends Violation {
  readonly level: "error" | "warning";
  readonly code: number;
}

/** `undefined` is no answer. */
export type Can = (check: AccessCheck) => boolean | undefined;

export function toDecision(findings: readonly Finding[], patch: Operation[], unanswered: AccessCheck[]): Decision {
  let status = 200;
  const violations: Violation[] = [];
  const warnings: string[] = [];
  for (const { rule, message, path, level, code } of findings) {
    if (level === "warning") warnings.push(code === 200 ? message : `${rule}: ${message}`);
    else if (violations.push(path === undefined ? { rule, message } : { rule, message, path }) === 1) status = code;
  }
  const allowed = violations.length === 0;
  return { allowed, code: status, violations, warnings, patch: allowed ? patch : [], unanswered };
}
