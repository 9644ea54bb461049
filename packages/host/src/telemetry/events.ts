import { createHash } from "node:crypto";
import { type Condition, type Engine, identityOf, ifKnown } from "@espalier/core";
import type { Logger } from "pino";
import { type Api, refusalOf } from "../cluster/api.ts";

/** Events are a courtesy: past this many waiting, the rest are left to the log and the statuses. */
const MOST_WAITING = 1000;
const ALREADY_EXISTS = 409;

/** Records conditions as Events, one at a time, so that they never compete with the plan's writes. */
export class EventRecorder {
  readonly #api: Api;
  readonly #log: Logger;
  #waiting = 0;
  #last = Promise.resolve();
  #isClosed = false;

  constructor(api: Api, log: Logger) {
    this.#api = api;
    this.#log = log;
  }

  record({ target, reason, message }: Condition, { cluster }: Engine): void {
    if (this.#waiting >= MOST_WAITING) return;
    // `kubectl describe` finds an object's Events by its uid.
    const uid = ifKnown(() => cluster.get(target, target.name, target.namespace))?.metadata.uid;
    // Replicas choose the same name for the same condition, so there is one Event for all of them.
    const digest = createHash("sha256").update(JSON.stringify([identityOf(target), uid, reason, message]));
    const now = new Date().toISOString();
    const event = {
      metadata: { name: `espalier.${digest.digest("hex").slice(0, 20)}` },
      involvedObject: { ...target, uid },
      type: "Warning",
      reason,
      message,
      source: { component: "espalier" },
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
    };
    this.#waiting++;
    this.#last = this.#last.then(() => this.#create(event, target.namespace ?? "default"));
  }

  close(): void {
    this.#isClosed = true;
  }

  async #create(body: object, namespace: string): Promise<void> {
    const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/events`;
    try {
      if (!this.#isClosed) await this.#api.send({ method: "POST", path, body });
    } catch (error) {
      const { code, message } = refusalOf(error);
      if (code !== ALREADY_EXISTS) this.#log.warn({ namespace }, `could not record an Event: ${message}`);
    }
    this.#waiting--;
  }
}
