import type { Action, Controller, Decision, Phase, WatchStatus } from "@espalier/core";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10];

/** No label holds anything that a tenant can choose, so the number of series is bounded. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #controller: Controller;
  readonly #ruleIds: ReadonlySet<string>;

  readonly #decisions = this.#counter("decisions_total", "Verdicts, by the rule that gave them", [
    "phase",
    "rule",
    "verdict",
  ]);
  readonly #writes = this.#counter("writes_total", "The plan's writes", ["type", "kind", "outcome"]);
  readonly #latency = new Histogram({
    name: "espalier_review_seconds",
    help: "Time to answer an AdmissionReview",
    labelNames: ["phase"],
    buckets: SECONDS,
    registers: [this.#registry],
  });

  constructor(controller: Controller) {
    const { cluster, packs } = controller.engine;
    this.#controller = controller;
    this.#ruleIds = new Set(packs.flatMap(({ rules = [] }) => rules.map(({ id }) => id)));

    this.#gauge("queue_depth", "Keys that wait to be planned or written", [], (gauge) =>
      gauge.set(controller.queueDepth()),
    );
    this.#gauge("conditions", "Conditions that hold", ["reason"], (gauge) => {
      for (const { reason } of controller.conditions()) gauge.inc({ reason });
    });
    this.#gaugeOfWatches("age_seconds", "Time since it last said anything", (watch) => watch.silentMilliseconds / 1000);
    this.#gaugeOfWatches("synced", "Whether verdicts can rest on it", ({ isSynced }) => Number(isSynced));
    this.#gaugeOfWatches("version", "The resource version that it has reached", ({ version }) => Number(version));
    this.#gaugeOfWatches("objects", "Objects held", ({ kind, isSynced }) =>
      isSynced ? cluster.objects(kind).size : 0,
    );
    collectDefaultMetrics({ register: this.#registry });
  }

  countDecision(phase: Phase, { allowed, code, violations, warnings, patch }: Decision): void {
    const count = (rule: string, verdict: string) => this.#decisions.inc({ phase, rule, verdict });
    if (allowed) count("", patch.length > 0 ? "patched" : "allowed");
    for (const rule of new Set(violations.map((each) => each.rule))) count(rule, code >= 500 ? "undecided" : "denied");
    // The warning of a rule at `warn` opens with its id.
    for (const [opening = ""] of warnings.map((text) => text.split(": ", 1))) {
      if (this.#ruleIds.has(opening)) count(opening, "warned");
    }
  }

  timeReview(phase: Phase, milliseconds: number): void {
    this.#latency.observe({ phase }, milliseconds / 1000);
  }

  countWrite({ type, target }: Action, outcome: string): void {
    this.#writes.inc({ type, kind: target.kind, outcome });
  }

  /** In Prometheus's text format. */
  text(): Promise<string> {
    return this.#registry.metrics();
  }

  #counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `espalier_${name}`, help, labelNames, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, labelNames: string[], fill: (gauge: Gauge) => void): void {
    const collect = () => {
      gauge.reset();
      fill(gauge);
    };
    const gauge: Gauge = new Gauge({
      name: `espalier_${name}`,
      help,
      labelNames,
      registers: [this.#registry],
      collect,
    });
  }

  #gaugeOfWatches(name: string, help: string, measure: (watch: WatchStatus) => number): void {
    this.#gauge(`watch_${name}`, `${help}, by watch`, ["api_version", "resource"], (gauge) => {
      for (const watch of this.#controller.watches()) {
        const resource = this.#controller.engine.cluster.resources.of(watch.kind)?.resource;
        gauge.set({ api_version: watch.kind.apiVersion, resource: resource ?? watch.kind.kind }, measure(watch));
      }
    });
  }
}
