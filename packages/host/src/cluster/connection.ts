import { createInterface } from "node:readline";
import {
  type Answer,
  apiPath,
  type Connection,
  type Engine,
  type Refusal,
  requestFor,
  type WatchEvent,
} from "@espalier/core";
import { type Api, ApiError, refusalOf } from "./api.ts";
import { listAll } from "./list.ts";

/** A server that sends no bookmarks still ends a quiet watch before the controller takes it for dead. */
const WATCH_SECONDS = 75;

interface Versioned {
  readonly metadata?: { readonly resourceVersion?: string };
}

function answer<T extends object>(work: () => Promise<T>, done: (answer: Answer<T>) => void): void {
  work().then(done, (error) => done({ refusal: refusalOf(error) }));
}

/** The API server, as the controller asks for it. `engineOf` gives the engine that knows each kind's path. */
export function connectionTo(api: Api, engineOf: () => Engine): Connection {
  return {
    version: (done) =>
      answer(async () => {
        const list = await api.send<Versioned>({ path: "/api/v1/namespaces?fieldSelector=metadata.name%3Ddefault" });
        if (!list.metadata?.resourceVersion) throw new Error("a list came with no resource version");
        return { version: list.metadata.resourceVersion };
      }, done),

    list(query, done) {
      const abort = new AbortController();
      const pathOf = () => apiPath(engineOf(), { ...query.kind, namespace: query.namespace, name: undefined });
      let isOver = false;
      answer(
        async () =>
          listAll(api, pathOf(), query, abort.signal).finally(() => {
            isOver = true;
          }),
        done,
      );
      // Aborting makes an error with a stack, which is dear when thousands of lists have already ended.
      return () => isOver || abort.abort();
    },

    write: (action, done) =>
      answer(async () => {
        const written = await api.send<Versioned>(requestFor(engineOf(), action));
        return { version: written.metadata?.resourceVersion };
      }, done),

    watch(kind, from, onEvent, onEnd) {
      const abort = new AbortController();
      const query = `watch=true&allowWatchBookmarks=true&timeoutSeconds=${WATCH_SECONDS}&resourceVersion=${from}`;
      const follow = async () => {
        const input = await api.open({
          path: `${apiPath(engineOf(), kind)}?${query}`,
          signal: abort.signal,
          isWatch: true,
        });
        const lines = createInterface({ input });
        try {
          for await (const line of lines) {
            const event = JSON.parse(line) as WatchEvent | { type: "ERROR"; object: Refusal };
            if (event.type === "ERROR") throw new ApiError(event.object.code, event.object.message);
            onEvent(event);
          }
        } finally {
          // Left open, it would pass on a later error of the connection with nobody listening, which ends the process.
          lines.close();
          input.destroy();
        }
        if (!input.complete) throw new Error("the connection was lost");
      };
      follow().then(
        () => onEnd(),
        (error) => onEnd(refusalOf(error)),
      );
      return () => abort.abort();
    },
  };
}
