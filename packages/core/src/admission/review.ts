import * as z from "zod";
import { describeError } from "../errors.ts";
import { type Fault, parseField } from "../fault.ts";
import { valueAt } from "../json.ts";
import type { AccessCheck, UserInfo } from "../rule.ts";
import { listed, toBase64 } from "../text.ts";
import {
  type AdmissionRequest,
  type AdmitOptions,
  type Can,
  type Decision,
  isUncommitted,
  toDecision,
  uncommitted,
  type Violation,
  withoutWrites,
} from "./decision.ts";
import type { Phase } from "./judge.ts";

export interface ReviewOptions {
  /** `"validating"` unless given. */
  readonly phase?: Phase;
  /** For a request that came to the own path of this webhook. */
  readonly webhook?: string;
  /** For a webhook that fails open: what the engine does not know is no refusal. */
  readonly isLenient?: boolean;
  /** Answers an access check, usually with a SubjectAccessReview. Without it, a write that needs one is denied. */
  readonly authorize?: (check: AccessCheck, userInfo: UserInfo) => boolean | Promise<boolean>;
  /**
   * Applies the `writes` of a decision, deciding again if they meet a conflict, and gives the final decision.
   * A controller's `commit` does that. Without it, a request is refused unless its writes are optional.
   */
  readonly commit?: (request: AdmissionRequest, can: Can | undefined) => Promise<Decision>;
  /**
   * Given this, a request that would get 503 is decided again for about a second. A watch is usually that close behind,
   * as when one `kubectl apply` makes a namespace and then what is in it. An update also waits that long for a write
   * that the plan is about to make to the same copy or namespace.
   */
  readonly sleep?: (milliseconds: number) => Promise<unknown>;
  /** Allows every write as it is, and only warns of what would be refused or changed. */
  readonly shadow?: boolean;
  /** Told the decision that the response is made from, for logs and metrics. */
  readonly onDecision?: (decision: Decision, request: AdmissionRequest) => void;
}

export interface AdmissionResponse {
  uid: string;
  allowed: boolean;
  status?: { code: number; reason: string; message: string };
  /** A JSON patch in base64. */
  patch?: string;
  patchType?: "JSONPatch";
  warnings?: string[];
}

/** The body to send back to the API server. */
export interface ReviewResponse {
  apiVersion: string;
  kind: "AdmissionReview";
  response: AdmissionResponse;
}

const V1 = "admission.k8s.io/v1";

const reviewSchema = z.compile(
  z.object({
    apiVersion: z.enum([V1, "admission.k8s.io/v1beta1"]).optional(),
    request: z.object({ uid: z.string().min(1) }),
  }),
);

const REASONS: Record<number, string> = {
  400: "BadRequest",
  403: "Forbidden",
  409: "Conflict",
  422: "Invalid",
  500: "InternalError",
  503: "ServiceUnavailable",
};

/** One answer may lead a rule to its next question, but not without end. */
const MAX_ROUNDS = 20;
/** The milliseconds between looks at whether a request still has to wait. */
const PAUSES = [10, 20, 40, 80, 150, 300, 400];
/** Past this many characters of warnings the API server cuts every one of them short. */
const WARNING_BUDGET = 4000;

export interface Reviewer {
  decide(request: AdmissionRequest, options: AdmitOptions | undefined, phase: Phase | undefined): Decision;
  helpFor(ruleId: string): string | undefined;
  mustGiveWay(request: AdmissionRequest): boolean;
}

export async function review(
  body: unknown,
  options: ReviewOptions,
  { decide, helpFor, mustGiveWay }: Reviewer,
): Promise<ReviewResponse> {
  if (!z.validate(reviewSchema, body)) {
    const faults: Fault[] = [];
    parseField(reviewSchema, body, [], faults);
    const uid = valueAt(body, ["request", "uid"]);
    const message = `not an AdmissionReview: ${faults.map((fault) => fault.message).join("; ")}`;
    return reply(V1, refusal(typeof uid === "string" ? uid : "", 400, message));
  }
  const { apiVersion = V1 } = body;
  const request = body.request as AdmissionRequest & { uid: string };
  const answers = new Map<string, boolean>();
  const attempt = async () => {
    const decided = await decideWithAccess(request, options, decide, answers);
    const mustCommit = decided.writes && !options.shadow && !request.dryRun;
    return mustCommit ? committed(decided, request, options, answers) : decided;
  };
  if (options.sleep && options.phase !== "mutating" && !options.shadow && !request.dryRun) {
    for (const pause of PAUSES) {
      if (!mustGiveWay(request)) break;
      await options.sleep(pause);
    }
  }
  let decision = await attempt();
  for (const pause of PAUSES) {
    // Waiting helps a watch to catch up. A write that failed has been tried for long enough.
    if (decision.code !== 503 || isUncommitted(decision) || !options.sleep || options.shadow) break;
    await options.sleep(pause);
    decision = await attempt();
  }
  options.onDecision?.(decision, request);
  const response = toResponse(request.uid, decision, helpFor);
  if (!options.shadow) return reply(apiVersion, response);

  const changed = options.phase === "mutating" ? decision.patch.map(({ path }) => path) : [];
  const warnings = deliverable([
    response.status ? `espalier would refuse this: ${response.status.message}` : "",
    changed.length > 0 ? `espalier would change ${listed(changed)}` : "",
    ...decision.warnings,
  ]);
  return reply(apiVersion, { uid: request.uid, allowed: true, ...(warnings.length > 0 && { warnings }) });
}

async function decideWithAccess(
  request: AdmissionRequest,
  { phase = "validating", authorize, shadow, webhook, isLenient }: ReviewOptions,
  decide: Reviewer["decide"],
  answers: Map<string, boolean>,
): Promise<Decision> {
  // In the shadow no patch was applied, so to validate as it would have, the engine mutates first.
  const rules = shadow && phase === "validating" ? undefined : phase;
  let decision = decide(request, { webhook, isLenient }, rules);
  if (!authorize || decision.unanswered.length === 0) return decision;

  const ask = async (check: AccessCheck) => {
    answers.set(JSON.stringify(check), (await authorize(check, request.userInfo ?? {})) === true);
  };
  try {
    for (let round = 0; round < MAX_ROUNDS && decision.unanswered.length > 0; round++) {
      await Promise.all(decision.unanswered.map(ask));
      decision = decide(request, { can: (check) => answers.get(JSON.stringify(check)), webhook, isLenient }, rules);
    }
    return decision;
  } catch (error) {
    const message = `an access check failed: ${describeError(error)}`;
    return toDecision([{ rule: "engine/access-check", level: "error", code: 500, message }], [], []);
  }
}

async function committed(
  decision: Decision,
  request: AdmissionRequest,
  { commit }: ReviewOptions,
  answers: ReadonlyMap<string, boolean>,
): Promise<Decision> {
  if (!commit) return withoutWrites(decision);
  try {
    return await commit(request, (check) => answers.get(JSON.stringify(check)));
  } catch (error) {
    return uncommitted(describeError(error));
  }
}

function reply(apiVersion: string, response: AdmissionResponse): ReviewResponse {
  return { apiVersion, kind: "AdmissionReview", response };
}

function refusal(uid: string, code: number, message: string): AdmissionResponse {
  return { uid, allowed: false, status: { code, reason: REASONS[code] ?? "Forbidden", message } };
}

/** Whoever runs kubectl sees this line and nothing else. */
function describeViolation({ rule, message, path }: Violation, help: string | undefined): string {
  return `${message} [${rule}${path ? ` at ${path}` : ""}]${help ? ` ${help}` : ""}`;
}

function toResponse(uid: string, decision: Decision, helpFor: Reviewer["helpFor"]): AdmissionResponse {
  const { allowed, code, violations, warnings, patch } = decision;
  // A rule that could not decide has no advice to give.
  const lines = violations.map((each) => describeViolation(each, code < 500 ? helpFor(each.rule) : undefined));
  const response = allowed ? { uid, allowed } : refusal(uid, code, listed(lines, "; "));
  if (warnings.length > 0) response.warnings = deliverable(warnings);
  if (patch.length > 0) {
    response.patch = toBase64(JSON.stringify(patch));
    response.patchType = "JSONPatch";
  }
  return response;
}

/** The API server silently drops a warning that is empty or holds a control character. */
function deliverable(warnings: readonly string[]): string[] {
  const clean = new Set(
    warnings.map((text) =>
      text
        .replace(/\p{Cc}+/gu, " ")
        .trim()
        .slice(0, WARNING_BUDGET),
    ),
  );
  clean.delete("");
  let used = 0;
  const kept = [...clean].filter(({ length }) => {
    used += length;
    return used <= WARNING_BUDGET;
  });
  return kept.length < clean.size ? [...kept, `and ${clean.size - kept.length} more warnings`] : kept;
}
