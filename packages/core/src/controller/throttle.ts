import { KindMap } from "../kind-map.ts";
import type { Kind } from "../object.ts";
import type { Answer, Clock, Connection, Refusal } from "./ports.ts";

const VERSION: Kind = { apiVersion: "", kind: "" };
const nothing = () => {};

/** After a 429 for some kind, refuses that kind's requests itself for as long as the server asked. */
export function heedingRetryAfter(connection: Connection, clock: Clock): Connection {
  const pausedUntil = new KindMap<number>();

  function pauseOf(kind: Kind): Refusal | undefined {
    const left = (pausedUntil.get(kind) ?? Number.NEGATIVE_INFINITY) - clock.now();
    return left > 0
      ? { code: 429, message: "the API server asked for a pause", retryAfterMilliseconds: left }
      : undefined;
  }

  function noting<T>(kind: Kind, done: (answer: Answer<T>) => void): (answer: Answer<T>) => void {
    return (answer) => {
      const { code, retryAfterMilliseconds = 1000 } = answer.refusal ?? {};
      if (code === 429) pausedUntil.set(kind, clock.now() + retryAfterMilliseconds);
      done(answer);
    };
  }

  return {
    version(done) {
      const refusal = pauseOf(VERSION);
      if (refusal) done({ refusal });
      else connection.version(noting(VERSION, done));
    },
    list(query, done) {
      const refusal = pauseOf(query.kind);
      if (!refusal) return connection.list(query, noting(query.kind, done));
      done({ refusal });
      return nothing;
    },
    write(action, done) {
      const refusal = pauseOf(action.target);
      if (refusal) done({ refusal });
      else connection.write(action, noting(action.target, done));
    },
    watch: (...given) => connection.watch(...given),
  };
}
