import {
  type AdmissionRequest,
  type Can,
  type Commitment,
  type Decision,
  uncommitted,
  withoutWrites,
} from "../admission/decision.ts";
import type { EngineParts } from "../engine.ts";
import { withValue } from "../json.ts";
import { identityOf, type KubeObject, type Target, targetOf } from "../object.ts";
import { patchAction } from "../planning/plan.ts";
import { asItemOf, storedForm } from "../stored-form.ts";
import type { Answer, Clock, Connection, Refusal } from "./ports.ts";
import { answerOf, runTask, type Task } from "./task.ts";

/** The API server gives a webhook 10 s. */
const DEADLINE_MILLISECONDS = 8000;
const STALE = [404, 409];
const FORBIDDEN = 403;

/** An installation that was printed by an older version lacks some rights, and must keep working as it did. */
function withoutTheRight(decision: Decision, { code, message }: Refusal): Decision {
  if (!decision.writesAreOptional) return uncommitted(`${code} ${message}`);
  const warning =
    "this was not checked against writes that race with it, since Espalier lacks a right; apply its manifests again";
  return { ...withoutWrites(decision), warnings: [...decision.warnings, warning] };
}

interface Waiting {
  readonly request: AdmissionRequest;
  readonly can: Can | undefined;
  readonly since: number;
  readonly done: (decision: Decision) => void;
}

/** The requests whose first write is to one object, and what this replica has read or written since its watch last spoke. */
interface Line {
  waiting: Waiting[];
  /** By identity. `undefined` is an object that is gone. */
  readonly newer: Map<string, { target: Target; object: KubeObject | undefined }>;
}

/**
 * Makes the writes that decisions rest on. Requests that come while a write is under way are judged in turn, each on
 * what the earlier ones would leave, and share the next write.
 */
export class Committer {
  readonly #parts: EngineParts;
  readonly #connection: Connection;
  readonly #clock: Clock;
  readonly #lines = new Map<string, Line>();

  constructor(parts: EngineParts, connection: Connection, clock: Clock) {
    this.#parts = parts;
    this.#connection = connection;
    this.#clock = clock;
  }

  commit(request: AdmissionRequest, can: Can | undefined, done: Waiting["done"]): void {
    const { decision, commitments } = this.#parts.decideOn(this.#parts.store, request, can);
    const [first] = commitments;
    if (!first) {
      done(decision);
      return;
    }
    const key = identityOf(first.action.target);
    const running = this.#lines.get(key);
    const line: Line = running ?? { waiting: [], newer: new Map() };
    line.waiting.push({ request, can, since: this.#clock.now(), done });
    this.#lines.set(key, line);
    if (!running) runTask(this.#serve(line), () => this.#lines.delete(key));
  }

  *#serve(line: Line): Task<void> {
    while (line.waiting.length > 0) {
      const batch = line.waiting.splice(0);
      const { decisions, changes } = this.#judgeInTurn(batch, line);
      const refusal = yield* this.#writeAll(changes, line);
      if (!refusal) {
        for (const [i, { done }] of batch.entries()) done(decisions[i] as Decision);
        continue;
      }
      if (refusal.code === FORBIDDEN) {
        for (const [i, { done }] of batch.entries()) done(withoutTheRight(decisions[i] as Decision, refusal));
        continue;
      }
      // A write that did get through is made again without harm, and one that is left over is the plan's to undo.
      const mayRetry = ({ since }: Waiting) =>
        STALE.includes(refusal.code) && this.#clock.now() - since < DEADLINE_MILLISECONDS;
      const [again, failed] = [batch.filter(mayRetry), batch.filter((each) => !mayRetry(each))];
      line.waiting = [...again, ...line.waiting];
      for (const { done } of failed) done(uncommitted(`${refusal.code} ${refusal.message}`));
    }
  }

  #judgeInTurn(batch: readonly Waiting[], { newer }: Line): { decisions: Decision[]; changes: Commitment[] } {
    const { store, decideOn } = this.#parts;
    const heldAt = (target: Target) => store.held(target)?.get(target.name, target.namespace);
    const versionOf = (object: KubeObject | undefined) => Number(object?.metadata.resourceVersion);
    for (const [key, { target, object }] of newer)
      if (versionOf(heldAt(target)) >= versionOf(object)) newer.delete(key);

    const changes = new Map<string, Commitment>();
    const decisions = batch.map(({ request, can }) => {
      const assumed = [
        ...newer.values(),
        ...[...changes.values()].map(({ action, after }) => ({ target: action.target, object: after })),
      ];
      const view = store.with(
        assumed.map(({ target, object }) => ({
          object: object ?? { ...target, metadata: { name: target.name, namespace: target.namespace } },
          before: heldAt(target),
          after: object,
        })),
      );
      const { decision, commitments } = decideOn(view, request, can);
      for (const commitment of commitments) {
        const key = identityOf(commitment.action.target);
        changes.set(key, { ...commitment, before: changes.get(key)?.before ?? commitment.before });
      }
      return decision;
    });
    return { decisions, changes: [...changes.values()] };
  }

  /** Stops at the first write that fails. If that met a newer object, it reads that one. */
  *#writeAll(changes: readonly Commitment[], { newer }: Line): Task<Refusal | undefined> {
    for (const { action: last, before, after } of changes) {
      const action = patchAction(before, after, last.reason, last.type === "patch" ? last.subresource : undefined);
      if (!action) continue;
      const target = targetOf(before);
      const answer = yield* answerOf<Answer<{ version?: string }>>((done) => this.#connection.write(action, done));
      if (!answer.refusal) {
        newer.set(identityOf(target), {
          target,
          object: withValue(after, ["metadata", "resourceVersion"], answer.version),
        });
        continue;
      }
      if (!STALE.includes(answer.refusal.code)) return answer.refusal;
      const { name, namespace, ...kind } = target;
      const read = yield* answerOf<Answer<{ items: readonly object[] }>>((done) =>
        this.#connection.list({ kind, name, namespace }, done),
      );
      if (read.refusal) return { ...read.refusal, code: read.refusal.code === 404 ? 0 : read.refusal.code };
      const object = read.items.map((item) =>
        storedForm(asItemOf(kind, item), this.#parts.store.resources, () => {}),
      )[0];
      // The same object again means that the write itself is at fault, as it is where the CRD has no such subresource.
      if (object?.metadata.resourceVersion === before.metadata.resourceVersion)
        return { code: 0, message: answer.refusal.message };
      newer.set(identityOf(target), { target, object });
      return answer.refusal;
    }
    return undefined;
  }
}
