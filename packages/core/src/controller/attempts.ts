import { deepEqual } from "../json.ts";
import { identityOf, isKind, type Kind } from "../object.ts";
import type { Condition } from "../planning/conditions.ts";
import { type Action, type PlannedWrite, VERSION_PATH } from "../planning/plan.ts";
import { describeWrite } from "../planning/planner.ts";
import { listed } from "../text.ts";
import { backOff, type Refusal } from "./ports.ts";
import { isReport } from "./prover.ts";

const SECRET: Kind = { apiVersion: "v1", kind: "Secret" };

/** A write that has been made this often, with the object never left as wanted in between, is being undone. */
const REPEATS = 3;
const LONGEST_WAIT = 300_000;
/** Replicas whose views differ overwrite each other's reports, so after this many in a row they are spaced out. */
const QUICK_REPORTS = 3;
/** When a proven write meets another object this often, it is not the view that is at fault: a CRD may lack the subresource, for one. */
const MOST_CONFLICTS = 5;

/** One write, and how it has fared. */
interface Attempt {
  action: Action;
  successes: number;
  failures: number;
  conflicts: number;
  /** Until then the same write waits. With `awaitsEcho`, only if it is for the same version of the object. */
  notBefore: number;
  awaitsEcho: boolean;
  condition: Condition | undefined;
  /** Since when the object has been as wanted, if it is. */
  settledAt?: number;
  wasSettled?: boolean;
}

function withoutVersion(action: Action): unknown {
  if (action.type === "patch") return action.patch.filter(({ path }) => path !== VERSION_PATH);
  return action.type === "create" ? action.object : "delete";
}

const SAFE_OPENINGS = [
  /^secrets ("[^"]*" )?is forbidden: (exceeded quota: .*|User "[^"]*" cannot .*|ValidatingAdmissionPolicy '[\w.-]*')/,
  /^admission webhook "[\w.-]*" denied the request/,
  /^Internal error occurred: failed calling webhook "[\w.-]*"/,
];

/** The API server and other webhooks may quote the object, so of a Secret's refusal only known sentences are kept. */
export function causeOf({ target }: Action, { code, message }: Refusal): string {
  if (code === 0) return message;
  if (!isKind(target, SECRET)) return `${code} ${message}`;
  const known = SAFE_OPENINGS.map((opening) => opening.exec(message)?.[0]).find(Boolean);
  return `${code} ${known ?? "(the message is withheld, as it may quote the Secret)"}`;
}

function notSettling(action: Action): Condition {
  const fields =
    action.type === "patch" ? action.patch.map(({ path }) => path).filter((path) => path !== VERSION_PATH) : [];
  const cause = `another webhook or controller undoes that${fields.length > 0 ? `, at ${listed(fields)}` : ""}`;
  const message = `the plan does not settle: it keeps asking to ${describeWrite(action)}, and ${cause}`;
  return { target: action.target, reason: "NotSettling", message };
}

/** The recent writes of one key. Each backs off alone, and never holds back a different write to the same object. */
export class Attempts {
  /** By object, the last two: one that is made anew again and again is deleted and created in turn. */
  readonly #byObject = new Map<string, Attempt[]>();

  /** How long an object must stay as wanted for its writes to be forgotten. */
  readonly #memory: number;
  #reports = 0;
  #nextReportAt = Number.NEGATIVE_INFINITY;

  constructor(memory: number) {
    this.#memory = memory;
  }

  get isEmpty(): boolean {
    return this.#byObject.size === 0 && this.#reports === 0;
  }

  conditions(): Condition[] {
    return [...this.#byObject.values()].flatMap(
      (attempts) => attempts.findLast(({ condition }) => condition)?.condition ?? [],
    );
  }

  /** When this write may be sent. */
  dueAt(write: PlannedWrite): number {
    const earliest = isReport(write) ? this.#nextReportAt : Number.NEGATIVE_INFINITY;
    const attempt = this.#find(write.action);
    const isForNewerVersion = attempt?.awaitsEcho && !deepEqual(attempt.action, write.action);
    return !attempt || isForNewerVersion ? earliest : Math.max(earliest, attempt.notBefore);
  }

  /** The times at which there is something to forget. */
  expiries(): number[] {
    const settled = [...this.#byObject.values()].flatMap((attempts) => attempts.at(-1)?.settledAt ?? []);
    return [...settled, ...(this.#reports > 0 ? [this.#nextReportAt] : [])].map((at) => at + this.#memory);
  }

  /** Forgets the objects that need no write any more. Returns whether a condition went with them. */
  keepOnly(actions: readonly Action[], isOnItsWay: (action: Action) => boolean, now: number): boolean {
    if (now >= this.#nextReportAt + this.#memory) this.#reports = 0;
    const needed = new Set(actions.map(({ target }) => identityOf(target)));
    let hadCondition = false;
    for (const [identity, attempts] of this.#byObject) {
      const isNeeded = needed.has(identity) || attempts.some(({ action }) => isOnItsWay(action));
      const last = attempts.at(-1) as Attempt;
      if (isNeeded) {
        last.settledAt = undefined;
        continue;
      }
      last.settledAt ??= now;
      last.wasSettled = true;
      if (attempts.length > 1) this.#byObject.set(identity, [last]);
      if (last.successes > 0 && now < last.settledAt + this.#memory) continue;
      hadCondition ||= attempts.some(({ condition }) => condition);
      this.#byObject.delete(identity);
    }
    return hadCondition;
  }

  /** `echoBy` is when the watch should have brought the write back. */
  succeeded(write: PlannedWrite, changedNothing: boolean, now: number, echoBy: number): void {
    const { action } = write;
    const attempt = this.#attemptFor(action);
    if (isReport(write) && this.#memory > 0) {
      this.#reports++;
      this.#nextReportAt =
        now + (this.#reports < QUICK_REPORTS ? 0 : backOff(this.#reports - QUICK_REPORTS + 1, 250, 4000));
      attempt.successes = 0;
    }
    attempt.failures = 0;
    attempt.conflicts = 0;
    // An earlier refusal is over. Kept, its condition could itself be the reason to write a status for ever.
    for (const earlier of this.#byObject.get(identityOf(action.target)) ?? []) {
      if (earlier.failures > 0) earlier.condition = undefined;
    }
    attempt.successes = Math.max(attempt.successes + 1, changedNothing ? REPEATS : 0);
    attempt.awaitsEcho = attempt.successes < REPEATS;
    attempt.notBefore = attempt.awaitsEcho
      ? echoBy
      : now + backOff(attempt.successes - REPEATS + 1, 5000, LONGEST_WAIT);
    attempt.condition = attempt.awaitsEcho ? undefined : notSettling(action);
  }

  failed(action: Action, refusal: Refusal, now: number): void {
    const attempt = this.#wait(action, now, 500, 30_000);
    attempt.notBefore = Math.max(attempt.notBefore, now + (refusal.retryAfterMilliseconds ?? 0));
    // A lost connection or a busy server is no fault of this write, until it goes on.
    const isPassing = refusal.code === 0 || refusal.code === 429 || refusal.code >= 500;
    if (isPassing && attempt.failures < REPEATS) return;
    const message = `cannot ${describeWrite(action)}: ${causeOf(action, refusal)}`;
    attempt.condition = { target: action.target, reason: "WriteFailed", message };
  }

  /** The engine's view is behind, or could not be confirmed. */
  postpone(action: Action, now: number): void {
    this.#wait(action, now, 100, 5000);
  }

  /** The write met another object than the plan did. Postpones it, and returns whether a late view explains that. */
  wasStale(write: PlannedWrite, now: number): boolean {
    const attempt = this.#attemptFor(write.action);
    attempt.conflicts++;
    this.postpone(write.action, now);
    return isReport(write) || attempt.conflicts < MOST_CONFLICTS;
  }

  #wait(action: Action, now: number, first: number, longest: number): Attempt {
    const attempt = this.#attemptFor(action);
    attempt.failures++;
    attempt.awaitsEcho = false;
    attempt.notBefore = now + backOff(attempt.failures, first, longest);
    return attempt;
  }

  #find(action: Action): Attempt | undefined {
    const attempts = this.#byObject.size === 0 ? undefined : this.#byObject.get(identityOf(action.target));
    return attempts?.find((attempt) => deepEqual(withoutVersion(attempt.action), withoutVersion(action)));
  }

  #attemptFor(action: Action): Attempt {
    const identity = identityOf(action.target);
    const attempt = this.#find(action) ?? {
      action,
      successes: 0,
      failures: 0,
      conflicts: 0,
      notBefore: 0,
      awaitsEcho: false,
      condition: undefined,
    };
    attempt.action = action;
    // Writes that alternate, and each time leave the object as wanted, only follow a source that changes.
    const other = this.#byObject.get(identity)?.findLast((each) => each !== attempt && !each.wasSettled);
    this.#byObject.set(identity, other ? [other, attempt] : [attempt]);
    return attempt;
  }
}
