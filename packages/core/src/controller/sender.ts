import { isFields, itemsOf, withValue } from "../json.ts";
import { isTerminating } from "../object.ts";
import { type Action, type PlannedWrite, patchAction } from "../planning/plan.ts";
import { type Attempts, causeOf } from "./attempts.ts";
import type { Answer, Clock, Observer, Writer } from "./ports.ts";
import { answerOf, type Task } from "./task.ts";

/** The statuses of a write that met another object than the plan did. */
const STALE = [404, 409];

export interface SenderPorts {
  readonly writer: Writer;
  readonly clock: Clock;
  readonly observer: Observer;
  /** How long a write may take to come back through its watch. */
  readonly echoMilliseconds: number;
}

/** Makes one write, and records how it fared. */
export function* send(
  write: PlannedWrite,
  plannedAt: number,
  attemptsNow: () => Attempts,
  ports: SenderPorts,
): Task<void> {
  const { writer, clock, observer, echoMilliseconds } = ports;
  const { action, before } = write;
  const sent = write.holdsConditions && clock.timestamp ? withTimes(write, clock.timestamp()) : action;
  observer.onSend?.(sent, plannedAt);
  const answer = yield* answerOf<Answer<{ version?: string }>>((done) => writer.write(sent, done));
  const now = clock.now();
  const attempts = attemptsNow();
  if (!answer.refusal) {
    // A patch that drops the last finalizer ends the object, and is answered with the version that it had.
    const keptVersion = answer.version !== undefined && answer.version === before?.metadata.resourceVersion;
    const changedNothing = action.type === "patch" && keptVersion && !(before && isTerminating(before));
    attempts.succeeded(write, changedNothing, now, now + echoMilliseconds);
    observer.onWrite?.(sent, "done");
  } else if (STALE.includes(answer.refusal.code) && echoMilliseconds > 0 && attempts.wasStale(write, now)) {
    observer.onWrite?.(sent, "stale");
  } else {
    attempts.failed(action, answer.refusal, now);
    observer.onWrite?.(sent, "failed", causeOf(action, answer.refusal));
  }
}

/** The plan has no clock, so a new condition gets its time as it is sent. */
function withTimes({ action, before, after }: PlannedWrite, lastTransitionTime: string): Action {
  const entries = itemsOf(after?.status?.conditions);
  if (!after || entries.length === 0) return action;
  const timed = entries.map((entry) => (isFields(entry) ? { lastTransitionTime, ...entry } : entry));
  const object = withValue(after, ["status", "conditions"], timed);
  return action.type === "create"
    ? { ...action, object }
    : ((before && patchAction(before, object, action.reason)) ?? action);
}
