import { setTimeout as sleep } from "node:timers/promises";
import {
  type AccessCheck,
  type Clock,
  type ControllerOptions,
  createController,
  type Engine,
  type EngineOptions,
  type Observer,
  type Phase,
  type ReviewOptions,
  type ReviewResponse,
  type UserInfo,
} from "@espalier/core";
import { isAllowed, ownName } from "./cluster/access.ts";
import { Api } from "./cluster/api.ts";
import { connectionTo } from "./cluster/connection.ts";
import { LENIENT } from "./server/paths.ts";
import { EventRecorder } from "./telemetry/events.ts";
import { createLog, type LogSink, logCondition, logDenial, logWrite } from "./telemetry/log.ts";
import { Metrics } from "./telemetry/metrics.ts";

export interface ConnectOptions {
  /** The options of `createEngine`. Without `trustedUsers`, the host trusts the user that it connects as. */
  readonly config: EngineOptions;
  /** A file. Left out, the cluster is found as kubectl finds it. */
  readonly kubeconfig?: string;
  /** Log the plan's writes instead of making them. */
  readonly dryRun?: boolean;
  /** A dry run that neither patches nor refuses, but warns. */
  readonly shadow?: boolean;
  /** Do not plan. */
  readonly webhookOnly?: boolean;
  /** Standard output unless given. */
  readonly log?: LogSink;
}

/** A running controller. */
export interface Replica {
  /** It is kept in step with the cluster. */
  readonly engine: Engine;
  authorize(check: AccessCheck, userInfo: UserInfo): Promise<boolean>;
  /** For the option `commit` of the engine's own `review`. */
  commit: NonNullable<ReviewOptions["commit"]>;
  /** The engine's `review`, with access checks, logs and metrics. `webhook` is what follows `/validate/` or `/mutate/`. */
  review(admissionReview: unknown, phase: Phase, webhook?: string): Promise<ReviewResponse>;
  /** Empty once it is ready. */
  whyNotReady(): string[];
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
  /** Resolves once the writes that are under way have ended. It still gives verdicts. */
  stopWriting(): Promise<void>;
  /** Stops writing, and disconnects. */
  close(): Promise<void>;
}

const CLOCK: Clock = {
  now: () => performance.now(),
  timestamp: () => new Date().toISOString().replace(/\.\d+/, ""),
  after(milliseconds, run) {
    if (milliseconds === 0) {
      const immediate = setImmediate(run);
      return () => clearImmediate(immediate);
    }
    // A moment that has just passed gives a negative wait, of which Node would warn in the midst of the log.
    const timeout = setTimeout(run, Math.max(milliseconds, 0));
    return () => clearTimeout(timeout);
  },
};

function modeOf({ webhookOnly, dryRun, shadow }: ConnectOptions): ControllerOptions["mode"] {
  if (webhookOnly) return "watch";
  return dryRun || shadow ? "dry-run" : "write";
}

/** Starts a controller on a real cluster, and serves nothing. */
export async function connect(options: ConnectOptions): Promise<Replica> {
  const { config, shadow = false } = options;
  const api = new Api(options.kubeconfig);
  const log = createLog(options.log ?? process.stdout);
  const events = new EventRecorder(api, log);
  const mode = modeOf(options);
  const trustedUsers = config.trustedUsers?.length ? config.trustedUsers : [await ownName(api)];

  const warnIfUntrusted = (name: string) => {
    if (!trustedUsers.includes(name))
      log.error(`trustedUsers lacks "${name}", so the webhook will refuse this host's copies`);
  };
  // If the API server cannot be asked, the watches will say so.
  if (mode === "write") ownName(api).then(warnIfUntrusted, () => {});

  const observer: Observer = {
    onWrite(action, outcome, cause) {
      metrics.countWrite(action, outcome);
      logWrite(log, action, outcome, cause);
    },
    onCondition(condition, holds) {
      logCondition(log, condition, holds);
      if (holds && mode === "write") events.record(condition, engine);
    },
    onRelist: ({ kind }, cause) => log.warn({ kind }, `listing ${kind} again: ${cause}`),
  };
  const cluster = connectionTo(api, () => engine);
  const controller = createController({ engine: { ...config, trustedUsers }, cluster, clock: CLOCK, observer, mode });
  const engine: Engine = controller.engine;
  const metrics = new Metrics(controller);
  controller.start();

  const authorize = (check: AccessCheck, userInfo: UserInfo) => isAllowed(api, check, userInfo);
  const commit: Replica["commit"] = (request, can) => new Promise((done) => controller.commit(request, can, done));
  const stopWriting = () => new Promise<void>((stopped) => controller.stop(stopped));
  return {
    engine,
    authorize,
    commit,
    async review(body, phase, webhook) {
      const startedAt = performance.now();
      const onDecision: ReviewOptions["onDecision"] = (decision, request) => {
        metrics.countDecision(phase, decision);
        if (!decision.allowed) logDenial(log, decision, request, shadow);
      };
      const route = webhook === LENIENT ? { isLenient: true } : { webhook };
      const answer = await engine.review(body, { phase, ...route, authorize, commit, sleep, shadow, onDecision });
      metrics.timeReview(phase, performance.now() - startedAt);
      return answer;
    },
    whyNotReady: () => controller.whyNotReady(),
    metrics: () => metrics.text(),
    stopWriting,
    async close() {
      await stopWriting();
      controller.close();
      events.close();
      api.close();
    },
  };
}
