import { setTimeout as sleep } from "node:timers/promises";
import { Watch } from "@kubernetes/client-node";
import { apiPath, type Engine, type Kind, type KubeObject } from "espalier";
import { type Api, ApiError } from "./api.ts";

interface List {
  readonly items: object[];
  readonly metadata: { resourceVersion: string; continue?: string };
}

/** Keeps the engine in step with the cluster, by listing and watching whatever it asks for. */
export class Mirror {
  readonly #api: Api;
  readonly #engine: Engine;
  readonly #onAffected: (keys: string[]) => void;
  readonly #running = new Map<string, AbortController>();
  /** The watches that have yet to list, or to list again. */
  readonly #behind = new Set<AbortSignal>();
  #kinds: readonly Kind[] = [];

  constructor(api: Api, engine: Engine, onAffected: (keys: string[]) => void) {
    this.#api = api;
    this.#engine = engine;
    this.#onAffected = onAffected;
  }

  /** Whether every kind is up to date, as far as can be known. */
  get inStep(): boolean {
    return this.#running.size > 0 && this.#behind.size === 0;
  }

  start(): void {
    this.#follow(this.#engine.watches());
  }

  stop(): void {
    this.#follow([]);
  }

  #follow(kinds: readonly Kind[]): void {
    if (kinds === this.#kinds) return;
    this.#kinds = kinds;
    const wanted = new Map(kinds.map((kind) => [apiPath(this.#engine, kind), kind]));
    for (const [path, controller] of this.#running) {
      if (wanted.has(path)) continue;
      controller.abort();
      this.#running.delete(path);
      this.#behind.delete(controller.signal);
    }
    for (const [path, kind] of wanted) {
      if (this.#running.has(path)) continue;
      const controller = new AbortController();
      this.#running.set(path, controller);
      this.#behind.add(controller.signal);
      void this.#mirror(kind, path, controller.signal);
    }
  }

  #changed(keys: string[]): void {
    this.#follow(this.#engine.watches());
    this.#onAffected(keys);
  }

  async #mirror(kind: Kind, path: string, signal: AbortSignal): Promise<void> {
    for (let delay = 250; !signal.aborted; await sleep(delay)) {
      try {
        const list = await this.#list(path);
        if (signal.aborted) return;
        this.#behind.delete(signal);
        this.#changed(this.#engine.sync(kind, list?.items ?? []));
        // A kind that the cluster does not serve is empty, and is asked for again in case its CRD arrives.
        delay = list ? 250 : 5000;
        let version = list?.metadata.resourceVersion;
        while (version && !signal.aborted) version = await this.#watch(path, version, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.#behind.add(signal);
        delay = Math.min(delay * 2, 5000);
        console.error(`listing ${kind.kind} again: ${error}`);
      }
    }
  }

  async #list(path: string): Promise<List | undefined> {
    const items: object[] = [];
    try {
      for (let token = ""; ; ) {
        const page = await this.#api.send<List>({ path: `${path}?limit=500&continue=${encodeURIComponent(token)}` });
        items.push(...page.items);
        if (!page.metadata.continue) return { ...page, items };
        token = page.metadata.continue;
      }
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 404)) throw error;
      return undefined;
    }
  }

  /** Resolves with the version to go on from when the server ends the watch. Rejects on a 410 or a lost connection. */
  #watch(path: string, from: string, signal: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      let resourceVersion = from;
      const onEvent = (type: string, object: KubeObject) => {
        if (signal.aborted) return;
        if (type === "ERROR") return onEnd(new Error(`the watch ended with ${object.code}`));
        resourceVersion = object.metadata.resourceVersion ?? resourceVersion;
        if (type !== "BOOKMARK")
          this.#changed(type === "DELETED" ? this.#engine.remove(object) : this.#engine.upsert(object));
      };
      const close = () => void watch.then((request) => request.abort(), reject);
      const onEnd = (error: unknown) => {
        signal.removeEventListener("abort", close);
        if (error) reject(error);
        else resolve(resourceVersion);
      };
      const query = { resourceVersion, allowWatchBookmarks: true, timeoutSeconds: 300 };
      const watch = new Watch(this.#api.config).watch(path, query, onEvent, onEnd);
      watch.catch(onEnd);
      signal.addEventListener("abort", close);
    });
  }
}
