import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Finding } from "./checks.ts";
import { describeEntry, type Entry, isAccepted } from "./journal.ts";
import type { Scene } from "./scene.ts";
import { homeOf } from "./snapshot.ts";

/** What a run has done and found. */
export class Tally {
  /** For each distinct fault, the seeds that showed it. */
  readonly faults = new Map<string, Set<number>>();
  /** By sort: the users' writes that were accepted, and the platform's steps that took effect. */
  readonly accepted = new Map<string, number>();
  readonly totals = { seeds: 0, bursts: 0, accepted: 0, refused: 0 };
  #start = Date.now();
  #folder: string | undefined;

  get seconds() {
    return Math.round((Date.now() - this.#start) / 1000);
  }

  countSteps(sorts: Iterable<string>) {
    for (const sort of sorts) this.accepted.set(sort, (this.accepted.get(sort) ?? 0) + 1);
  }

  countBurst(seed: number, burst: number, findings: Finding[], scene: Scene) {
    this.totals.bursts += 1;
    this.countFindings(seed, `${burst}`, findings, scene);
  }

  countSeed(entries: Entry[]) {
    this.totals.seeds += 1;
    for (const entry of entries) {
      if (entry.user === undefined) continue;
      this.totals[isAccepted(entry) ? "accepted" : "refused"] += 1;
      if (!isAccepted(entry)) continue;
      this.countSteps(entry.sorts.includes("dry run") ? ["dry run"] : new Set([entry.user, ...entry.sorts]));
    }
  }

  /** Prints them at once, since a long run may be stopped before its end. */
  countFindings(seed: number, burst: string, findings: Finding[], { journal: { entries }, operator }: Scene) {
    if (findings.length === 0) return;
    for (const { fault } of findings) this.faults.set(fault, new Set([...(this.faults.get(fault) ?? []), seed]));

    this.#folder ??= mkdtempSync(join(tmpdir(), "espalier-walk-"));
    const file = join(this.#folder, `seed-${seed}.log`);
    writeFileSync(file, entries.map((entry) => `${describeEntry(entry)}\n`).join(""));
    const hostsLog = join(this.#folder, `seed-${seed}-host.log`);
    writeFileSync(hostsLog, operator.log());
    const concerns = ({ user, target }: Entry) =>
      !user || findings.some(({ namespace }) => ["", homeOf(target), target.metadata.name].includes(namespace));
    const lines = [
      `Seed ${seed}, burst ${burst}, ${this.seconds} s into the run:`,
      ...findings.map(({ fault, namespace, detail }) => `  ${[fault, namespace, detail].filter(Boolean).join(": ")}`),
      `Rerun it with ESPALIER_SEED=${seed} npm run test:walk. A race may go the other way.`,
      `The host's log is in ${hostsLog}.`,
      `The platform's writes, and the users' to those namespaces, by burst and wave (all are in ${file}):`,
      ...entries.filter(concerns).map((entry) => `  ${describeEntry(entry)}`),
    ];
    console.log(lines.join("\n"));
  }

  describeFaults() {
    return [...this.faults].map(([fault, seeds]) => `${fault} (ESPALIER_SEED=${[...seeds].join(", ")})`).sort();
  }

  summary() {
    const { seeds, bursts, accepted, refused } = this.totals;
    const bySort = [...this.accepted].map(([sort, count]) => `${sort} ${count}`).sort();
    return [
      `${seeds} seeds and ${bursts} bursts in ${this.seconds} s. Users' writes: ${accepted} accepted, ${refused} refused.`,
      `Accepted, by sort: ${bySort.join(", ")}.`,
      `Distinct faults: ${this.faults.size}.`,
      ...this.describeFaults(),
    ].join("\n");
  }
}
