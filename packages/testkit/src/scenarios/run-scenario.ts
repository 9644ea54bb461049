import { type Decision, describeObject, type EngineOptions, targetOf } from "@espalier/core";
import { standardPacks } from "@espalier/rules";
import { clusterConfiguration } from "../builders.ts";
import { MemoryCluster } from "../cluster/memory-cluster.ts";
import { describePlace, InputError } from "../input-error.ts";
import { differences, finalDifferences } from "./compare.ts";
import type { Expectations, Scenario, ScenarioFile, Step } from "./scenario.ts";

/** An expectation that did not hold, and the steps to it in the scenario. */
export interface ScenarioFault {
  readonly at: readonly (string | number)[];
  readonly message: string;
}

export function describeDecision({ allowed, code, violations }: Decision): string {
  return allowed
    ? "allowed"
    : `denied with ${code}: ${violations.map(({ rule, message }) => `${message} [${rule}]`).join("; ")}`;
}

/** The cluster that a scenario starts from. The scenario's `options` replace the standard packs among those given. */
export function startScenario(scenario: Scenario, options: Partial<EngineOptions> = {}): MemoryCluster {
  const standard = scenario.options || !options.packs ? standardPacks(scenario.options) : [];
  const others = (options.packs ?? []).filter((pack) => !standard.some(({ name }) => name === pack.name));
  const objects = [clusterConfiguration([]), ...(options.objects ?? []), ...(scenario.given ?? [])];
  return new MemoryCluster({ ...options, packs: [...standard, ...others], objects });
}

/** Returns the faults. It stops after the first step that has any, since later ones would only echo them. */
export function runScenario(scenario: Scenario, options: Partial<EngineOptions> = {}): ScenarioFault[] {
  const cluster = startScenario(scenario, options);
  for (const [i, step] of (scenario.steps ?? []).entries()) {
    const decision = cluster[step.do](step.object, step);
    const faults = [...verdictFaults(step, decision), ...stateFaults(step, cluster)];
    const title = `step ${i + 1}, ${step.do} ${describeObject(step.object)}`;
    if (faults.length > 0)
      return faults.map(({ at, message }) => ({ at: ["steps", i, ...at], message: `${title}: ${message}` }));
  }
  const atEnd = scenario.final ? finalDifferences(scenario.final, cluster.list()) : [];
  return [...stateFaults(scenario, cluster), ...atEnd.map((message) => ({ at: ["final"], message }))];
}

/** Runs a scenario from a file, and returns a line for each fault that starts with its place. */
export function runScenarioFile({ scenario, locate }: ScenarioFile, options: Partial<EngineOptions> = {}): string[] {
  try {
    standardPacks(scenario.options);
  } catch (error) {
    throw new InputError({ ...locate(["options"]), message: (error as Error).message });
  }
  return runScenario(scenario, options).map(({ at, message }) => `${describePlace(locate(at))}: ${message}`);
}

function verdictFaults(step: Step, decision: Decision): ScenarioFault[] {
  const { code, rule, allowed = rule === undefined && (code ?? 200) === 200 } = step;
  const holds = {
    allowed: allowed === decision.allowed,
    code: code === undefined || code === decision.code,
    rule: rule === undefined || decision.violations.some((violation) => violation.rule === rule),
  };
  const [field] = Object.entries(holds).find(([, held]) => !held) ?? [];
  const expected = [allowed ? "allowed" : "denied", code && `with ${code}`, rule && `by ${rule}`]
    .filter(Boolean)
    .join(" ");
  return field
    ? [{ at: [field], message: `expected it to be ${expected}, but it was ${describeDecision(decision)}` }]
    : [];
}

function stateFaults({ present = [], absent = [] }: Expectations, cluster: MemoryCluster): ScenarioFault[] {
  return [
    ...present.flatMap((object, i) =>
      differences(object, cluster.get(targetOf(object)), true).map((message) => ({ at: ["present", i], message })),
    ),
    ...absent.flatMap((object, i) =>
      cluster.get(targetOf(object))
        ? [{ at: ["absent", i], message: `${describeObject(object)} exists, but should be absent` }]
        : [],
    ),
  ];
}
